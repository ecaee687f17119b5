#pragma once

// What the drivers' shell scripts and tests share.

#include <string>
#include <string_view>
#include <vector>

#include "cypher/statement.h"
#include "cypher/value.h"

namespace dinkel::engine {

// A comment in each statement that a report adds to a finding's steps.
inline constexpr std::string_view kReadBackMark = "/* Dinkel: read back */";
inline constexpr std::string_view kCleanUpMark = "/* Dinkel: clean up */";

bool is_reset(const cypher::Statement& statement);
bool has_setting(const std::vector<std::string>& settings, std::string_view name);

// A step of a history that cannot be typed: a comment that says what to do, and one with the step.
std::string step_by_hand(std::string_view marker, const cypher::Statement& step);

std::string python_string(std::string_view text);
std::string python_value(const cypher::Value& value);  // of a literal, a list or a map

}  // namespace dinkel::engine
