#include "cypher/parser.h"

#include <fmt/core.h>

#include "cypher/parsing/grammar.h"

namespace dinkel::cypher {
namespace parsing {
namespace {

// After CYPHER: a version, `name=word` for an option, and `name=literal` for a parameter.
void settings(Cursor& in, Statement& statement) {
  while (true) {
    if (in.at(Token::Kind::kInteger) || in.at(Token::Kind::kFloat)) {
      if (in.peek().value.starts_with('.')) in.expected("a version");
      statement.options.push_back(in.take().value);
    } else if (!in.at_name() || !in.at("=", 1)) {
      return;
    } else if (in.at(Token::Kind::kWord) && !at_constant(in, 2)) {
      const std::string name = in.take().value;
      in.take();
      statement.options.push_back(name + "=" + in.take().value);
    } else {
      std::string name = in.take().value;
      in.take();
      put(statement.parameters, std::move(name), constant(in));
    }
  }
}

void prefix(Cursor& in, Statement& statement) {
  while (true) {
    if (in.at("EXPLAIN") || in.at("PROFILE")) {
      statement.options.push_back(in.take().keyword);
    } else if (in.accept("CYPHER")) {
      settings(in, statement);
    } else {
      return;
    }
  }
}

}  // namespace
}  // namespace parsing

SyntaxError::SyntaxError(int line, int column, std::string cause)
    : InputError(fmt::format("{}:{}: {}", line, column, cause)),
      line(line),
      column(column),
      cause(std::move(cause)) {}

Statement parse_statement(std::string_view text) {
  parsing::Cursor in(text);
  Statement statement;
  parsing::prefix(in, statement);
  if (in.accept(": RESET")) {
    statement.body = Reset{};
  } else if (!parsing::accept_schema_command(in, statement)) {
    statement.body = parsing::query(in);
  }
  const bool ended = in.accept(";") || statement.query() == nullptr;
  if (!in.at(parsing::Token::Kind::kEnd)) in.expected(ended ? "the end" : "a clause or the end");
  return statement;
}

Statement parse_or_keep(std::string_view text) {
  try {
    return parse_statement(text);
  } catch (const SyntaxError&) {
    return {Verbatim{std::string(text)}};
  }
}

Expr parse_expression(std::string_view text) {
  parsing::Cursor in(text);
  Expr expr = parsing::expression(in);
  if (!in.at(parsing::Token::Kind::kEnd)) in.expected("an operator or the end");
  return expr;
}

}  // namespace dinkel::cypher
