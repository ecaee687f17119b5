#pragma once

#include <functional>
#include <set>
#include <string>

#include "campaign/summary.h"
#include "execution/target.h"

namespace dinkel::campaign {

using namespace execution;

// The target's engine as the artifact at `text`, or else as that release. Throws RunError if it can
// be neither.
engine::EngineSpec baseline_spec(const std::string& text, const Target& target);

// The ids of the new findings that the baseline shows too. It is started only if there is a new
// one. Throws RunError if it cannot be run.
std::set<std::string> bugs_in_baseline(const Summary& summary, Target target,
                                       const engine::EngineSpec& baseline,
                                       const std::function<void(const std::string&)>& note);

}  // namespace dinkel::campaign
