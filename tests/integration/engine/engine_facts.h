#pragma once

#include <string>
#include <vector>

#include "engine/driver.h"

namespace dinkel::engine {

// What the contract has to know of one engine: facts/<engine>.yaml, with these keys.
struct EngineFacts {
  // Whatever makes (:A {p: 1, s: 'x'})-[:R {w: 1}]->(:A) possible.
  std::vector<std::string> tables;

  // The same for a label and a key, which stand in it as <label> and <key>.
  std::string table_for_names;

  std::vector<std::string> unusable_names;  // of the hostile ones: the engine cannot spell them
  std::string index;                        // fails when it runs twice

  std::string slow;         // runs for minutes, and heeds the engine's own time limit
  std::string crash;        // a real one; empty if none is known
  std::string crash_frame;  // a function on its stack; empty if the engine gives no stack

  // "none", "spares" (it works in a graph of its own) or "refuses" (unless told to wipe).
  std::string attach;

  // Statements that fail after `tables`, and the error rule that matches; "" for an internal error.
  struct Error {
    std::string query;
    std::string rule;
  };
  std::vector<Error> errors;
};

EngineFacts facts_of(const std::string& engine);

// The name of the first rule that matches, or "".
std::string rule_for(const Driver& driver, const Outcome& error);

// Generous, since tests run on loaded machines.
inline constexpr Duration kPatience = std::chrono::seconds(60);

Outcome run(Engine& engine, const std::string& text, Duration deadline = kPatience);

// Whether the process has ended, or does within kPatience.
bool ends_soon(int process_id);

}  // namespace dinkel::engine
