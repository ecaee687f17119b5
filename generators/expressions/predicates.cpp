#include "generators/expressions/productions.h"
#include "generators/patterns/labels.h"

namespace dinkel::generators::expressions {
namespace {

BinaryOp comparison_operator(Draft& draft) {
  using enum BinaryOp;
  return draft.choose.one_of(
      {kEqual, kNotEqual, kNotEqual, kLess, kLessEqual, kGreater, kGreaterEqual});
}

// Often the type of a stored property, so that predicates look at the graph.
Type compared_type(Draft& draft) {
  if (draft.choose.percent(40)) {
    if (const auto key = draft.choose.key_to_read(draft.schema, "", {kAny})) return key->type;
  }
  return draft.choose.any_type(draft.context);
}

}  // namespace

MaybeExpr logic(Draft& draft, const Want& want) {
  using enum BinaryOp;
  if (want.type != kBoolean) return std::nullopt;
  const Want operand{kBoolean, want.facts, want.depth - 1, want.condition};
  if (draft.choose.percent(25)) return Unary{UnaryOp::kNot, expression(draft, operand)};
  return Binary{draft.choose.one_of({kAnd, kOr, kOr, kXor}), expression(draft, operand),
                expression(draft, operand)};
}

MaybeExpr comparison(Draft& draft, const Want& want) {
  if (want.type != kBoolean) return std::nullopt;
  const Type left = compared_type(draft);
  const bool mixed = !draft.has(Trait::kStrictTypes) && draft.chance(&Weights::mixed_type);
  Type right = mixed ? kAny : left;
  if (left.is_number()) right = draft.choose.one_of({right, right, kInteger, kFloat});
  return Binary{comparison_operator(draft), expression(draft, want.operand(left)),
                expression(draft, want.operand(right))};
}

MaybeExpr comparison_chain(Draft& draft, const Want& want) {
  if (want.type != kBoolean) return std::nullopt;
  const Want operand = want.operand(draft.choose.scalar_type());
  return ComparisonChain{
      {expression(draft, operand), expression(draft, operand), expression(draft, operand)},
      {comparison_operator(draft), comparison_operator(draft)}};
}

MaybeExpr null_check(Draft& draft, const Want& want) {
  if (want.type != kBoolean) return std::nullopt;
  return Unary{draft.choose.one_of({UnaryOp::kIsNull, UnaryOp::kIsNotNull}),
               expression(draft, want.operand(compared_type(draft)))};
}

MaybeExpr membership(Draft& draft, const Want& want) {
  if (want.type != kBoolean) return std::nullopt;
  const Type type = compared_type(draft);
  return Binary{BinaryOp::kIn, expression(draft, want.operand(type)),
                expression(draft, want.operand(type.list()))};
}

MaybeExpr string_predicate(Draft& draft, const Want& want) {
  using enum BinaryOp;
  if (want.type != kBoolean) return std::nullopt;
  const Want text = want.operand(kString);
  if (draft.has(Feature::kRegexMatch) && draft.choose.percent(25)) {
    return Binary{kRegexMatch, expression(draft, text),
                  Literal{draft.choose.one_of({".*", "a.?", "(?i)A", "[a-c]+|", ""})}};
  }
  return Binary{draft.choose.one_of({kStartsWith, kEndsWith, kContains}), expression(draft, text),
                expression(draft, text)};
}

MaybeExpr label_predicate(Draft& draft, const Want& want) {
  const Binding* node = want.type == kBoolean ? draft.variable({kNode, draft.readable()}) : nullptr;
  if (node == nullptr) return std::nullopt;
  return HasLabels{Variable{node->name}, labels_to_test(draft)};
}

MaybeExpr type_predicate(Draft& draft, const Want& want) {
  if (want.type != kBoolean) return std::nullopt;
  std::string type = type_name(draft.choose.any_type(draft.context));
  if (draft.choose.percent(25)) type += " NOT NULL";
  return TypePredicate{expression(draft, want.operand(kAny)), std::move(type),
                       draft.choose.percent(30)};
}

}  // namespace dinkel::generators::expressions
