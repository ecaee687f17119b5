#pragma once

#include <cstdint>

#include "cypher/statement.h"

namespace dinkel::cypher {

// Where cases come from. A case is a pure function of its seed, and workers share one source.
class CaseSource {
 public:
  virtual ~CaseSource() = default;
  virtual Case generate(std::uint64_t seed) const = 0;
};

}  // namespace dinkel::cypher
