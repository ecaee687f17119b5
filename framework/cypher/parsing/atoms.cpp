#include "cypher/parsing/grammar.h"

namespace dinkel::cypher::parsing {
namespace {

Expr expression_behind(Cursor& in, std::string_view phrase) {
  in.expect(phrase);
  return expression(in);
}

template <class Node>
Expr closed_by(Cursor& in, std::string_view close, Node node) {
  in.expect(close);
  return node;
}

bool at_iteration(const Cursor& in, std::size_t ahead) {
  return in.at_name(ahead) && in.at("IN", ahead + 1) && !in.at("NULL", ahead) &&
         !in.at("TRUE", ahead) && !in.at("FALSE", ahead);
}

bool at_pattern_comprehension(const Cursor& in) {
  const std::size_t end = pattern_end(in, in.at_name(1) && in.at("=", 2) ? 3 : 1);
  return end > 0 && (in.at("WHERE", end) || in.at("|", end));
}

Expr bracketed(Cursor& in) {
  const bool over_list = at_iteration(in, 1) && !in.encloses(",");
  const bool over_pattern = at_pattern_comprehension(in);
  if (over_list || over_pattern) in.mark_separator();
  in.expect("[");
  if (over_list) {
    return closed_by(in, "]",
                     ListComprehension{in.variable(), expression_behind(in, "IN"),
                                       expression_after(in, "WHERE"), expression_after(in, "|")});
  }
  if (over_pattern) {
    return closed_by(in, "]",
                     PatternComprehension{path_pattern(in), expression_after(in, "WHERE"),
                                          expression_behind(in, "|")});
  }
  return ListLiteral{in.until("]", expression)};
}

MapEntry map_entry(Cursor& in) {
  return {in.at(Token::Kind::kString) ? in.take().value : property_key(in),
          expression_behind(in, ":")};
}

MapSelector map_selector(Cursor& in) {
  using Kind = MapSelector::Kind;
  if (in.accept(". *")) return {Kind::kAllProperties};
  if (in.accept(".")) return {Kind::kProperty, property_key(in)};
  if (in.at(":", 1)) return {Kind::kEntry, property_key(in), expression_behind(in, ":")};
  return {Kind::kVariable, "", Variable{in.variable()}};
}

Expr case_expression(Cursor& in) {
  CaseExpr node;
  if (!in.at("WHEN")) node.subject = expression(in);
  do {
    node.branches.push_back({expression_behind(in, "WHEN"), expression_behind(in, "THEN")});
  } while (in.at("WHEN"));
  node.otherwise = expression_after(in, "ELSE");
  return closed_by(in, "END", std::move(node));
}

Expr reduction(Cursor& in) {
  const bool with_invariant = in.take().keyword == "ALLREDUCE";
  in.mark_separator();
  in.expect("(");
  std::string accumulator = in.variable();
  Expr initial = expression_behind(in, "=");
  in.expect(",");
  Reduce node{std::move(accumulator), std::move(initial), in.variable(),
              expression_behind(in, "IN"), expression_behind(in, "|")};
  if (with_invariant) node.invariant = expression_behind(in, ",");
  return closed_by(in, ")", std::move(node));
}

std::optional<Expr> accept_quantifier(Cursor& in) {
  if (!in.at("(", 1) || !at_iteration(in, 2) || !in.encloses("WHERE", 1)) return std::nullopt;
  const auto kind = in.accept_one<Quantifier::Kind>({"ALL (", "ANY (", "NONE (", "SINGLE ("});
  if (!kind) return std::nullopt;
  return closed_by(in, ")",
                   Quantifier{*kind, in.variable(), expression_behind(in, "IN"),
                              expression_behind(in, "WHERE")});
}

std::optional<Expr> accept_subquery(Cursor& in) {
  // `count {.key}` projects a variable of that name.
  if (!in.at("(", 2) && (in.at(".", 2) || in.at(":", 3) || in.at(",", 3))) return std::nullopt;
  const auto kind = in.accept_one<Subquery::Kind>({"EXISTS {", "COUNT {", "COLLECT {"});
  if (!kind) return std::nullopt;
  Subquery node{.kind = *kind, .omits_match = !at_query(in) || in.at("=", 1)};
  if (node.omits_match) {
    const Cursor::Level level(in);
    node.body.branches.emplace_back().clauses.emplace_back(match_body(in));
  } else {
    node.body = query(in);
  }
  return closed_by(in, "}", std::move(node));
}

Expr call_argument(Cursor& in) {
  if (std::optional<Expr> named = accept_named_argument(in)) return *std::move(named);
  if (!in.at("- >", in.after(0)) || in.at(">", in.after(0) + 2) ||
      !(in.at_name() || (in.at("(") && (in.at(",", 2) || in.after(0) <= 3)))) {
    return expression(in);
  }
  std::vector<std::string> variables;
  if (in.accept("(")) {
    variables = in.until(")", variable);
  } else {
    variables.push_back(in.variable());
  }
  const Cursor::Level level(in);
  return Lambda{std::move(variables), expression_behind(in, "- >")};
}

bool at_call(const Cursor& in) {
  std::size_t ahead = 1;
  while (in.at(".", ahead) && in.at_name(ahead + 1)) ahead += 2;
  return in.at("(", ahead);
}

Expr call(Cursor& in) {
  if (in.accept("COUNT ( * )")) return CountStar{};
  if (in.at("REDUCE (") || in.at("ALLREDUCE (")) return reduction(in);
  if (std::optional<Expr> quantifier = accept_quantifier(in)) return *std::move(quantifier);
  if (std::optional<Expr> cast = accept_cast_call(in)) return *std::move(cast);
  const bool of_one_node = in.at("EXISTS (") && at_node(in, 2) && in.at(")", in.after(2));
  FunctionCall node{dotted_name(in)};
  in.expect("(");
  if (of_one_node) {
    const Cursor::Level level(in);
    node.arguments.emplace_back(PatternExpr{path_in_expression(in)});
    return closed_by(in, ")", std::move(node));
  }
  node.distinct = !in.at(")", 1) && !in.at(",", 1) && in.accept("DISTINCT");
  node.arguments = in.until(")", call_argument);
  return node;
}

}  // namespace

Expr atom(Cursor& in) {
  if (in.at(Token::Kind::kParameter)) return Parameter{in.take().value};
  if (pattern_end(in, 0) > 0) return PatternExpr{path_in_expression(in)};
  if (in.at("(")) return parenthesised(in);
  if (in.at("[")) return bracketed(in);
  if (in.accept("{")) return MapLiteral{in.until("}", map_entry)};
  if (!in.at_name()) in.expected("an expression");
  if (in.accept("CASE")) return case_expression(in);
  if (at_call(in)) return call(in);
  if (!in.at("{", 1)) return Variable{in.variable()};
  if (std::optional<Expr> subquery = accept_subquery(in)) return *std::move(subquery);
  Variable subject{in.variable()};
  in.expect("{");
  return MapProjection{std::move(subject), in.until("}", map_selector)};
}

std::string dotted_name(Cursor& in) {
  std::string name = in.name("a name");
  while (in.accept(".")) name += "." + in.name("a name");
  return name;
}

}  // namespace dinkel::cypher::parsing
