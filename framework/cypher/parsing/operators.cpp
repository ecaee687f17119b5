#include "cypher/parsing/grammar.h"

namespace dinkel::cypher::parsing {
namespace {

const BinaryOperator* accept_operator(Cursor& in, Precedence loosest,
                                      Precedence tightest = Precedence::kPostfix) {
  for (const BinaryOperator& candidate : kBinaryOperators) {
    const bool in_range = candidate.precedence >= loosest && candidate.precedence <= tightest;
    if (in_range && in.accept(candidate.spelling)) return &candidate;
  }
  return nullptr;
}

Expr prefixed(Cursor& in, Precedence loosest) {
  if (std::optional<Value> literal = accept_literal(in)) return Literal{*std::move(literal)};
  if (loosest == Precedence::kPostfix) return atom(in);
  if (in.accept("NOT")) return Unary{UnaryOp::kNot, expression_from(in, Precedence::kNot)};
  if (in.accept("-")) return Unary{UnaryOp::kMinus, expression_from(in, Precedence::kSign)};
  if (in.accept("+")) return Unary{UnaryOp::kPlus, expression_from(in, Precedence::kSign)};
  return atom(in);
}

Expr subscript(Cursor& in, Expr subject) {
  std::optional<Expr> from;
  if (!in.at("..") && !in.at(":")) {
    from = expression(in);
    if (in.accept("]")) return Subscript{std::move(subject), *std::move(from)};
  }
  if (!in.accept_any({"..", ":"})) in.expected("']' or '..'");
  Slice slice{std::move(subject), std::move(from)};
  if (!in.at("]")) slice.to = expression(in);
  in.expect("]");
  return slice;
}

// Not the colon of the slice `list[1:2]`.
bool at_labels(const Cursor& in) {
  return in.at(":") && !in.at(Token::Kind::kInteger, 1) && !in.at("-", 1) && !in.at("]", 1);
}

Expr postfix(Cursor& in, Expr subject) {
  if (in.accept(".")) return Property{std::move(subject), property_key(in)};
  if (in.accept("[")) return subscript(in, std::move(subject));
  in.expect(":");
  return HasLabels{std::move(subject), label_expression(in)};
}

Expr is_predicate(Cursor& in, Expr subject) {
  if (in.accept("::")) return TypePredicate{std::move(subject), value_type(in)};
  in.expect("IS");
  const bool negated = in.accept("NOT");
  if (in.accept("NULL")) {
    return Unary{negated ? UnaryOp::kIsNotNull : UnaryOp::kIsNull, std::move(subject)};
  }
  if (!in.accept("::") && !in.accept("TYPED")) in.expected("NULL or '::'");
  return TypePredicate{std::move(subject), value_type(in), negated};
}

Expr infix(Cursor& in, const BinaryOperator& first, Expr left) {
  constexpr Precedence kLevel = Precedence::kComparison;
  Expr right = expression_from(in, tighter(first.precedence));
  const auto* next = first.precedence == kLevel ? accept_operator(in, kLevel, kLevel) : nullptr;
  if (next == nullptr) return Binary{first.op, std::move(left), std::move(right)};
  ComparisonChain chain{.ops = {first.op}};
  chain.operands.push_back(std::move(left));
  chain.operands.push_back(std::move(right));
  for (; next != nullptr; next = accept_operator(in, kLevel, kLevel)) {
    chain.ops.push_back(next->op);
    chain.operands.push_back(expression_from(in, tighter(kLevel)));
  }
  return chain;
}

Expr climb(Cursor& in, Precedence loosest) {
  Cursor::Chain chain(in);
  Expr left = prefixed(in, loosest);
  while (true) {
    if (std::optional<Expr> suffixed = accept_suffix(in, left)) {
      chain.grow();
      left = *std::move(suffixed);
    } else if (std::optional<Expr> joined = accept_infix(in, left, loosest)) {
      chain.grow();
      left = *std::move(joined);
    } else if (in.at(".") || in.at("[") || at_labels(in)) {
      chain.grow();
      left = postfix(in, std::move(left));
    } else if (loosest <= Precedence::kPredicate && (in.at("IS") || in.at("::"))) {
      chain.grow();
      left = is_predicate(in, std::move(left));
    } else if (const BinaryOperator* found = accept_operator(in, loosest)) {
      chain.grow();
      left = infix(in, *found, std::move(left));
    } else {
      return left;
    }
  }
}

}  // namespace

Expr expression(Cursor& in) { return expression_from(in, Precedence::kOr); }

Expr expression_from(Cursor& in, Precedence loosest) {
  const Cursor::Level level(in);
  return climb(in, loosest);
}

// Parentheses are no level of the tree, so those that the printer adds cannot pass the limit.
Expr parenthesised(Cursor& in) {
  in.expect("(");
  Expr inner = climb(in, Precedence::kOr);
  in.expect(")");
  return inner;
}

std::optional<Expr> expression_after(Cursor& in, std::string_view phrase) {
  if (!in.accept(phrase)) return std::nullopt;
  return expression(in);
}

}  // namespace dinkel::cypher::parsing
