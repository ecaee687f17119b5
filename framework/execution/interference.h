#pragma once

#include "support/error.h"

namespace dinkel::execution {

// Calls `use_engine` again if it throws RunError. A kill from outside can strike while the engine
// restarts or resets, where it looks like any other failure; an engine that has started once is
// lost only if that keeps happening.
template <class Action>
auto despite_interference(const Action& use_engine) {
  constexpr int kAttempts = 4;
  for (int attempt = 1;; ++attempt) {
    try {
      return use_engine();
    } catch (const RunError&) {
      if (attempt == kAttempts) throw;
    }
  }
}

}  // namespace dinkel::execution
