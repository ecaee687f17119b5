#include "cypher/parsing/lexer.h"

#include <fmt/core.h>

#include <algorithm>

#include "cypher/parser.h"
#include "support/unicode.h"

namespace dinkel::cypher::parsing {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Which characters beyond ASCII are letters is left to the engine.
bool is_letter(char c) {
  return c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
         static_cast<unsigned char>(c) >= 0x80;
}

// A word processor's quotes and dashes must not pass for letters.
bool at_typographic_mark(std::string_view text) {
  return text.size() >= 3 && text[0] == '\xE2' && text[1] == '\x80';
}

class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  // `token.begin` is set in any case; at the end of the text the kind is kEnd.
  Token next() {
    skip_blanks();
    Token token{.begin = at_};
    if (at_ < text_.size()) read(token);
    token.end = at_;
    return token;
  }

 private:
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  std::string_view rest() const { return text_.substr(at_); }

  void skip_blanks() {
    while (at_ < text_.size()) {
      if (const std::size_t length = space_length(rest())) {
        at_ += length;
      } else if (peek() == '/' && peek(1) == '/') {
        at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
      } else if (peek() == '/' && peek(1) == '*') {
        const std::size_t close = text_.find("*/", at_ + 2);
        if (close == std::string_view::npos) fail_at(text_, at_, "expected '*/' for this comment");
        at_ = close + 2;
      } else {
        return;
      }
    }
  }

  void read(Token& token) {
    const char first = peek();
    if (is_letter(first) && !at_typographic_mark(rest())) {
      token.kind = Token::Kind::kWord;
      token.keyword = token.value = word();
      for (char& c : token.keyword) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c;
    } else if (is_digit(first) || (first == '.' && is_digit(peek(1)))) {
      number(token);
    } else if (first == '`') {
      token.kind = Token::Kind::kQuotedName;
      token.value = quoted_name();
    } else if (first == '\'' || first == '"') {
      token.kind = Token::Kind::kString;
      token.value = string();
    } else if (first == '$' && (is_letter(peek(1)) || is_digit(peek(1)) || peek(1) == '`')) {
      ++at_;
      token.kind = Token::Kind::kParameter;
      token.value = peek() == '`' ? quoted_name() : word();
    } else {
      token.kind = Token::Kind::kSymbol;
      token.keyword = token.value = symbol();
    }
  }

  std::string word() {
    const std::size_t start = at_;
    while (is_digit(peek()) ||
           (is_letter(peek()) && space_length(rest()) == 0 && !at_typographic_mark(rest()))) {
      ++at_;
    }
    return std::string(text_.substr(start, at_ - start));
  }

  void skip_digits() {
    while (is_digit(peek()) || (peek() == '_' && is_digit(peek(1)))) ++at_;
  }

  // Letters that follow stay in the token: they are hexadecimal digits, or the parser's to refuse.
  void number(Token& token) {
    token.kind = Token::Kind::kInteger;
    skip_digits();
    if (peek() == '.' && is_digit(peek(1))) {
      token.kind = Token::Kind::kFloat;
      ++at_;
      skip_digits();
    }
    const std::size_t sign = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
    if ((peek() == 'e' || peek() == 'E') && is_digit(peek(1 + sign))) {
      token.kind = Token::Kind::kFloat;
      at_ += 1 + sign;
    }
    word();
    token.value = text_.substr(token.begin, at_ - token.begin);
    std::erase(token.value, '_');
  }

  std::string quoted_name() {
    const std::size_t start = at_;
    std::string name;
    while (true) {
      const std::size_t close = text_.find('`', at_ + 1);
      if (close == std::string_view::npos) fail_at(text_, start, "expected a closing backtick");
      name += text_.substr(at_ + 1, close - at_ - 1);
      at_ = close + 1;
      if (peek() != '`') return name;
      name += '`';
    }
  }

  std::string string() {
    const std::size_t start = at_++;
    std::string value;
    while (at_ < text_.size() && peek() != text_[start]) {
      if (peek() == '\\') {
        escape(value);
      } else {
        value += text_[at_++];
      }
    }
    if (at_ >= text_.size()) fail_at(text_, start, "expected a closing quote for this string");
    ++at_;
    return value;
  }

  // An unknown escape, such as the `\d` of a regular expression, keeps its backslash.
  void escape(std::string& value) {
    constexpr std::string_view kEscapes = "\\'\"nrtbfNRTBF";
    constexpr std::string_view kMeanings = "\\'\"\n\r\t\b\f\n\r\t\b\f";
    if (peek(1) == 'u' || peek(1) == 'U') return escaped_character(value);
    const std::size_t index = kEscapes.find(peek(1));
    value += index == std::string_view::npos ? '\\' : kMeanings[index];
    at_ += index == std::string_view::npos ? 1 : 2;
  }

  void escaped_character(std::string& value) {
    const std::optional<Unescaped> escape = unescape_character(rest());
    if (!escape) fail_at(text_, at_, "expected the hexadecimal code of a Unicode character");
    value += escape->character;
    at_ += escape->length;
  }

  std::string symbol() {
    for (const std::string_view pair : {"<>", "<=", ">=", "!=", "=~", "..", "::", "||", "+="}) {
      if (peek() != pair[0] || peek(1) != pair[1]) continue;
      at_ += 2;
      return std::string(pair == "!=" ? "<>" : pair);
    }
    const std::string_view single = rest().substr(0, at_typographic_mark(rest()) ? 3 : 1);
    at_ += single.size();
    return std::string(single);
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

std::vector<Token> tokenise(std::string_view text) {
  if (text.size() > kMaxStatementBytes) {
    fail_at(text, 0, fmt::format("the statement is longer than {} bytes", kMaxStatementBytes));
  }
  Lexer lexer(text);
  std::vector<Token> tokens;
  std::vector<std::size_t> open;
  do {
    const Token& token = tokens.emplace_back(lexer.next());
    const char symbol = token.kind == Token::Kind::kSymbol ? token.keyword[0] : ' ';
    if (symbol == '(' || symbol == '[' || symbol == '{') {
      open.push_back(tokens.size() - 1);
      if (std::ssize(open) > kMaxOpenBrackets) {
        fail_at(text, token.begin, fmt::format("more than {} open brackets", kMaxOpenBrackets));
      }
    } else if ((symbol == ')' || symbol == ']' || symbol == '}') && !open.empty()) {
      tokens[open.back()].span = tokens.size() - open.back();
      open.pop_back();
    }
  } while (tokens.back().kind != Token::Kind::kEnd);
  for (const std::size_t unclosed : open) tokens[unclosed].span = tokens.size() - unclosed;
  return tokens;
}

void fail_at(std::string_view text, std::size_t offset, std::string cause) {
  const TextPosition position = position_in(text, offset);
  throw SyntaxError(position.line, position.column, std::move(cause));
}

}  // namespace dinkel::cypher::parsing
