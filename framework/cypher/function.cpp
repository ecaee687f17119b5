#include "cypher/function.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "support/text.h"

namespace dinkel::cypher {
namespace {

void define_numeric(std::vector<Function>& table) {
  define(table, "abs", {{kInteger, Domain::kModest}}, kInteger);
  define(table, "sign", {kInteger}, kInteger);
  define(table, "abs", {kFloat}, kFloat);
  define(table, "sign", {kFloat}, kInteger);
  define(table, "e pi", {}, kFloat);
  define(table, "atan2 pow", {kFloat, kFloat}, kFloat);
  define(table, "ceil floor round", {kFloat}, kFloat);
  for (const Type number : {kInteger, kFloat}) {
    define(table, "sqrt exp log log10 sin cos tan cot asin acos atan degrees radians haversin",
           {number}, kFloat);
    define(table, "isNaN", {number}, kBoolean);
  }
}

void define_textual(std::vector<Function>& table) {
  const Argument natural{kInteger, Domain::kNatural};
  define(table, "toLower toUpper lower upper trim lTrim rTrim btrim reverse normalize", {kString},
         kString);
  define(table, "left right substring", {kString, natural}, kString);
  define(table, "substring", {kString, natural, natural}, kString);
  define(table, "replace", {kString, kString, kString}, kString);
  define(table, "split", {kString, kString}, kString.list());
  define(table, "size char_length", {kString}, kInteger);
  define(table, "isEmpty", {kString}, kBoolean);
}

void define_conversions(std::vector<Function>& table) {
  for (const Type from : {kInteger, kFloat, kString, kBoolean}) {
    define(table, "toString", {from}, kString);
    define(table, "toInteger", {from}, kInteger);
    if (from != kBoolean) define(table, "toFloat", {from}, kFloat);
    if (from != kFloat) define(table, "toBoolean", {from}, kBoolean);
  }
  for (const Type to : {kInteger, kFloat, kString, kBoolean}) {
    const std::string name = type_name(to);
    const std::string stem = "to" + name.substr(0, 1) + lower_case(name.substr(1));
    define(table, stem + "OrNull", {kAny}, to);
    define(table, stem + "List", {kAny.list()}, to.list());
  }
  define(table, "valueType typeOf", {kAny}, kString);
}

void define_collections(std::vector<Function>& table) {
  const Argument small{kInteger, Domain::kSmall};
  define(table, "head last", {kGeneric.list()}, kGeneric);
  define(table, "tail reverse", {kGeneric.list()}, kGeneric.list());
  define(table, "size", {kGeneric.list()}, kInteger);
  define(table, "isEmpty", {kGeneric.list()}, kBoolean);
  define(table, "isEmpty", {kMap}, kBoolean);
  define(table, "range", {small, small}, kInteger.list());
  define(table, "range", {small, small, {kInteger, Samples{"1", "2", "-1", "-3"}}},
         kInteger.list());
  define(table, "coalesce nullIf", {kGeneric, kGeneric}, kGeneric);
  define(table, "coalesce", {kGeneric, kGeneric, kGeneric}, kGeneric);
}

void define_graph(std::vector<Function>& table) {
  for (const Type holder : {kNode, kRelationship, kMap}) {
    define(table, "keys", {holder}, kString.list());
    define(table, "properties", {holder}, kMap);
  }
  for (const Type entity : {kNode, kRelationship}) define(table, "id", {entity}, kInteger);
  define(table, "labels", {kNode}, kString.list());
  define(table, "type", {kRelationship}, kString);
  define(table, "startNode endNode", {kRelationship}, kNode);
  define(table, "length", {kPath}, kInteger);
  define(table, "nodes", {kPath}, kNode.list());
  define(table, "relationships", {kPath}, kRelationship.list());
}

void define_aggregates(std::vector<Function>& table) {
  define(table, "count", {kAny}, kInteger);
  define(table, "collect", {kGeneric}, kGeneric.list());
  define(table, "min max", {kGeneric}, kGeneric);
  for (const Type number : {kInteger, kFloat}) {
    define(table, "sum", {{number, Domain::kModest}}, number);
    define(table, "avg stDev stDevP", {number}, kFloat);
  }
  define(table, "percentileCont percentileDisc", {kFloat, {kFloat, Domain::kFraction}}, kFloat);
}

void define_temporal_and_spatial(std::vector<Function>& table) {
  const auto constructor = [&](std::string_view name, Type result, Samples texts, Samples maps) {
    if (!texts.empty()) define(table, name, {{kString, std::move(texts)}}, result);
    define(table, name, {{kMap, std::move(maps)}}, result);
  };
  constructor("date", kDate, {"'2020-02-29'", "'1970-01-01'", "'0001-01-01'", "'9999-12-31'"},
              {"{year: 2024, month: 12, day: 31}", "{year: 1984, week: 10}"});
  constructor("localtime", kLocalTime, {"'00:00:00'", "'23:59:59'", "'12:31'"},
              {"{hour: 23, minute: 59}", "{hour: 0}"});
  constructor("time", kTime, {"'00:00:00Z'", "'23:59:59.999999999-18:00'"},
              {"{hour: 1, timezone: '+14:00'}"});
  constructor("localdatetime", kLocalDateTime, {"'2020-02-29T23:59:59'", "'1969-12-31T00:00:00'"},
              {"{year: 2000, month: 1, day: 1, hour: 12}"});
  constructor("datetime", kDateTime,
              {"'1970-01-01T00:00:00Z'", "'2021-03-28T02:30:00[Europe/Zurich]'"},
              {"{epochSeconds: 0}", "{year: 2020, timezone: 'Asia/Kathmandu'}"});
  constructor("duration", kDuration, {"'P1D'", "'PT0S'", "'P1Y2M3DT4H5M6S'"},
              {"{days: -1}", "{months: 13, seconds: 1}"});
  constructor("point", kPoint, {},
              {"{latitude: 0.0, longitude: 0.0}", "{latitude: 90, longitude: -180}",
               "{latitude: 47.4, longitude: 8.5}"});
  for (const Type instant : {kDate, kLocalDateTime, kDateTime}) {
    define(table, "duration.between duration.inDays", {instant, instant}, kDuration);
  }
  define(table, "distance point.distance", {kPoint, kPoint}, kFloat);
  define(table, "point.withinBBox", {kPoint, kPoint, kPoint}, kBoolean);
}

std::vector<Function> function_table() {
  std::vector<Function> table;
  define_numeric(table);
  define_textual(table);
  define_conversions(table);
  define_collections(table);
  define_graph(table);
  define_aggregates(table);
  define_temporal_and_spatial(table);
  return table;
}

}  // namespace

void define(std::vector<Function>& table, std::string_view names,
            const std::vector<Argument>& arguments, Type result) {
  for (const std::string& name : split(names, ' ')) {
    table.push_back({name, arguments, result, is_aggregate_name(name)});
  }
}

void add_standard(std::vector<Function>& chosen, std::string_view names) {
  static const std::vector<Function> table = function_table();
  for (const std::string& name : split(names, ' ')) {
    const std::size_t before = chosen.size();
    std::ranges::copy_if(table, std::back_inserter(chosen),
                         [&](const Function& function) { return function.name == name; });
    if (chosen.size() == before) throw std::logic_error("no standard function " + name);
  }
}

std::vector<Function> standard_functions(std::string_view names) {
  std::vector<Function> chosen;
  add_standard(chosen, names);
  return chosen;
}

void remove_functions(std::vector<Function>& table, std::string_view names) {
  for (const std::string& name : split(names, ' ')) {
    std::erase_if(table, [&](const Function& function) { return function.name == name; });
  }
}

void add_swept(std::vector<Function>& table, std::vector<Function> rest) {
  for (Function& function : rest) {
    function.swept_only = true;
    table.push_back(std::move(function));
  }
}

std::vector<Function> open_cypher_functions() {
  return standard_functions(
      "abs sign e pi atan2 ceil floor round sqrt exp log log10 sin cos tan cot asin acos atan "
      "degrees radians toLower toUpper trim lTrim rTrim reverse left right substring replace split "
      "size toString toInteger toFloat toBoolean head last tail range coalesce keys properties id "
      "labels type startNode endNode length nodes relationships count collect min max sum avg "
      "stDev stDevP percentileCont percentileDisc");
}

bool is_aggregate_name(std::string_view name) {
  static constexpr std::array kNames = {
      "count",  "collect",        "min",           "max", "sum", "avg", "stDev",
      "stDevP", "percentileCont", "percentileDisc"};
  return std::ranges::any_of(kNames,
                             [&](const char* known) { return equal_ignoring_case(name, known); });
}

}  // namespace dinkel::cypher
