#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dinkel::cypher::parsing {

struct Token {
  enum class Kind { kWord, kQuotedName, kInteger, kFloat, kString, kParameter, kSymbol, kEnd };
  Kind kind = Kind::kEnd;
  std::size_t begin = 0;  // in bytes
  std::size_t end = 0;
  std::string value;       // without quotes, escapes, `$` and a number's underscores
  std::string keyword;     // a word in capitals, or a symbol; else empty
  std::size_t span = 1;    // in tokens: from an opening bracket to just after its partner
  bool separates = false;  // the `|` of a comprehension, which no label or type may take
};

// The last token is kEnd. Throws SyntaxError.
std::vector<Token> tokenise(std::string_view text);

// Throws a SyntaxError at that byte of the text.
[[noreturn]] void fail_at(std::string_view text, std::size_t offset, std::string cause);

}  // namespace dinkel::cypher::parsing
