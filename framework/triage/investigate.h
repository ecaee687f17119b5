#pragma once

#include <vector>

#include "triage/suspect.h"

namespace dinkel::triage {

struct Investigation {
  Suspect suspect;
  std::vector<findings::Finding> others;  // met while reducing, one for each signature
};

// Reduces a failure of one build, and sets `replays` by runs on fresh engines.
Investigation investigate(Suspect suspect, execution::Executor& build, const Effort& effort);

}  // namespace dinkel::triage
