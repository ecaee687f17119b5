#include "engine/neo4j/catalogue.h"

#include "support/version.h"

namespace dinkel::engine::neo4j {
namespace {

using namespace cypher;

void add_temporal_rest(std::vector<Function>& table) {
  const Argument of_date{kString, Samples{"'year'", "'month'", "'week'", "'day'", "'century'"}};
  const Argument of_time{kString, Samples{"'day'", "'hour'", "'minute'", "'millisecond'"}};
  const Argument count{kInteger, Samples{"0", "7", "86400", "999999999"}};
  define(table, "date.truncate", {of_date, kLocalDateTime}, kDate);
  define(table, "localdatetime.truncate", {of_date, kLocalDateTime}, kLocalDateTime);
  define(table, "datetime.truncate", {of_time, kDateTime}, kDateTime);
  define(table, "localtime.truncate", {of_time, kLocalTime}, kLocalTime);
  define(table, "time.truncate", {of_time, kTime}, kTime);
  define(table, "datetime.fromepoch", {count, count}, kDateTime);
  define(table, "datetime.fromepochmillis", {count}, kDateTime);
  define(table, "duration.inMonths duration.inSeconds", {kDate, kLocalDateTime}, kDuration);
  for (const Type type : {kDate, kTime, kDateTime, kDuration, kPoint}) {
    define(table, "toString", {type}, kString);
  }
}

std::vector<Function> cypher_5_rest(const std::string& version) {
  const auto since = [&](const char* first) { return !version_less(version, first); };
  const Argument modest{kFloat, Domain::kModest};
  const Argument digits{kInteger, Samples{"0", "1", "3"}};
  const Argument mode{kString, Samples{"'UP'", "'DOWN'", "'CEILING'", "'FLOOR'", "'HALF_EVEN'"}};
  const Argument vector{kFloat.list(), Samples{"[1.0, 2.5]", "[-0.5, 4.0]", "[3.0, 0.0]"}};
  std::vector<Function> table;
  add_temporal_rest(table);
  define(table, "round", {modest, digits}, kFloat);
  define(table, "round", {modest, digits, mode}, kFloat);
  define(table, "split", {kString, {kString.list(), Samples{"['a', ' ']", "['b']"}}},
         kString.list());
  if (since("5.14")) define(table, "character_length", {kString}, kInteger);
  if (since("5.21")) {
    define(table, "btrim lTrim rTrim", {kString, kString}, kString);
    define(table, "vector.similarity.cosine vector.similarity.euclidean", {vector, vector}, kFloat);
  }
  return table;
}

std::vector<Function> cypher_25_functions() {
  const Type list = kGeneric.list();
  const Argument filled{kInteger.list(), Samples{"[1, 2]", "[3, 1, 3]", "[null, 2]"}};
  const Argument position{kInteger, Samples{"0", "1"}};
  const Argument uuid{kAny, Samples{"uuid(1, 2)", "uuid('550e8400-e29b-41d4-a716-446655440000')"}};
  const auto text = [](const char* sample) { return Argument{kString, Samples{sample}}; };
  std::vector<Function> table;
  define(table, "ceiling ln cosh coth sinh tanh", {kFloat}, kFloat);
  define(table, "cardinality", {list}, kInteger);
  define(table, "path_length", {kPath}, kInteger);
  define(table, "coll.distinct coll.sort", {list}, list);
  define(table, "coll.flatten", {kInteger.list().list()}, kInteger.list());
  define(table, "coll.indexOf", {list, kGeneric}, kInteger);
  define(table, "coll.insert", {filled, position, kInteger}, kInteger.list());
  define(table, "coll.remove", {filled, position}, kInteger.list());
  define(table, "coll.max coll.min", {list}, kGeneric);
  define(table, "replace", {kString, kString, kString, {kInteger, Domain::kNatural}}, kString);
  define(table, "string.indexOf", {kString, kString}, kInteger);
  define(table, "string.join", {{kString.list(), Domain::kNotNull}, kString}, kString);
  define(table, "string.regexReplace", {kString, {kString, Samples{"'a'", "'b*'"}}, text("'-'")},
         kString);
  define(table, "format", {kDate, {kString, Samples{"'dd/MM/yyyy'", "'D'"}}}, kString);
  define(table, "duration_between", {kDate, kDate}, kDuration);
  define(table, "local_datetime", {text("'2020-02-29T23:59'")}, kLocalDateTime);
  define(table, "local_time", {text("'23:59'")}, kLocalTime);
  define(table, "zoned_datetime", {text("'2020-02-29T23:59+01:00'")}, kDateTime);
  define(table, "zoned_time", {text("'23:59-03:00'")}, kTime);
  define(table, "uuid", {text("'550e8400-e29b-41d4-a716-446655440000'")}, kAny);
  define(table, "uuid", {{kInteger, Domain::kNotNull}, {kInteger, Domain::kNotNull}}, kAny);
  define(table, "uuid.leastSignificantBits uuid.mostSignificantBits", {uuid}, kInteger);
  table.push_back({"collect_list", {kGeneric}, list, true});
  for (const char* name : {"stdev_pop", "stdev_samp"}) {
    table.push_back({name, {{kFloat, Domain::kModest}}, kFloat, true});
  }
  for (const char* name : {"percentile_cont", "percentile_disc"}) {
    table.push_back({name, {{kFloat, Domain::kModest}, {kFloat, Domain::kFraction}}, kFloat, true});
  }
  return table;
}

}  // namespace

void add_catalogue(Dialect& dialect, const std::string& version) {
  add_swept(dialect.functions, cypher_5_rest(version));
  // These came one by one, and were tried from this release on.
  if (!version_less(version, "2026.08")) dialect.opt_in.functions = cypher_25_functions();
  dialect.specialities.operators = {
      {"[$a.year, $a.quarter, $a.week, $a.weekYear, $a.ordinalDay, $a.dayOfWeek]", {kDate}},
      {"[$a.hour, $a.nanosecond, $a.timezone, $a.offsetMinutes, $a.epochMillis]", {kDateTime}},
      {"[$a.years, $a.monthsOfYear, $a.days, $a.minutes, $a.secondsOfMinute]", {kDuration}},
      {"[$a.latitude, $a.longitude, $a.crs, $a.srid]", {kPoint}},
      {"[$a * $b, $a / $b]", {kDuration, {kInteger, Domain::kPositive}}},
  };
  dialect.specialities.determined_procedures = {"db.labels", "db.relationshipTypes", "db.ping"};
}

}  // namespace dinkel::engine::neo4j
