#pragma once

#include <memory>

#include "cypher/dialect.h"
#include "engine/engine.h"

namespace dinkel::engine::model {

// Rises when an answer of the interpreter changes.
inline constexpr const char* kModelVersion = "1";

// The same, with all that Cypher leaves open chosen anew after each reset.
inline constexpr const char* kShuffled = "1-shuffled";

// It has every step of a history. One transaction at a time may write, and a restart loses nothing.
std::unique_ptr<Engine> open_interpreter(cypher::Dialect dialect, bool shuffles);

}  // namespace dinkel::engine::model
