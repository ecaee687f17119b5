#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cypher/statement.h"

namespace dinkel::cypher {

struct ReadScript {
  Script script;
  // One "file:line:column: cause" for each statement that was kept as Verbatim.
  std::vector<std::string> syntax_errors;
};

// Reads statements as people save them: shell transcripts, SQL wrappers, Markdown, UTF-16.
// Throws InputError, naming `file_name` and the line, for an ambiguous, empty or oversized script.
ReadScript read_script(std::string_view bytes, std::string_view file_name);

}  // namespace dinkel::cypher
