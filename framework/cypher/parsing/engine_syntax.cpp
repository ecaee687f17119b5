// The parts of queries that only one engine has. A statement with any of them is_opaque().

#include "cypher/parsing/grammar.h"

namespace dinkel::cypher::parsing {
namespace {

using Notation = FunctionCall::Notation;

Expr applied(Notation notation, std::string name, Expr operand) {
  FunctionCall call{.name = std::move(name), .notation = notation};
  call.arguments.push_back(std::move(operand));
  return call;
}

// AGE casts with `x::int`, and Neo4j tests a type with `x :: INTEGER` or `x::LIST<STRING>`.
bool at_colon_cast(const Cursor& in) {
  if (!in.at("::") || !in.at(Token::Kind::kWord, 1)) return false;
  if (!at_type_word(in, 1)) return true;
  const bool type_goes_on = at_type_word(in, 2) || in.at("NOT NULL", 2) ||
                            ((in.at("<", 2) || in.at("|", 2)) && at_type_word(in, 3));
  return in.touches(0) && in.touches(1) && !type_goes_on;
}

struct EngineOperator {
  std::string_view symbols;  // one token each; they must touch
  Precedence precedence;
};

// AGE's JSON and vector operators, and LadybugDB's bit operators. A longer one comes first.
constexpr EngineOperator kEngineOperators[] = {
    {"- > >", Precedence::kPostfix}, {"- >", Precedence::kPostfix},
    {"# > >", Precedence::kProduct}, {"# >", Precedence::kProduct},
    {"@ >", Precedence::kProduct},   {"< @", Precedence::kProduct},
    {"? |", Precedence::kProduct},   {"? &", Precedence::kProduct},
    {"?", Precedence::kProduct},     {"< - >", Precedence::kProduct},
    {"<= >", Precedence::kProduct},  {"< # >", Precedence::kProduct},
    {"< <", Precedence::kPredicate}, {"> >", Precedence::kPredicate},
    {"&", Precedence::kPredicate},   {"|", Precedence::kPredicate},
};

bool at_operator(const Cursor& in, std::string_view symbols) {
  if (!in.at(symbols)) return false;
  // A comprehension, or the filter of a path's steps, keeps its own bar.
  if (symbols == "|") return !in.peek().separates && !in.at("{", 1);
  std::size_t ahead = 0;
  for (const char c : symbols) {
    if (c == ' ' && !in.touches(++ahead)) return false;
  }
  return true;
}

std::optional<Precedence> accept_engine_operator(Cursor& in, Precedence loosest) {
  if (loosest <= Precedence::kProduct && in.at("OPERATOR (")) {
    for (std::size_t tokens = in.after(1) - 1; tokens > 0; --tokens) in.take();
    in.expect(")");
    return Precedence::kProduct;
  }
  for (const auto& [symbols, precedence] : kEngineOperators) {
    if (!at_operator(in, symbols)) continue;
    if (precedence < loosest) break;
    in.accept(symbols);
    return precedence;
  }
  return std::nullopt;
}

void projected_properties(Cursor& in) {
  in.expect("{");
  in.until("}", expression);
}

void join_tree(Cursor& in) {
  const Cursor::Level level(in);
  do {
    if (in.accept("(")) {
      join_tree(in);
      in.expect(")");
    } else {
      in.variable();
    }
  } while (in.accept_any({"JOIN", "MULTI_JOIN"}));
}

std::string error_policy(Cursor& in) {
  const std::size_t start = in.place();
  if (in.accept("RETRY")) {
    in.accept("FOR");
    if (accept_literal(in) && !in.accept_any({"SECONDS", "SECOND", "SECS", "SEC"})) {
      in.expected("SECONDS");
    }
    if (!in.accept("THEN")) return in.text_since(start);
  }
  if (!in.accept_any({"CONTINUE", "BREAK", "FAIL"})) in.expected("CONTINUE, BREAK or FAIL");
  return in.text_since(start);
}

}  // namespace

std::optional<Expr> accept_suffix(Cursor& in, Expr& subject) {
  if (!in.at(Token::Kind::kSymbol)) return std::nullopt;
  const std::size_t start = in.place();
  if (at_colon_cast(in)) {
    in.take();
    std::string name = "::" + in.take().value;
    if (in.touches(0) && in.at("(") && in.at(Token::Kind::kInteger, 1)) {  // ::vector(3)
      const std::size_t size = in.place();
      in.take();
      in.until(")", constant);
      name += in.text_since(size);
    }
    return applied(Notation::kSuffix, std::move(name), std::move(subject));
  }
  if (!in.accept_any({". *", "!"})) return std::nullopt;
  return applied(Notation::kSuffix, in.place() == start + 1 ? "!" : ".*", std::move(subject));
}

std::optional<Expr> accept_infix(Cursor& in, Expr& left, Precedence loosest) {
  const std::size_t start = in.place();
  const std::optional<Precedence> level = accept_engine_operator(in, loosest);
  if (!level) return std::nullopt;
  FunctionCall call{.name = in.text_since(start), .notation = Notation::kInfix};
  call.arguments.push_back(std::move(left));
  if (*level != Precedence::kPostfix) {
    call.arguments.push_back(expression_from(in, tighter(*level)));
  } else if (std::optional<Value> key = accept_literal(in)) {
    call.arguments.emplace_back(Literal{*std::move(key)});
  } else {
    const Cursor::Level deeper(in);
    call.arguments.push_back(atom(in));
  }
  return call;
}

std::optional<Expr> accept_named_argument(Cursor& in) {
  if (!in.at(Token::Kind::kWord) || !in.at(": =", 1)) return std::nullopt;
  std::string name = in.take().value + " :=";
  in.expect(": =");
  const Cursor::Level level(in);
  return applied(Notation::kPrefix, std::move(name), expression(in));
}

// `CAST(x, 'INT64')` is an ordinary call.
std::optional<Expr> accept_cast_call(Cursor& in) {
  if (!in.at("CAST (") || !in.encloses("AS", 1)) return std::nullopt;
  in.expect("CAST (");
  Expr value = expression(in);
  in.expect("AS");
  std::string name = "AS " + column_type(in);
  in.expect(")");
  return applied(Notation::kCast, std::move(name), std::move(value));
}

std::string accept_path_kind(Cursor& in) {
  const std::size_t start = in.place();
  if (in.accept_any({"WSHORTEST (", "ALL WSHORTEST ("})) {
    property_key(in);
    in.expect(")");
  } else {
    in.accept_any({"SHORTEST", "ALL SHORTEST", "TRAIL", "ACYCLIC"});
  }
  return in.text_since(start);
}

// (r, n | WHERE r.k > 0 | {r.k}, {n.k})
std::string accept_step_filter(Cursor& in) {
  const std::size_t start = in.place();
  if (!in.accept("(")) return "";
  in.variable();
  in.expect(",");
  in.variable();
  expression_after(in, "| WHERE");
  if (in.accept("|")) {
    projected_properties(in);
    in.expect(",");
    projected_properties(in);
  }
  in.expect(")");
  return in.text_since(start);
}

std::string accept_join_order(Cursor& in) {
  if (!in.accept("HINT")) return "";
  const std::size_t start = in.place();
  join_tree(in);
  return in.text_since(start);
}

std::optional<IndexSearch> accept_search(Cursor& in) {
  if (!in.accept("SEARCH")) return std::nullopt;
  std::string name = in.variable();
  in.expect("IN (");
  const std::size_t start = in.place();
  if (!in.accept_any({"VECTOR INDEX", "FULLTEXT INDEX"})) in.expected("VECTOR INDEX");
  in.name("an index");
  std::string index = in.text_since(start);
  in.expect("FOR");
  Expr value = expression(in);
  std::optional<Expr> where = expression_after(in, "WHERE");
  in.expect("LIMIT");
  IndexSearch search{std::move(name), std::move(index), std::move(value), std::move(where),
                     expression(in)};
  in.expect(")");
  if (in.accept("SCORE AS")) search.score = in.variable();
  return search;
}

std::optional<Batching> accept_batching(Cursor& in) {
  if (!in.accept("IN")) return std::nullopt;
  Batching batching;
  if (!in.at("TRANSACTIONS") && !in.at("CONCURRENT TRANSACTIONS")) {
    batching.concurrency = expression(in);
    if (!in.at("CONCURRENT")) in.expected("CONCURRENT");
  }
  batching.concurrent = in.accept("CONCURRENT");
  in.expect("TRANSACTIONS");
  while (true) {
    if (in.accept("OF")) {
      batching.rows = expression(in);
      if (!in.accept_any({"ROWS", "ROW"})) in.expected("ROWS");
    } else if (in.accept("ON ERROR")) {
      batching.on_error = error_policy(in);
    } else if (in.accept("REPORT STATUS AS")) {
      batching.status = in.variable();
    } else {
      return batching;
    }
  }
}

}  // namespace dinkel::cypher::parsing
