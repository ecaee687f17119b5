#include "generators/clauses/productions.h"
#include "generators/expressions/productions.h"
#include "generators/guide.h"
#include "generators/patterns/matching.h"
#include "generators/query.h"

namespace dinkel::generators::expressions {
namespace {

bool may_nest(const Draft& draft) {
  return draft.place.may_hold_patterns && draft.place.nesting < kDeepestNesting;
}

// Runs `produce` in a read-only scope of its own. Declines if that would be too much work.
template <class Produce>
MaybeExpr nested(Draft& draft, const Produce& produce) {
  if (!may_nest(draft)) return std::nullopt;
  Draft attempt = draft;
  MaybeExpr result;
  {
    const Scope scope(attempt);
    attempt.place = {.nesting = draft.place.nesting + 1,
                     .may_write = false,
                     .in_expression = true,
                     .entry_rows = draft.rows};
    enter_body(attempt);
    result = produce(attempt);
    if (attempt.rows > kMostRows) return std::nullopt;
  }
  if (result) static_cast<State&>(draft) = std::move(static_cast<State&>(attempt));
  return result;
}

MaybeExpr subquery(Draft& draft, Subquery::Kind kind) {
  return nested(draft, [kind](Draft& inner) -> MaybeExpr {
    const bool only_match = inner.has(Trait::kSubqueriesOnlyMatch);
    if (!only_match && inner.choose.percent(50)) {
      return Subquery{kind, generate_query(inner, {Ending::kNewColumns})};
    }
    const std::optional<Clause> match = clauses::match(inner);
    if (!match) return std::nullopt;
    const Match& body = *match->as<Match>();
    const bool omits_match =
        !only_match && body.mode == MatchMode::kNone &&
        (body.patterns[0].variable.empty() || inner.chance(&Weights::named_path));
    return Subquery{kind, Query{{Branch{{*match}}}},
                    omits_match && inner.chance(&Weights::omitted_match)};
  });
}

MaybeExpr bare_pattern(Draft& draft) {
  return nested(draft, [](Draft& inner) -> MaybeExpr {
    return PatternExpr{PatternMatcher(inner, PatternUse::kPredicate).path()};
  });
}

}  // namespace

MaybeExpr pattern_predicate(Draft& draft, const Want& want) {
  return want.condition ? bare_pattern(draft) : std::nullopt;
}

MaybeExpr exists_function(Draft& draft, const Want& want) {
  MaybeExpr pattern = want.type == kBoolean ? bare_pattern(draft) : std::nullopt;
  if (!pattern) return std::nullopt;
  return call("exists", {*std::move(pattern)});
}

MaybeExpr pattern_comprehension(Draft& draft, const Want& want) {
  if (!want.type.is_list()) return std::nullopt;
  return nested(draft, [&](Draft& inner) -> MaybeExpr {
    PatternMatcher matcher(inner, PatternUse::kComprehension);
    PathPattern pattern = matcher.path();
    matcher.declare_variables();
    return PatternComprehension{std::move(pattern), maybe_where(inner),
                                expression(inner, want.item())};
  });
}

MaybeExpr shortest_path_value(Draft& draft, const Want& want) {
  if (want.type != kPath || !draft.place.in_item) return std::nullopt;
  return nested(draft, [](Draft& inner) -> MaybeExpr {
    std::optional<PathPattern> pattern =
        PatternMatcher(inner, PatternUse::kPredicate).shortest_path(Selector::kShortestPath);
    if (!pattern) return std::nullopt;
    return PatternExpr{*std::move(pattern)};
  });
}

MaybeExpr exists_subquery(Draft& draft, const Want& want) {
  return want.type == kBoolean ? subquery(draft, Subquery::Kind::kExists) : std::nullopt;
}

MaybeExpr count_subquery(Draft& draft, const Want& want) {
  return want.type == kInteger ? subquery(draft, Subquery::Kind::kCount) : std::nullopt;
}

MaybeExpr collect_subquery(Draft& draft, const Want& want) {
  const Want item = want.item();
  if (!want.type.is_list() || (holds_entities(item.type) && item.needs(kNotNull)))
    return std::nullopt;
  return nested(draft, [&](Draft& inner) -> MaybeExpr {
    const Binding column{inner.context.fresh_name(), item.type, item.facts};
    return Subquery{Subquery::Kind::kCollect,
                    generate_query(inner, {Ending::kGivenColumns, {column}})};
  });
}

}  // namespace dinkel::generators::expressions
