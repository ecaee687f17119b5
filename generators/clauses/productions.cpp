#include "generators/clauses/productions.h"

namespace dinkel::generators {

std::span<const ClauseProduction> clause_productions() {
  using enum Feature;
  using enum ClauseProduction::Effect;
  static constexpr ClauseProduction kProductions[] = {
      {&Weights::with, kWith, kProjects, clauses::with},
      {&Weights::let, kLet, kProjects, clauses::let},
      {&Weights::filter, kFilter, kProjects, clauses::filter},
      {&Weights::paging, kStandalonePaging, kProjects, clauses::paging},
      {&Weights::match, kMatch, kReads, clauses::match},
      {&Weights::hinted_match, kMatch, kReads, clauses::hinted_match},
      {&Weights::optional_match, kOptionalMatch, kReads, clauses::optional_match},
      {&Weights::unwind, kUnwind, kReads, clauses::unwind},
      {&Weights::call_procedure, kCallProcedure, kReads, clauses::call_procedure},
      {&Weights::call_subquery, kCallSubquery, kReads, clauses::call_subquery},
      {&Weights::create, kCreate, kWrites, clauses::create},
      {&Weights::merge, kMerge, kWrites, clauses::merge},
      {&Weights::set, kSetProperty, kWrites, clauses::set},
      {&Weights::remove, kRemoveProperty, kWrites, clauses::remove},
      {&Weights::delete_entities, kDelete, kWrites, clauses::delete_entities},
      {&Weights::foreach, kForeach, kWrites, clauses::for_each},
  };
  return kProductions;
}

}  // namespace dinkel::generators
