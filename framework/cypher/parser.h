#pragma once

#include <string>
#include <string_view>

#include "cypher/statement.h"
#include "support/error.h"

namespace dinkel::cypher {

// Past these a statement is refused, so that no recursive pass over a tree overflows its stack.
inline constexpr std::size_t kMaxStatementBytes = std::size_t{1} << 20;
inline constexpr int kMaxDepth = 400;  // of the tree: `a + b + c` is three deep
inline constexpr int kMaxOpenBrackets = 3 * kMaxDepth;

// what() is "line:column: cause". Both count from 1, columns in characters.
struct SyntaxError : InputError {
  SyntaxError(int line, int column, std::string cause);
  int line;
  int column;
  std::string cause;
};

// One statement, with an optional `;`. Only a command is Verbatim. Throws SyntaxError.
Statement parse_statement(std::string_view text);

// The same, but text that does not parse becomes Verbatim.
Statement parse_or_keep(std::string_view text);

// As parse_statement(), and the engine will be sent this very text until the tree is edited.
Statement parse_as_written(std::string_view text);

// A step of a stored script: as written, and Verbatim if it does not parse.
Statement parse_step(std::string_view text);

Expr parse_expression(std::string_view text);

}  // namespace dinkel::cypher
