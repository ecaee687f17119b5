#pragma once

#include <map>
#include <string>

#include "cypher/constructs.h"
#include "execution/executor.h"

namespace dinkel::campaign {

// The one rule by which work on frequent bugs is skipped. Once reductions that led to nothing new
// have taken a third of the time, a failure that looks like a frequent bug is left unreduced. It is
// put down to no bug, so this may be asked only where it cannot change the colour of a gate.
class Rationing {
 public:
  bool skips(const findings::Finding& failure) const;

  void count_duplicate(const findings::Finding& reduced, execution::Clock::duration spent);

 private:
  struct Duplicate {
    int hits = 0;
    cypher::Script steps;
  };

  const execution::Clock::time_point start_ = execution::Clock::now();
  execution::Clock::duration spent_{};
  std::map<std::string, std::map<cypher::Constructs, Duplicate>> duplicates_;
};

}  // namespace dinkel::campaign
