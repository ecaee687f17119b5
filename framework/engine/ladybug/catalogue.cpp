#include "engine/ladybug/catalogue.h"

namespace dinkel::engine::ladybug {
namespace {

using namespace cypher;

void add_other_scalars(std::vector<Function>& table) {
  const Argument small{kInteger, Domain::kSmall};
  const Argument natural{kInteger, Domain::kNatural};
  const Argument regex{kString, Samples{"'a.*'", "'(a)(b)?'", "'.*'"}};
  const Argument blob{kAny, Samples{"blob('ab')", "encode('é')", "to_blob('')"}};
  define(table, "ceiling", {kFloat}, kFloat);
  define(table, "lcase ucase", {kString}, kString);
  add_standard(table, "toLower toUpper");
  define(table, "contains starts_with ends_with prefix suffix", {kString, kString}, kBoolean);
  define(table, "substr", {kString, small, small}, kString);
  define(table, "concat_ws", {kString, kString, kString}, kString);
  define(table, "str_split string_to_array", {kString, kString}, kString.list());
  define(table, "regexp_full_match", {kString, regex}, kBoolean);
  define(table, "cardinality", {kString}, kInteger);
  define(table, "string", {kInteger}, kString);
  define(table, "hash", {kGeneric}, kAny);
  define(table, "count_if", {kInteger}, kAny);
  define(table, "equals not_equals greater_than greater_than_equals less_than less_than_equals",
         {kGeneric, kGeneric}, kBoolean);
  define(table,
         "to_int8 to_int16 to_int32 to_int128 to_uint8 to_uint16 to_uint32 to_uint64 to_serial "
         "to_float",
         {natural}, kAny);
  define(table, "to_bool", {{kString, Samples{"'true'", "'FALSE'"}}}, kBoolean);
  define(table, "uuid to_uuid", {{kString, Samples{"'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'"}}},
         kAny);
  define(table, "blob to_blob encode", {{kString, Samples{"'ab'", "''"}}}, kAny);
  define(table, "decode", {blob}, kString);
  define(table, "octet_length", {blob}, kInteger);
}

void add_other_collections(std::vector<Function>& table) {
  const Type list = kGeneric.list();
  const Argument small{kInteger, Domain::kSmall};
  const Argument array{kAny, Samples{"array_value(1.0, 2.5, -3.0)", "array_value(0.5, 0.0, 4.0)"}};
  const Argument map{kAny, Samples{"map(['a', 'b'], [1, 2])", "map(['b'], [3])"}};
  const Argument key{kString, Samples{"'a'", "'b'"}};
  define(table, "array_append array_prepend array_push_back array_push_front", {list, kGeneric},
         list);
  define(table, "array_cat array_concat list_cat", {list, list}, list);
  define(table, "array_contains array_has list_contains list_has", {list, kGeneric}, kBoolean);
  define(table, "array_indexof array_position list_indexof", {list, kGeneric}, kInteger);
  define(table, "array_slice", {list, small, small}, list);
  define(table, "list_element list_extract", {list, {kInteger, Samples{"1", "-1"}}}, kGeneric);
  define(table, "list_creation", {kGeneric, kGeneric}, list);
  define(table, "list_sort",
         {list,
          {kString, Samples{"'ASC'", "'DESC'"}},
          {kString, Samples{"'NULLS FIRST'", "'NULLS LAST'"}}},
         list);
  define(table, "array_value", {kInteger, kInteger, kInteger}, kAny);
  define(table,
         "array_cosine_similarity array_cross_product array_distance array_dot_product "
         "array_inner_product array_squared_distance",
         {array, array}, kAny);
  define(table, "map",
         {{kString.list(), Samples{"['a', 'b']"}}, {kInteger.list(), Samples{"[1, 2]", "[3, 3]"}}},
         kAny);
  define(table, "element_at map_extract", {map, key}, kInteger.list());
  define(table, "map_keys map_values", {map}, kAny);
}

void add_other_temporal(std::vector<Function>& table) {
  const Argument small{kInteger, Domain::kSmall};
  const Argument positive{kInteger, Domain::kPositive};
  const Argument part{kString, Samples{"'year'", "'month'", "'day'", "'decade'"}};
  define(table, "to_date", {{kString, Samples{"'2021-12-31'"}}}, kDate);
  define(table, "interval to_interval", {{kString, Samples{"'2 years 3 minutes'"}}}, kDuration);
  define(table, "to_years to_hours to_minutes to_seconds to_milliseconds to_microseconds", {small},
         kDuration);
  define(table, "make_date", {positive, {kInteger, Samples{"1", "2", "12"}}, positive}, kDate);
  define(table, "epoch_ms", {{kInteger, Domain::kModest}}, kLocalDateTime);
  define(table, "to_timestamp", {{kFloat, Domain::kModest}}, kLocalDateTime);
  define(table, "century to_epoch_ms", {kLocalDateTime}, kInteger);
  define(table, "datepart", {part, kDate}, kInteger);
  define(table, "datetrunc", {part, kDate}, kDate);
  define(table, "time_bucket", {{kAny, Samples{"interval('2 days')"}}, kLocalDateTime},
         kLocalDateTime);
}

std::vector<Function> own_operators() {
  const Argument numbers{kInteger.list(), Domain::kModest};
  const Argument number{kInteger, Domain::kModest};
  return {
      {"list_transform($a, e -> e - $b)", {numbers, number}},
      {"list_filter($a, e -> e > $b)", {numbers, number}},
      {"list_reduce($a, (j, e) -> j * 2 - e)", {numbers}},
      {"struct_extract(struct_pack(a := $a, b := $b), 'b')", {kInteger, kString}},
      {"[union_extract(union_value(a := $a), 'a'), union_tag(union_value(a := $a))]", {kString}},
      {"[CAST($a AS INT64), CAST(CAST($a AS STRING) AS INT64)]", {kInteger}},
      {"offset(internal_id(1, $a))", {{kInteger, Domain::kNatural}}},
      {"[offset(id(n)), rowid(n)]", {}},
      {"labels(n) = label(n)", {}},
      {"to_int64(to_uint128($a))", {{kInteger, Domain::kNatural}}},
      {"CAST(CAST($a AS DECIMAL(5, 2)) AS STRING)", {{kFloat, Domain::kModest}}},
      {"[properties(rels(p), 'k'), properties(nodes(p), 'k')]", {}}};
}

// Only a primary key has an index, and only some statements find their plans again.
Outline by_primary_key() {
  const std::string seek = "MATCH (a:P) WHERE a.k = $i RETURN a.k, a.s";
  const std::string create = "CREATE (:P {k: $i, s: 'new'})";
  return {{"CREATE NODE TABLE P(k INT64 PRIMARY KEY, s STRING)",
           "UNWIND range(0, 3) AS j CREATE (:P {k: j, s: 'old'})", "CYPHER i=@digit " + seek,
           "CYPHER i=5 " + create, "CYPHER i=6 " + create, "CYPHER i=6 " + seek,
           "MATCH (a:P {k: @digit}) DELETE a", "CYPHER i=@digit " + seek,
           "UNWIND [1, 2, 9, 9] AS j MERGE (a:P {k: j}) ON MATCH SET a.s = 'met' RETURN a.k",
           "MATCH (b:B), (a:P) WHERE a.k = b.n RETURN b.k, a.k"}};
}

}  // namespace

void add_catalogue(Dialect& dialect, const std::string& /*version*/) {
  std::vector<Function> rest;
  add_other_scalars(rest);
  add_other_collections(rest);
  add_other_temporal(rest);
  define(rest, "percentileCont percentileDisc", {kFloat, {kFloat, Domain::kFraction}}, kFloat);
  add_swept(dialect.functions, std::move(rest));
  dialect.specialities.operators = own_operators();
  dialect.specialities.outlines = {by_primary_key()};
}

}  // namespace dinkel::engine::ladybug
