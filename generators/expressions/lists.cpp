#include "generators/expressions/productions.h"

namespace dinkel::generators::expressions {
namespace {

// A list to go over, of any type.
Want some_list(Draft& draft, const Want& want) {
  const Type type = draft.choose.any_type(draft.context);
  return draft.within_reach(want.operand(type.is_list() ? type : type.list(),
                                         (draft.choose.some_facts() & kModest) | kAlive));
}

// Where types are strict, positions count from 1 and one out of range is an error.
Expr position(Draft& draft, const Want& want) {
  if (draft.has(Trait::kStrictTypes) && !draft.choose.takes_risk()) {
    return Literal{draft.choose.one_of({1, -1})};
  }
  if (draft.choose.percent(55)) return Literal{draft.choose.between(-2, 2)};
  return expression(draft, want.operand(kInteger, draft.overflow_safe()));
}

}  // namespace

MaybeExpr list_literal(Draft& draft, const Want& want) {
  if (!want.type.is_list()) return std::nullopt;
  ListLiteral list;
  const bool lacks_items =
      holds_entities(want.type) && want.type.depth == 1 && draft.variable(want.item()) == nullptr;
  if (lacks_items && draft.has(Trait::kStrictTypes)) return std::nullopt;
  const bool may_be_empty = !draft.has(Trait::kStrictTypes) && draft.chance(&Weights::edge_value);
  const int length = lacks_items ? 0 : draft.choose.between(may_be_empty ? 0 : 1, 3);
  list.items.reserve(length);
  for (int i = 0; i < length; ++i) list.items.push_back(expression(draft, want.item()));
  return list;
}

MaybeExpr subscript(Draft& draft, const Want& want) {
  if (want.type.depth > 1) return std::nullopt;
  return Subscript{expression(draft, want.list()), position(draft, want)};
}

MaybeExpr slice(Draft& draft, const Want& want) {
  if (!want.type.is_list()) return std::nullopt;
  Slice result{expression(draft, want.same())};
  if (draft.choose.percent(70)) result.from = position(draft, want);
  if (!result.from || draft.choose.percent(60)) result.to = position(draft, want);
  return result;
}

MaybeExpr list_comprehension(Draft& draft, const Want& want) {
  if (!want.type.is_list() || !draft.place.may_hold_binders) return std::nullopt;
  const bool projects = draft.choose.percent(70);
  Want source = projects ? some_list(draft, want) : want.same();
  source.facts |= want.facts & kNotNull;
  ListComprehension result{"", expression(draft, source)};
  Scope scope(draft);
  result.variable = scope.declare_item_of(source);
  if (!projects || draft.choose.percent(40))
    result.where = expression(draft, want.condition_operand());
  if (projects) result.projection = expression(draft, want.item());
  return result;
}

MaybeExpr lambda(Draft& draft, const Want& want) {
  if (!want.type.is_list()) return std::nullopt;
  const bool transforms = draft.choose.percent(60);
  const Want source = transforms ? some_list(draft, want) : want.same();
  Expr list = expression(draft, source);
  Scope scope(draft);
  Lambda function{{scope.declare_item_of(source)},
                  expression(draft, transforms ? want.item() : want.operand(kBoolean))};
  return call(transforms ? "list_transform" : "list_filter",
              {std::move(list), std::move(function)});
}

MaybeExpr quantifier(Draft& draft, const Want& want) {
  using enum Quantifier::Kind;
  if (want.type != kBoolean || !draft.place.may_hold_binders) return std::nullopt;
  const Want source = some_list(draft, want);
  Expr list = expression(draft, source);
  Scope scope(draft);
  return Quantifier{draft.choose.one_of({kAll, Quantifier::Kind::kAny, kNone, kSingle}),
                    scope.declare_item_of(source), std::move(list),
                    expression(draft, want.condition_operand())};
}

namespace {

Reduce fold(Draft& draft, const Want& want, bool with_invariant) {
  const Want source = some_list(draft, want);
  const bool adds = draft.has(Feature::kArithmetic) &&
                    (want.type.is_number() || want.type == kString || want.type.is_list());
  const Want value = want.operand(want.type, want.facts | (adds ? kModest | kNotNull : kNoFacts));
  Reduce result{draft.context.fresh_name(), expression(draft, value), "", expression(draft, source),
                Literal{}};
  Scope scope(draft);
  result.variable = scope.declare_item_of(source);
  if (draft.has(Trait::kNoSubqueriesInReduce)) {
    draft.place.may_hold_binders = draft.place.may_hold_patterns = false;
  }
  const Binding accumulator{result.accumulator, want.type, value.facts};
  // A step that could add the accumulator to itself would double it with every item.
  if (adds)
    result.step = Binary{BinaryOp::kAdd, Variable{accumulator.name}, expression(draft, value)};
  draft.context.declare(accumulator);
  if (!adds) result.step = expression(draft, value);
  if (with_invariant) result.invariant = expression(draft, want.operand(kBoolean));
  return result;
}

}  // namespace

MaybeExpr reduce(Draft& draft, const Want& want) {
  if (!draft.place.may_hold_binders) return std::nullopt;
  return fold(draft, want, false);
}

MaybeExpr all_reduce(Draft& draft, const Want& want) {
  if (want.type != kBoolean) return std::nullopt;
  return fold(draft, {draft.choose.scalar_type(), kNoFacts, want.depth}, true);
}

}  // namespace dinkel::generators::expressions
