#pragma once

#include <string>

namespace dinkel::import {

// A line of a script that may be a step, and that is not run.
struct IgnoredLine {
  int line = 0;
  std::string text;
  std::string reason;
};

}  // namespace dinkel::import
