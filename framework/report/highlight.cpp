#include "report/highlight.h"

#include <fmt/core.h>

#include "cypher/parser.h"
#include "cypher/parsing/lexer.h"
#include "report/text.h"

namespace dinkel::report {
namespace {

using cypher::parsing::Token;

// Cypher reserves few words, but our printer writes keywords in capitals, puts no space before a
// label or a call's bracket, and puts one after a key's colon.
std::string_view class_of_word(const Token& token, std::string_view text) {
  const char before = token.begin == 0 ? ' ' : text[token.begin - 1];
  const char after = token.end == text.size() ? ' ' : text[token.end];
  if (before == ':') return "label";
  if (after == '(') return "function";
  if (before == '.' || after == ':') return "";
  if (token.keyword == "NULL" || token.keyword == "TRUE" || token.keyword == "FALSE") {
    return "constant";
  }
  return token.value == token.keyword && token.value.size() > 1 ? "keyword" : "";
}

std::string_view class_of_token(const Token& token, std::string_view text) {
  switch (token.kind) {
    case Token::Kind::kWord: return class_of_word(token, text);
    case Token::Kind::kString: return "string";
    case Token::Kind::kInteger:
    case Token::Kind::kFloat:
    case Token::Kind::kParameter: return "constant";
    default: return "";
  }
}

}  // namespace

std::string highlighted(std::string_view cypher) {
  std::vector<Token> tokens;
  try {
    tokens = cypher::parsing::tokenise(cypher);
  } catch (const cypher::SyntaxError&) {
    return as_markup(cypher);
  }
  std::string html;
  std::size_t done = 0;
  for (const Token& token : tokens) {
    const std::string_view name = class_of_token(token, cypher);
    if (name.empty()) continue;
    html += fmt::format(R"({}<span class="{}">{}</span>)",
                        as_markup(cypher.substr(done, token.begin - done)), name,
                        as_markup(cypher.substr(token.begin, token.end - token.begin)));
    done = token.end;
  }
  return html + as_markup(cypher.substr(done));
}

}  // namespace dinkel::report
