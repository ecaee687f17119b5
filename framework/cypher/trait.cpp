#include "cypher/trait.h"

#include <array>

namespace dinkel::cypher {

std::string_view name_of(Trait trait) {
  static constexpr std::array kNames = {
      "with-after-write",   "with-after-optional-match", "where-sees-only-projection",
      "order-needs-paging", "union-needs-return",        "typed-tables",
      "strict-types"};
  static_assert(kNames.size() == static_cast<std::size_t>(Trait::kCount));
  return kNames.at(static_cast<std::size_t>(trait));
}

}  // namespace dinkel::cypher
