#pragma once

#include "triage/reference.h"

namespace dinkel::triage {

// Reduces a difference between the builds for as long as it stays what it is, and confirms it on
// both. The result is never Relation::kBothFail. With kUndecided, it is the list's to judge.
Suspect investigate_difference(const Comparison& first, Reference& reference, const Effort& effort);

}  // namespace dinkel::triage
