#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "import/source.h"

namespace dinkel::import {

struct SqlToken {
  enum class Kind { kWord, kQuotedName, kString, kEscapeString, kSymbol };
  Kind kind = Kind::kSymbol;
  std::string text;        // without quotes; a word in lower case
  std::size_t offset = 0;  // of that text
  std::size_t begin = 0;   // with the quotes
  std::size_t end = 0;
};

struct SqlCommand {
  std::vector<SqlToken> tokens;
  std::size_t end = 0;
  bool has_select = false;

  const SqlToken& operator[](std::size_t index) const;  // an empty symbol past the last
  bool is(std::size_t index, std::string_view word_or_symbol) const;
  bool is_string(std::size_t index) const { return (*this)[index].kind == SqlToken::Kind::kString; }
  // The index of each first argument that is a string, in calls of this function.
  std::vector<std::size_t> calls_of(std::string_view function) const;
};

// Up to its `;`, or without one up to the next command or reply.
SqlCommand read_sql_command(const Block& block, std::size_t offset);

// All tokens of the block, any `;` too.
SqlCommand read_whole_sql(const Block& block);

// Whether the line is the start of SQL, and no reply such as `SET` or `CREATE EXTENSION`.
bool starts_sql_command(std::string_view line);

}  // namespace dinkel::import
