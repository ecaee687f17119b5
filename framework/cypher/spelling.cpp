#include "cypher/spelling.h"

#include <string>
#include <vector>

#include "cypher/parser.h"
#include "cypher/parsing/lexer.h"
#include "cypher/printer.h"

namespace dinkel::cypher {
namespace {

// Without the case of keywords and the kind of quotes, which no engine minds.
std::vector<std::string> essential_tokens(std::string_view text) {
  using parsing::Token;
  std::vector<std::string> tokens;
  for (const Token& token : parsing::tokenise(text)) {
    if (token.keyword == "(" || token.keyword == ")" || token.keyword == "ASC") continue;
    std::string_view source = text.substr(token.begin, token.end - token.begin);
    if (token.kind == Token::Kind::kString) source = source.substr(1, source.size() - 2);
    tokens.emplace_back(token.kind == Token::Kind::kWord ? token.keyword : source);
  }
  return tokens;
}

}  // namespace

bool is_respelled(const Statement& statement) {
  const Spelling& spelling = statement.spelling;
  if (spelling.text.empty() || print_body(statement) != spelling.printed) return false;
  return spelling.printed.size() > kMaxStatementBytes ||
         essential_tokens(spelling.text) != essential_tokens(spelling.printed);
}

}  // namespace dinkel::cypher
