#include "import/program_tokens.h"

#include <algorithm>

#include "import/words.h"
#include "support/text.h"
#include "support/unicode.h"

namespace dinkel::import {
namespace {

class ProgramLexer {
 public:
  ProgramLexer(std::string_view text, std::size_t offset, Language language)
      : text_(text), at_(offset), line_start_(offset), python_(language == Language::kPython) {}

  std::vector<ProgramToken> read() && {
    while (skip_blanks()) {
      ProgramToken& token = tokens_.emplace_back(ProgramToken{.offset = at_});
      if (starts_line_ && !(python_ && !open_.empty())) {
        token.indent = static_cast<int>(at_ - line_start_);
      }
      starts_line_ = false;
      read_token(token);
    }
    for (const std::size_t unclosed : open_) tokens_[unclosed].span = tokens_.size() - unclosed;
    tokens_.push_back({.offset = text_.size(), .indent = 0});
    return std::move(tokens_);
  }

 private:
  using Kind = ProgramToken::Kind;

  std::string_view rest() const { return text_.substr(at_); }

  bool skip_blanks() {
    while (at_ < text_.size()) {
      if (text_[at_] == '\n') {
        starts_line_ = true;
        line_start_ = ++at_;
      } else if (rest().starts_with("\\\n")) {
        at_ += 2;
      } else if (const std::size_t length = space_length(rest())) {
        at_ += length;
      } else if (python_ && text_[at_] == '#') {
        at_ = std::min(text_.find('\n', at_), text_.size());
      } else if (const std::size_t end = python_ ? at_ : comment_end(text_, at_); end > at_) {
        at_ = std::min(end, text_.size());
      } else {
        return true;
      }
    }
    return false;
  }

  bool at_quote() const {
    return at_ < text_.size() && contains(python_ ? "\"'" : "\"'`", rest().substr(0, 1));
  }

  void read_token(ProgramToken& token) {
    const bool number = text_[at_] >= '0' && text_[at_] <= '9';
    while (at_ < text_.size() &&
           (is_word_character(text_[at_]) || text_[at_] == '$' || (number && at_number_mark()))) {
      token.text += text_[at_++];
    }
    const std::string prefix = lower_case(token.text);
    if (at_quote() && (prefix.empty() || (python_ && is_one_of(prefix, " r f b u rf fr rb br ")))) {
      token.text.clear();
      return read_string(token, contains(prefix, "r"), contains(prefix, "f"));
    }
    token.kind = number ? Kind::kNumber : Kind::kWord;
    if (token.text.empty()) read_symbol(token);
  }

  bool at_number_mark() const {
    const bool after_exponent = text_[at_ - 1] == 'e' || text_[at_ - 1] == 'E';
    return text_[at_] == '.' || (after_exponent && (text_[at_] == '-' || text_[at_] == '+'));
  }

  void read_symbol(ProgramToken& token) {
    token.kind = Kind::kSymbol;
    const bool pair = is_one_of(rest().substr(0, 2), " == != <= >= += -= *= => -> ++ -- ** ");
    token.text = rest().substr(0, pair ? 2 : 1);
    at_ += token.text.size();
    if (token.is("(") || token.is("[") || token.is("{")) {
      open_.push_back(tokens_.size() - 1);
    } else if ((token.is(")") || token.is("]") || token.is("}")) && !open_.empty()) {
      tokens_[open_.back()].span = tokens_.size() - open_.back();
      open_.pop_back();
    }
  }

  // A string in single quotes that is not closed ends with its line.
  void read_string(ProgramToken& token, bool raw, bool formatted) {
    token.kind = Kind::kString;
    const bool triple =
        rest().starts_with(R"(""")") || (python_ && rest().starts_with("\x27\x27\x27"));
    const std::string_view quote = rest().substr(0, triple ? 3 : 1);
    const std::string_view hole = formatted ? "{" : quote == "`" ? "${" : "";
    at_ += quote.size();
    while (at_ < text_.size() && !rest().starts_with(quote)) {
      std::string& value = token.holes.empty() ? token.text : token.holes.back();
      if (text_[at_] == '\n' && !triple && quote != "`") return;
      if (text_[at_] == '\\' && at_ + 1 < text_.size()) {
        read_escape(value, raw);
      } else if (formatted && (rest().starts_with("{{") || rest().starts_with("}}"))) {
        value += text_[at_];
        at_ += 2;
      } else if (!hole.empty() && rest().starts_with(hole)) {
        at_ += hole.size();
        token.holes.insert(token.holes.end(), {read_hole(quote), ""});
      } else {
        value += text_[at_++];
      }
    }
    at_ = std::min(at_ + quote.size(), text_.size());
  }

  std::string read_hole(std::string_view quote) {
    const std::size_t start = at_;
    for (int depth = 1; at_ < text_.size() && !rest().starts_with(quote); ++at_) {
      depth += int{text_[at_] == '{'} - int{text_[at_] == '}'};
      if (depth == 0) return std::string(text_.substr(start, at_++ - start));
    }
    return "";
  }

  void read_escape(std::string& value, bool raw) {
    const char letter = text_[at_ + 1];
    const bool by_code = contains("uUx0abfnrtv", {&letter, 1});
    const std::optional<Unescaped> escape =
        by_code && !raw ? unescape_character(rest()) : std::nullopt;
    if (escape) {
      value += escape->character;
      at_ += escape->length;
      return;
    }
    if (raw || (python_ && !contains("\\'\"\n", {&letter, 1}))) value += '\\';
    if (raw || letter != '\n') value += letter;
    at_ += 2;
  }

  std::string_view text_;
  std::size_t at_;
  std::size_t line_start_;
  bool python_;
  bool starts_line_ = true;
  std::vector<ProgramToken> tokens_;
  std::vector<std::size_t> open_;
};

}  // namespace

std::vector<ProgramToken> tokenise_program(std::string_view text, std::size_t offset,
                                           Language language) {
  return ProgramLexer(text, offset, language).read();
}

}  // namespace dinkel::import
