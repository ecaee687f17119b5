#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cypher/printer.h"
#include "import/script_reader.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::import {

// The statements on one line, or the message.
inline std::string read_back(std::string_view bytes) {
  try {
    return join(print(read_script(bytes, "f").script), "; ");
  } catch (const InputError& error) {
    return error.what();
  }
}

inline std::string ignored_in(std::string_view bytes) {
  std::vector<std::string> lines;
  for (const IgnoredLine& one : read_script(bytes, "f").ignored) {
    lines.push_back(std::to_string(one.line) + ": " + one.text);
  }
  return join(lines, " | ");
}

}  // namespace dinkel::import
