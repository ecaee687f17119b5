// Algorithm 1 of the paper: state-aware query generation.

#include "generators/clauses/mixing.h"
#include "generators/clauses/productions.h"
#include "generators/guide.h"
#include "generators/production.h"
#include "generators/query.h"

namespace dinkel::generators {
namespace {

using Effect = ClauseProduction::Effect;

struct Generated {
  Clause clause;
  State state;
};

bool is_usable(const Draft& draft, const ClauseProduction& production) {
  const bool allowed =
      production.effect == Effect::kWrites ? draft.place.may_write : draft.place.may_read;
  if (production.feature == Feature::kWith && draft.place.with_would_import) return false;
  return allowed && draft.has(production.feature);
}

bool needs_with_first(const Draft& draft, const ClauseProduction& production) {
  return (production.effect == Effect::kReads && draft.place.after_write &&
          draft.has(Trait::kWithAfterWrite)) ||
         (production.feature == Feature::kMatch && draft.place.after_optional_match &&
          draft.has(Trait::kWithAfterOptionalMatch));
}

bool explodes(const State& before, const State& after) {
  const auto size = [](const State& state) {
    return state.schema.nodes + state.schema.relationships;
  };
  // One row may always write a little, or a full graph would end all creation.
  const bool floods = size(after) > kMostEntities && size(after) > size(before) && before.rows > 1;
  return floods || (after.rows > kMostRows && after.rows > before.rows);
}

// RandInitClause: runs a production on a copy of the state, so that it can be discarded. Those with
// subclauses come back to generate_clauses(), and their Scope is the paper's CleanQC.
std::optional<Generated> draw_clause(const Draft& draft, const ClauseProduction& production) {
  Draft attempt = draft;
  ++attempt.clauses;
  std::optional<Clause> clause = production.produce(attempt);
  if (!clause || explodes(draft, attempt) || mixes_syntax(*clause, draft.dialect) ||
      !follow(attempt, *clause)) {
    return std::nullopt;
  }
  if (production.effect == Effect::kWrites) attempt.place.after_write = true;
  attempt.place.with_would_import = false;
  attempt.place.after_projection = clause->is<With>() || clause->is<Paging>();
  return Generated{*std::move(clause), std::move(static_cast<State&>(attempt))};
}

// Without a model there is one draw, as in the paper.
std::optional<Generated> init_clause(const Draft& draft, const ClauseProduction& production) {
  std::optional<Generated> result = draw_clause(draft, production);
  for (int left = draft.model ? kRedraws : 0; left > 0 && !result; --left) {
    result = draw_clause(draft, production);
  }
  return result;
}

// GenClause(qc, gs, ANY)
std::optional<Generated> generate_clause(const Draft& draft) {
  const ClauseProduction& with = clause_productions().front();
  const bool crowded = draft.rows > kCrowdedRows * draft.place.entry_rows;
  if (crowded && is_usable(draft, with)) return init_clause(draft, with);
  return first_that_succeeds(
      draft.choose, clause_productions(),
      [&](const ClauseProduction& production) { return is_usable(draft, production); },
      [&](const ClauseProduction& production) -> std::optional<Generated> {
        if (!needs_with_first(draft, production)) return init_clause(draft, production);
        return is_usable(draft, with) ? init_clause(draft, with) : std::nullopt;
      });
}

bool continues(const Draft& draft) {
  if (draft.place.nesting > 0) return draft.chance(&Weights::subquery_continues);
  return draft.choose.fraction() < draft.profile.continue_probability;
}

}  // namespace

std::vector<Clause> generate_clauses(Draft& draft) {
  std::vector<Clause> query;
  do {
    std::optional<Generated> next = generate_clause(draft);
    if (!next) break;
    query.push_back(std::move(next->clause));
    static_cast<State&>(draft) = std::move(next->state);
  } while (continues(draft) && draft.clauses < draft.profile.max_clauses);
  return query;
}

}  // namespace dinkel::generators
