#pragma once

// A finding with its right answers, from which a driver writes a test for the engine's own suite.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cypher/statement.h"
#include "cypher/value.h"

namespace dinkel::engine {

struct TestStep {
  enum class Due { kSuccess, kRows, kError };

  cypher::Statement statement;
  Due due = Due::kSuccess;
  bool certain = true;  // if not, `due` is only the likelier of success and an error
  cypher::Table rows;   // of kRows
  bool ordered = false;
  std::string error_class;  // of kError, as the openCypher test kit names it
  std::string remark;       // why no rows are due, if the step returns some
  std::optional<cypher::Graph> graph_before;
  std::optional<cypher::Graph> graph_after;
};

struct TestCase {
  std::string name;  // letters, digits and '_'
  std::vector<std::string> remarks;
  std::vector<std::string> settings;  // the names of those that the bug needs
  std::string wrong_error;            // the start of a message that no step may fail with
  std::vector<TestStep> steps;
};

// Each line of `text` behind `marker`, with nothing in it that could end the comment.
std::string as_comment(std::string_view marker, std::string_view text);

// For a format that has no way to write the step's rows.
std::string unwritable_answer(const TestStep& step);

// Throws InputError.
[[noreturn]] void refuse_step(std::string_view format, const cypher::Statement& step,
                              std::string_view reason);

}  // namespace dinkel::engine
