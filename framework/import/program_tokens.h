#pragma once

// The tokens of a program in Python, JavaScript or Java, as far as finding its queries needs them.

#include <string>
#include <string_view>
#include <vector>

namespace dinkel::import {

enum class Language { kPython, kBraces };  // JavaScript and Java are read alike

struct ProgramToken {
  enum class Kind { kWord, kNumber, kString, kSymbol, kEnd };
  Kind kind = Kind::kEnd;
  std::string text;  // of a string: its value, up to the first hole
  // Of an f-string or a template: the code of each hole, and then the text after it.
  std::vector<std::string> holes;
  std::size_t offset = 0;
  int indent = -1;       // of the line that it starts; in Python, only outside brackets
  std::size_t span = 1;  // in tokens: from an opening bracket to just after its partner

  bool is(std::string_view word_or_symbol) const {
    return kind != Kind::kString && text == word_or_symbol;
  }
};

// From that offset on. It never fails, since a saved program is often cut off or mixed with its
// output. The last token is kEnd.
std::vector<ProgramToken> tokenise_program(std::string_view text, std::size_t offset,
                                           Language language);

}  // namespace dinkel::import
