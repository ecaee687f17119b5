#pragma once

#include "execution/oracle.h"
#include "model/state.h"

namespace dinkel::oracles {

// Compares each read of a history, and the graph at its end, with the reference interpreter. A
// session sees what is committed and its own writes, which all engines with transactions promise.
execution::Judgement compare_history(const model::State& empty, execution::ScriptRun& played);

}  // namespace dinkel::oracles
