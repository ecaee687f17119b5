#include "generators/variety.h"

#include <algorithm>

#include "generators/clauses/productions.h"
#include "generators/expressions/expression.h"

namespace dinkel::generators {
namespace {

constexpr int kStressedPerCase = 4;
constexpr int kStress = 5;
constexpr int kMostPercent = 70;

// WITH and the leaves are missing: no case can do without them.
std::vector<Weight> optional_productions() {
  std::vector<Weight> weights;
  for (const ClauseProduction& production : clause_productions().subspan(1))
    weights.push_back(production.weight);
  for (const ExpressionProduction& production :
       expression_productions().subspan(kLeafProductions)) {
    weights.push_back(production.weight);
  }
  return weights;
}

Weight rare_form(Chooser& choose) {
  using W = Weights;
  return choose.one_of({&W::union_branch,
                        &W::composition,
                        &W::optional_call,
                        &W::distinct,
                        &W::grouping,
                        &W::order_by,
                        &W::limit,
                        &W::zero_limit,
                        &W::reused_name,
                        &W::renamed_variable,
                        &W::merge_action,
                        &W::named_path,
                        &W::bound_relationship,
                        &W::repeated_node,
                        &W::matched_property,
                        &W::variable_length,
                        &W::quantified,
                        &W::selector,
                        &W::path_mode,
                        &W::shortest_path,
                        &W::inline_where,
                        &W::dynamic_name,
                        &W::null_value,
                        &W::edge_value,
                        &W::nullable_target,
                        &W::where,
                        &W::grouping_in_expression});
}

}  // namespace

void vary(Profile& profile, Chooser& choose) {
  const std::vector<Weight> productions = optional_productions();
  for (const Weight weight : productions) {
    if (choose.chance(&Weights::muted_production)) choose.weights.*weight = 0;
  }
  for (int i = 0; i < kStressedPerCase; ++i) {
    choose.weights.*choose.one_of(productions) *= kStress;
    int& percent = choose.weights.*rare_form(choose);
    percent = std::min(percent * kStress, kMostPercent);
  }
  profile.shows_values = choose.chance(&Weights::showing_case);
  profile.expression_depth += choose.between(-1, 2);
  // Planning time grows faster than length, and most bugs need only a few clauses.
  if (choose.chance(&Weights::short_case))
    profile.continue_probability *= profile.continue_probability * profile.continue_probability;
}

}  // namespace dinkel::generators
