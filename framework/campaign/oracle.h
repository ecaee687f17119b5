#pragma once

// The names that execution/oracle.h had in release 0.1.

#include "campaign/trial.h"
#include "execution/oracle.h"

namespace dinkel::campaign {

using execution::Judgement;
using execution::Observation;
using execution::Oracle;
using execution::Oracles;

}  // namespace dinkel::campaign
