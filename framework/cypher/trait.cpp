#include "cypher/trait.h"

#include <array>

namespace dinkel::cypher {

std::string_view name_of(Trait trait) {
  static constexpr std::array kNames = {
      "with-after-write",
      "with-after-optional-match",
      "where-sees-only-projection",
      "order-needs-paging",
      "union-needs-return",
      "typed-tables",
      "strict-types",
      "only-patterns-bind-entities",
      "subqueries-only-match",
      "no-subqueries-in-merge",
      "shortest-path-needs-bound-ends",
      "variable-length-binds-path",
      "paths-are-walks",
      "delete-detaches",
      "deleted-stays-readable",
      "integers-wrap",
      "float-division-by-zero-fails",
      "leading-with-only-imports",
      "relationships-match-once",
      "set-takes-plain-maps",
      "distinct-sorts-by-columns",
      "no-subqueries-in-reduce",
  };
  static_assert(kNames.size() == static_cast<std::size_t>(Trait::kCount));
  return kNames.at(static_cast<std::size_t>(trait));
}

}  // namespace dinkel::cypher
