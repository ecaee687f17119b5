// Other ways to write an expression.

#include <cmath>

#include "cypher/edit/terms.h"
#include "cypher/walk.h"
#include "oracles/rewrite/rewrites.h"

namespace dinkel::oracles::rewrites {
namespace {

Expr negated(Expr expr) { return Unary{UnaryOp::kNot, std::move(expr)}; }

std::optional<Expr> identity_of(const Expr& expr) {
  using enum BinaryOp;
  if (const auto* unary = expr.as<Unary>(); unary != nullptr && unary->op == UnaryOp::kIsNull) {
    return negated(Unary{UnaryOp::kIsNotNull, unary->operand});
  }
  if (const auto* choice = expr.as<CaseExpr>(); choice != nullptr && !choice->otherwise) {
    return CaseExpr{choice->subject, choice->branches, Literal{}};
  }
  const auto* binary = expr.as<Binary>();
  if (binary == nullptr) return std::nullopt;
  const auto& [op, left, right] = *binary;
  switch (op) {
    case kAnd: return negated(Binary{kOr, negated(left), negated(right)});
    case kOr: return negated(Binary{kAnd, negated(left), negated(right)});
    case kEqual: return negated(Binary{kNotEqual, right, left});
    case kNotEqual: return negated(Binary{kEqual, right, left});
    case kLess: return Binary{kGreater, right, left};
    case kGreater: return Binary{kLess, right, left};
    case kLessEqual: return Binary{kGreaterEqual, right, left};
    case kGreaterEqual: return Binary{kLessEqual, right, left};
    case kXor:
    case kMultiply: return Binary{op, right, left};
    default: return std::nullopt;
  }
}

// Replaces the outermost expressions for which there is a replacement. Sort keys stay, where a
// number may be a column's position, and so do SKIP and LIMIT.
void replace_values(const Subject& subject,
                    const std::function<std::optional<Expr>(const Expr&)>& replacement) {
  const std::set<const Expr*> fixed = cypher::edit::fixed_expressions(subject.statement);
  std::set<const Expr*> paging;
  Visitor visitor;
  visitor.clause = [&](Clause& clause) {
    const Paging* page = cypher::edit::paging_of(clause);
    if (page == nullptr) return true;
    for (const SortKey& key : page->order) paging.insert(&key.value);
    for (const auto* count : {&page->skip, &page->limit}) {
      if (*count) paging.insert(&**count);
    }
    return true;
  };
  visitor.expr = [&](Expr& expr) {
    if (paging.contains(&expr)) return false;
    std::optional<Expr> other = fixed.contains(&expr) ? std::nullopt : replacement(expr);
    if (!other) return true;
    expr = *std::move(other);
    return false;
  };
  walk(subject.query, visitor);
}

bool is_plain_scalar(const Value& value) {
  const auto* real = value.as<double>();
  return value.as<bool>() != nullptr || value.as<std::int64_t>() != nullptr ||
         value.as<std::string>() != nullptr || (real != nullptr && std::isfinite(*real));
}

bool looks_beyond_row(const Expr& root) {
  bool found = contains_aggregate(root);
  walk(root, ConstVisitor{.expr = [&](const Expr& expr) {
         found = found || expr.is<PatternExpr>() || expr.is<PatternComprehension>() ||
                 expr.is<Subquery>();
         return !found;
       }});
  return found;
}

}  // namespace

void apply_identities(const Subject& subject) {
  if (subject.has(Feature::kLogic)) replace_values(subject, identity_of);
}

void literals_as_parameters(const Subject& subject) {
  if (!subject.has(Feature::kParameter)) return;
  const std::string prefix = subject.unused_prefix();
  Map& parameters = subject.statement.parameters;
  replace_values(subject, [&](const Expr& expr) -> std::optional<Expr> {
    const auto* literal = expr.as<Literal>();
    if (literal == nullptr || !is_plain_scalar(literal->value)) return std::nullopt;
    // A strictly typed engine gives an integer parameter the narrowest type that holds it.
    if (subject.has(Trait::kStrictTypes) && literal->value.as<std::int64_t>() != nullptr)
      return std::nullopt;
    std::string name = prefix + std::to_string(parameters.size());
    put(parameters, name, literal->value);
    return Parameter{std::move(name)};
  });
}

void fold_constants(const Subject& subject) {
  replace_values(subject, [&](const Expr& expr) -> std::optional<Expr> {
    if (expr.is<Literal>() || looks_beyond_row(expr)) return std::nullopt;
    const model::Evaluation known = subject.empty.evaluate(expr, {});
    if (!known.verdict.ok() || !known.value.exact_doubts().empty()) return std::nullopt;
    Value value = subject.empty.graph().value_of(known.value);
    if (!is_plain_scalar(value)) return std::nullopt;
    return Literal{std::move(value)};
  });
}

}  // namespace dinkel::oracles::rewrites
