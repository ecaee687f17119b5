#pragma once

// The names that execution/script_run.h had in release 0.1.

#include "execution/script_run.h"

namespace dinkel::campaign {

using Thoroughness = execution::CheckSelection;
using Trial = execution::ScriptRun;
using execution::may_write;

}  // namespace dinkel::campaign
