#pragma once

#include "engine/breakdown.h"

namespace dinkel::execution {

// Calls `use_engine` again if something else kills the engine meanwhile. The engine is lost only if
// that keeps happening.
template <class Action>
auto despite_kills(const Action& use_engine) {
  constexpr int kAttempts = 4;
  for (int attempt = 1;; ++attempt) {
    try {
      return use_engine();
    } catch (const engine::Killed&) {
      if (attempt == kAttempts) throw;
    }
  }
}

}  // namespace dinkel::execution
