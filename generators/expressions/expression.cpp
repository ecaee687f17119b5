#include "generators/expressions/expression.h"

#include <algorithm>

#include "generators/expressions/productions.h"
#include "generators/production.h"

namespace dinkel::generators {

std::span<const ExpressionProduction> expression_productions() {
  using namespace expressions;
  using enum Feature;
  constexpr Facts kButNull = kAllFacts & ~kNotNull;
  static constexpr ExpressionProduction kProductions[] = {
      {&Weights::variable, {}, kAllFacts, variable},
      {&Weights::literal, {}, kAllFacts, literal},
      {&Weights::parameter, kParameter, kAllFacts, parameter},
      {&Weights::property, {}, kButNull, property},
      {&Weights::stored_value, {}, kAllFacts, stored_value},
      {&Weights::known_predicate, kComparison, kButNull, known_predicate},
      {&Weights::function, kFunction, kAlive, function},
      {&Weights::aggregate, kAggregate, kAlive, aggregate},
      {&Weights::arithmetic, kArithmetic, kAllFacts, arithmetic},
      {&Weights::negation, kArithmetic, kAllFacts, negation},
      {&Weights::concatenation, kArithmetic, kAllFacts, concatenation},
      {&Weights::temporal_arithmetic, kTemporal, kAllFacts, temporal_arithmetic},
      {&Weights::component, {}, kButNull, component},
      {&Weights::conditional, kCase, kAllFacts, conditional},
      {&Weights::coalesce, kFunction, kAllFacts, coalesce},
      {&Weights::logic, kLogic, kAllFacts, logic},
      {&Weights::comparison, kComparison, kButNull, comparison},
      {&Weights::comparison_chain, kComparisonChain, kButNull, comparison_chain},
      {&Weights::null_check, kNullCheck, kAllFacts, null_check},
      {&Weights::membership, kIn, kButNull, membership},
      {&Weights::string_predicate, kStringPredicate, kButNull, string_predicate},
      {&Weights::label_predicate, kLabelPredicate, kButNull, label_predicate},
      {&Weights::type_predicate, kTypePredicate, kAllFacts, type_predicate},
      {&Weights::list_literal, {}, kAllFacts, list_literal},
      {&Weights::subscript, kSubscript, kButNull, subscript},
      {&Weights::slice, kSlice, kButNull, slice},
      {&Weights::list_comprehension, kListComprehension, kAllFacts, list_comprehension},
      {&Weights::lambda, kLambda, kButNull, lambda},
      {&Weights::quantifier, kQuantifier, kButNull, quantifier},
      {&Weights::reduce, kReduce, kButNull, reduce},
      {&Weights::all_reduce, kAllReduce, kButNull, all_reduce},
      {&Weights::map_literal, kMapLiteral, kAllFacts, map_literal},
      {&Weights::map_projection, kMapProjection, kAllFacts, map_projection},
      {&Weights::map_round_trip, kMapLiteral, kAllFacts, map_round_trip},
      {&Weights::pattern_predicate, kPatternPredicate, kButNull, pattern_predicate},
      {&Weights::pattern_predicate, kExistsFunction, kButNull, exists_function},
      {&Weights::pattern_comprehension, kPatternComprehension, kButNull, pattern_comprehension},
      {&Weights::shortest_path_value, kShortestPathValue, kButNull, shortest_path_value},
      {&Weights::exists_subquery, kExistsSubquery, kAllFacts, exists_subquery},
      {&Weights::count_subquery, kCountSubquery, kAllFacts, count_subquery},
      {&Weights::collect_subquery, kCollectSubquery, kAllFacts, collect_subquery},
      {&Weights::extended, {}, kAlive, extended},
  };
  return kProductions;
}

Expr expression(Draft& draft, Want want) {
  const bool was_due = draft.expressions_until_fault == 0;
  if (draft.expressions_until_fault >= 0) --draft.expressions_until_fault;
  if (was_due) {
    draft.has_fault = true;
    return expressions::fault(draft, want);
  }
  // A variable may have no known type; everything else is made for a chosen one.
  if (want.type == kAny && !draft.chance(&Weights::mixed_type)) {
    want.type = draft.choose.any_type(draft.context);
  }
  auto productions = expression_productions();
  if (want.type == kAny) {
    productions = productions.first(2);
  } else if (want.depth <= 0) {
    productions = productions.first(kLeafProductions);
  }
  const auto usable = [&](const ExpressionProduction& production) {
    return want.met_by(production.delivers) &&
           (!production.feature || draft.has(*production.feature));
  };
  MaybeExpr result =
      first_that_succeeds(draft.choose, productions, usable,
                          [&](const auto& chosen) { return chosen.produce(draft, want); });
  return result ? *std::move(result) : constant(draft, want);
}

Expr filter_condition(Draft& draft) {
  const Want want{kBoolean, kNoFacts, draft.choose.between(1, draft.profile.expression_depth),
                  true};
  Expr condition = expression(draft, want);
  if (!draft.has(Feature::kNullCheck) || !draft.chance(Feature::kLogic, &Weights::lenient_filter))
    return condition;
  return Binary{BinaryOp::kOr, std::move(condition),
                Unary{UnaryOp::kIsNotNull, expression(draft, {draft.choose.scalar_type()})}};
}

std::optional<Expr> maybe_where(Draft& draft) {
  if (!draft.chance(Feature::kWhere, &Weights::where)) return std::nullopt;
  return filter_condition(draft);
}

Expr call(std::string name, std::vector<Expr> arguments) {
  return FunctionCall{std::move(name), std::move(arguments)};
}

bool has_function(const Draft& draft, std::string_view name) {
  return std::ranges::find(draft.dialect.functions, name, &Function::name) !=
         draft.dialect.functions.end();
}

}  // namespace dinkel::generators
