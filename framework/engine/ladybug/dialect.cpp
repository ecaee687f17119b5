#include "engine/ladybug/dialect.h"

#include "cypher/switches.h"
#include "engine/ladybug/catalogue.h"

namespace dinkel::engine::ladybug {
namespace {

using namespace cypher;

void add_numeric(std::vector<Function>& table) {
  add_standard(table, "abs sign pi atan2 pow ceil floor sin cos tan cot atan degrees radians");
  define(table, "cbrt even negate", {kFloat}, kFloat);
  define(table, "sqrt ln log log2 log10 gamma lgamma", {{kFloat, Domain::kPositive}}, kFloat);
  define(table, "asin acos", {{kFloat, Domain::kFraction}}, kFloat);
  define(table, "round", {kFloat, {kInteger, Domain::kSmall}}, kFloat);
  define(table, "factorial", {{kInteger, Domain::kNatural}}, kInteger);
  define(table, "bitwise_and bitwise_or bitwise_xor", {kInteger, kInteger}, kInteger);
  define(table, "bitshift_left bitshift_right",
         {{kInteger, Domain::kModest}, {kInteger, Domain::kNatural}}, kInteger);
  define(table, "to_double", {kInteger}, kFloat);
  define(table, "to_int64", {{kFloat, Domain::kModest}}, kInteger);
}

void add_textual(std::vector<Function>& table) {
  const Argument small{kInteger, Domain::kSmall};
  const Argument regex{kString, Samples{"'a'", "'(a)(b)?'", "'.*'", "'[é1]'"}};
  add_standard(table, "lower upper trim lTrim rTrim replace");
  define(table, "reverse initcap md5 sha256", {kString}, kString);
  define(table, "size", {kString}, kInteger);
  define(table, "left right repeat array_extract", {kString, small}, kString);
  define(table, "substring", {kString, small, small}, kString);
  define(table, "lpad rpad", {kString, small, kString}, kString);
  define(table, "concat", {kString, kString}, kString);
  define(table, "split_part", {kString, kString, {kInteger, Domain::kPositive}}, kString);
  define(table, "string_split", {kString, kString}, kString.list());
  define(table, "levenshtein", {kString, kString}, kInteger);
  define(table, "regexp_matches", {kString, regex}, kBoolean);
  define(table, "regexp_extract", {kString, regex}, kString);
  define(table, "regexp_replace", {kString, regex, kString}, kString);
  define(table, "regexp_extract_all regexp_split_to_array", {kString, regex}, kString.list());
  define(table, "to_string typeof", {kAny}, kString);
}

void add_lists(std::vector<Function>& table) {
  const Type list = kGeneric.list();
  add_standard(table, "range coalesce");
  define(table, "ifnull constant_or_null", {kGeneric, kGeneric}, kGeneric);
  for (const Type type : {kInteger, kFloat, kString}) define(table, "nullif", {type, type}, type);
  define(table, "size list_unique", {list}, kInteger);
  define(table, "list_any_value", {list}, kGeneric);
  define(table, "list_distinct list_reverse", {list}, list);
  define(table, "list_append list_prepend", {list, kGeneric}, list);
  define(table, "list_concat", {list, list}, list);
  define(table, "list_slice", {list, {kInteger, Domain::kSmall}, {kInteger, Domain::kSmall}}, list);
  define(table, "list_position", {list, kGeneric}, kInteger);
  define(table, "list_has_all list_has_any", {list, list}, kBoolean);
  define(table, "list_to_string", {kString, list}, kString);
  for (const Type item : {kInteger, kFloat, kString}) {
    define(table, "list_sort list_reverse_sort", {item.list()}, item.list());
    define(table, "list_min list_max", {item.list()}, item);
    if (item != kString)
      define(table, "list_sum list_product", {{item.list(), Domain::kModest}}, item);
  }
}

void add_graph_and_aggregates(std::vector<Function>& table) {
  add_standard(table, "length nodes relationships count collect avg");
  define(table, "is_trail is_acyclic", {kPath}, kBoolean);
  for (const Type entity : {kNode, kRelationship}) {
    define(table, "label", {entity}, kString);
    define(table, "keys", {entity}, kString.list());
  }
  define(table, "start_node end_node", {kRelationship}, kNode);
  // The sum of integers is an INT128, which no other function here takes.
  define(table, "sum", {kFloat}, kFloat);
  for (const Type type : {kInteger, kFloat, kString, kBoolean})
    define(table, "min max", {type}, type);
}

void add_temporal(std::vector<Function>& table) {
  define(table, "date", {{kString, Samples{"'2020-02-29'", "'1970-01-01'", "'0001-01-01'"}}},
         kDate);
  define(table, "timestamp", {{kString, Samples{"'2020-02-29 23:59:59'", "'1969-12-31'"}}},
         kLocalDateTime);
  define(table, "duration", {{kString, Samples{"'1 day'", "'13 months 2 hours'", "'0 us'"}}},
         kDuration);
  define(table, "to_days to_months", {{kInteger, Domain::kSmall}}, kDuration);
  const Argument part{kString, Samples{"'year'", "'month'", "'day'", "'quarter'"}};
  for (const Type instant : {kDate, kLocalDateTime}) {
    define(table, "date_part", {part, instant}, kInteger);
    define(table, "date_trunc", {part, instant}, instant);
    define(table, "greatest least", {instant, instant}, instant);
    define(table, "dayname monthname", {instant}, kString);
    define(table, "last_day", {instant}, kDate);
  }
}

// Each is stored or compressed in a way of its own.
std::vector<HistoryFacts::ColumnType> other_column_types() {
  return {{"INT8", "CAST($i % 100, 'INT8')"},
          {"UINT32", "CAST($i, 'UINT32')"},
          {"INT128", "CAST($i, 'INT128') * 9223372036854775807"},
          {"FLOAT", "CAST($i, 'FLOAT') / 8"},
          {"DECIMAL(18, 3)", "CAST($i, 'DECIMAL(18, 3)')"},
          {"DATE", "date('2000-01-01') + $i"},
          {"TIMESTAMP", "timestamp('2000-01-01') + to_days($i)"},
          {"INTERVAL", "to_days($i)"},
          {"BLOB", "encode(to_string($i))"},
          {"UUID", "CAST(md5(to_string($i)), 'UUID')"},
          {"STRING[]", "[to_string($i), repeat('ab', $i % 20)]"},
          {"INT64[][]", "[range(0, $i % 4), [$i]]"},
          {"INT64[2]", "CAST([$i, 1], 'INT64[2]')"},
          {"STRUCT(a INT64, b STRING)", "{a: $i, b: to_string($i)}"},
          {"MAP(STRING, INT64)", "map([to_string($i)], [$i])"}};
}

}  // namespace

Dialect dialect_of(const std::string& version) {
  using enum Feature;
  Dialect dialect;
  dialect.features =
      (open_cypher_dialect().features |
       FeatureSet{kCreateTable, kExistsSubquery, kCountSubquery, kLambda, kRegexMatch, kTemporal}) -
      FeatureSet{
          kCallSubquery, kCallProcedure, kForeach,        kRemoveProperty,    kRemoveLabel,
          kSetMap,       kAddMap,        kSetLabel,       kListComprehension, kPatternComprehension,
          kReduce,       kMapProjection, kLabelPredicate, kComparisonChain};
  dialect.traits = {Trait::kWithAfterWrite,
                    Trait::kWhereSeesOnlyProjection,
                    Trait::kOrderNeedsPaging,
                    Trait::kUnionNeedsReturn,
                    Trait::kTypedTables,
                    Trait::kStrictTypes,
                    Trait::kOnlyPatternsBindEntities,
                    Trait::kSubqueriesOnlyMatch,
                    Trait::kVariableLengthBindsPath,
                    Trait::kPathsAreWalks,
                    Trait::kRelationshipsMatchOnce,
                    Trait::kDeletedStaysReadable};
  add_numeric(dialect.functions);
  add_textual(dialect.functions);
  add_lists(dialect.functions);
  add_graph_and_aggregates(dialect.functions);
  add_temporal(dialect.functions);
  dialect.semantics = {{Switch::kRelationshipsRepeat, Switch::kPositionsStartAtOne,
                        Switch::kColonsMeanAnyLabel, Switch::kOwnFloatText}};
  // By the manual, log() has the base 10. keys() shows the SERIAL key, which the model lacks.
  // duration() makes an INTERVAL, and timestamp() reads a text.
  dialect.semantics.own_functions = {"log", "keys", "duration", "timestamp"};
  dialect.history = {.steps = EnumSet<Control>::all() - EnumSet{Control::kReplica},
                     .column_types = other_column_types(),
                     .alters_tables = true};
  add_catalogue(dialect, version);
  return dialect;
}

}  // namespace dinkel::engine::ladybug
