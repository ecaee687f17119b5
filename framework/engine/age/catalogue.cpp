#include "engine/age/catalogue.h"

namespace dinkel::engine::age {

void add_catalogue(cypher::Dialect& dialect, const std::string& /*version*/) {
  using namespace cypher;
  const Argument modest{kFloat, Domain::kModest};
  const Argument whole{kInteger, Domain::kModest};
  std::vector<Function> rest;
  define(rest, "ceil floor round", {kInteger}, kFloat);
  define(rest, "round", {modest, {kInteger, Samples{"0", "1", "-1", "3"}}}, kFloat);
  add_swept(dialect.functions, std::move(rest));

  const Argument number_text{kString, Samples{"'12'", "'-3'", "'0'"}};
  const Argument key{kString, Samples{"'a'", "'b'", "'z'"}};
  const Argument keys{kString.list(), Samples{"['a']", "['a', 'z']", "['b', 'a']", "[]"}};
  const Argument map{kMap, Domain::kNotNull};
  const Argument list{kInteger.list(), Domain::kNotNull};
  dialect.specialities.operators = {
      {"[$a::int, $a::float, $a::numeric]", {modest}},
      {"[$a::int, $a::float, $a::numeric, $a::bool]", {whole}},
      {"[$a::int, $a::float, $a::numeric]", {number_text}},
      {"$a::int", {kBoolean}},
      {"[$a::numeric + $b, $a::numeric * $b, $a::numeric < $b, abs($a::numeric)]", {modest, whole}},
      {"[$a @> $b, $a <@ $b]", {map, map}},
      {"[$a @> $b, $a <@ $b]", {list, list}},
      {"$a ? $b", {map, key}},
      {"[$a ?| $b, $a ?& $b]", {map, keys}},
      {"$a + $b", {map, map}},
      {"[exists(n.s), exists(n.z)]", {}},
  };
  dialect.specialities.repeatable_ids = true;
}

}  // namespace dinkel::engine::age
