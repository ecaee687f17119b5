#include <algorithm>

#include "generators/clauses/productions.h"
#include "generators/expressions/expression.h"
#include "generators/guide.h"
#include "generators/patterns/labels.h"
#include "generators/patterns/matching.h"

namespace dinkel::generators::clauses {
namespace {

// None if it declines.
std::vector<PathPattern> patterns_to_match(Draft& draft, PatternMatcher& matcher) {
  if (draft.chance(Feature::kPathSelector, &Weights::selector)) return {matcher.selected_path()};
  const bool all = draft.choose.percent(50);
  if (draft.chance(all ? Feature::kAllShortestPaths : Feature::kShortestPath,
                   &Weights::shortest_path)) {
    auto path = matcher.shortest_path(all ? Selector::kAllShortestPaths : Selector::kShortestPath);
    if (!path) return {};
    return {*std::move(path)};
  }
  std::vector<PathPattern> patterns;
  do {
    patterns.push_back(matcher.path());
  } while (draft.chance(&Weights::another_pattern));
  return patterns;
}

bool is_plain(const PathPattern& pattern) {
  return pattern.selector == Selector::kNone && pattern.mode == PathMode::kNone;
}

MaybeClause match_clause(Draft& draft, bool optional) {
  PatternMatcher matcher(draft, PatternUse::kMatch);
  Match result{.patterns = patterns_to_match(draft, matcher), .optional = optional};
  if (result.patterns.empty()) return std::nullopt;
  // Only the mode that keeps paths finite, whatever their bounds.
  if (std::ranges::all_of(result.patterns, is_plain) &&
      draft.chance(Feature::kMatchMode, &Weights::path_mode)) {
    result.mode = MatchMode::kDifferentRelationships;
  }
  matcher.declare_variables();
  if (draft.chance(Feature::kWhere, &Weights::where)) {
    // The filter draws on what the patterns find.
    const Scope scope(draft);
    draft.model = after_clause(draft, Match{result.patterns});
    result.where = filter_condition(draft);
  }
  if (optional) matcher.declare_variables(kAllFacts & ~kNotNull);
  return result;
}

}  // namespace

MaybeClause match(Draft& draft) {
  // On an empty graph this ends all rows, which is worth testing, but not often.
  if (draft.schema.nodes == 0 && !draft.chance(&Weights::edge_value)) return std::nullopt;
  return match_clause(draft, false);
}

MaybeClause optional_match(Draft& draft) {
  draft.place.after_optional_match = true;
  return match_clause(draft, true);
}

// A MATCH that an index can serve. Where the dialect has hints, it asks for a plan.
MaybeClause hinted_match(Draft& draft) {
  using enum BinaryOp;
  if (draft.schema.indexes.empty() || !draft.profile.uses_schema) return std::nullopt;
  const SchemaTarget index = draft.choose.one_of(draft.schema.indexes);
  const Key* found = draft.schema.find_key(index.keys.front());
  if (found == nullptr) return std::nullopt;
  const Key key = *found;
  Expr value = expression(draft, draft.want(key.type));

  const Binding indexed{draft.context.fresh_name(), index.relationship ? kRelationship : kNode,
                        kAllFacts, true};
  NodePattern start;
  RelationshipPattern hop;
  (index.relationship ? hop.variable : start.variable) = indexed.name;
  (index.relationship ? hop.types : start.labels) = plain_label(index.label);
  Match result{{PathPattern{"", {start}}}};
  const bool expands = index.relationship || draft.chance(&Weights::another_hop);
  if (expands) result.patterns[0].elements = {start, hop, NodePattern{}};
  result.where = Binary{draft.choose.one_of({kEqual, kLess, kLessEqual, kGreater, kGreaterEqual}),
                        Property{Variable{indexed.name}, key.name}, std::move(value)};
  if (draft.has(Feature::kHint)) {
    if (expands && !index.relationship && draft.choose.percent(50)) {
      result.hints.push_back({Hint::Kind::kJoin, indexed.name});
    } else if (index.keys.size() == 1 && draft.choose.percent(70)) {
      const Hint::Kind kind = draft.choose.one_of({Hint::Kind::kIndex, Hint::Kind::kIndexSeek});
      result.hints.push_back({kind, indexed.name, index.label, index.keys});
    } else {
      result.hints.push_back({Hint::Kind::kScan, indexed.name, index.label});
    }
  }
  draft.context.declare(indexed);
  draft.rows *= std::max(1.0, expands ? draft.schema.relationships : draft.schema.nodes);
  return result;
}

MaybeClause unwind(Draft& draft) {
  const Type type = draft.choose.any_type(draft.context);
  Want list = draft.within_reach(
      draft.want(type.is_list() ? type : type.list(), draft.choose.some_facts() | kAlive));
  ++list.depth;
  Unwind result{expression(draft, list), draft.context.fresh_name()};
  draft.context.declare({result.variable, list.type.item(), item_facts(list.facts)});
  draft.rows *= kListLength;
  return result;
}

MaybeClause filter(Draft& draft) { return Filter{filter_condition(draft)}; }

MaybeClause call_procedure(Draft& draft) {
  if (draft.dialect.procedures.empty()) return std::nullopt;
  const Procedure procedure = draft.choose.one_of(draft.dialect.procedures);
  CallProcedure result{procedure.name, std::vector<Expr>()};
  result.optional = draft.chance(Feature::kOptionalCall, &Weights::optional_call);
  for (const Procedure::Output& output : procedure.outputs) {
    if (!result.yields.empty() && !draft.chance(&Weights::another_item)) break;
    result.yields.push_back({output.name, draft.context.fresh_name()});
    draft.context.declare({result.yields.back().alias, output.type});
  }
  draft.rows *= std::max<double>(kListLength, draft.schema.names);
  result.where = maybe_where(draft);
  return result;
}

}  // namespace dinkel::generators::clauses
