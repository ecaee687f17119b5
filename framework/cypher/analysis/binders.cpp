// Expressions with a scope of their own.

#include "cypher/analysis/checker.h"
#include "cypher/walk.h"

namespace dinkel::cypher::analysis {

void Checker::reads_graph(Place place) {
  if (place.grouping != nullptr) place.grouping->reads_from_within = true;
  if (creating_depth_ > 0) {
    doubt(merge_depth_ > 0 && has(Trait::kNoSubqueriesInMerge) ? Aspect::kSyntax : Aspect::kTypes,
          "a pattern or subquery inside CREATE or MERGE");
  }
  if (has(Trait::kTypedTables) && place.aggregates != Place::Aggregates::kAllowed) {
    doubt(Aspect::kScope, "a subquery may not be planned here");
  }
}

void Checker::pattern_predicate(const PathPattern& pattern, Place place) {
  reads_graph(place);
  if (pattern.elements.size() < 3) ill(Aspect::kSyntax, "a pattern needs a relationship here");
  Scope local(place.scope);
  // shortestPath() as a value may name its relationship.
  const bool predicate = pattern.selector == Selector::kNone;
  patterns({&pattern}, predicate ? PatternUse::kPredicate : PatternUse::kComprehension, local);
}

Type Checker::type(const PatternExpr& pattern, Place place) {
  doubt(Aspect::kSyntax, "a pattern where no condition is expected");
  pattern_predicate(pattern.pattern, place);
  return kAny;
}

Type Checker::type(const PatternComprehension& comprehension, Place place) {
  reads_graph(place);
  if (comprehension.pattern.elements.size() < 3) {
    ill(Aspect::kSyntax, "a pattern needs a relationship here");
  }
  Scope local(place.scope);
  patterns({&comprehension.pattern}, PatternUse::kComprehension, local);
  if (comprehension.where) condition(*comprehension.where, place.inside(local));
  return expr(comprehension.projection, place.inside(local)).list();
}

Type Checker::type(const Subquery& subquery, Place place) {
  reads_graph(place);
  const bool collects = subquery.kind == Subquery::Kind::kCollect;
  const std::vector<Branch>& branches = subquery.body.branches;
  const bool one_match = branches.size() == 1 && branches.front().clauses.size() == 1 &&
                         branches.front().clauses.front().is<Match>() &&
                         !branches.front().clauses.front().as<Match>()->optional;
  if ((!one_match || subquery.omits_match) && has(Trait::kSubqueriesOnlyMatch)) {
    ill(Aspect::kSyntax, "a subquery is one MATCH");
  }
  ++subquery_depth_;
  const Result result = query(subquery.body, Scope(place.scope),
                              {collects ? Setting::Role::kCollect : Setting::Role::kTest});
  --subquery_depth_;
  if (!collects) return subquery.kind == Subquery::Kind::kCount ? kInteger : kBoolean;
  if (result.returns && result.columns.size() != 1)
    ill(Aspect::kSyntax, "COLLECT takes one column");
  const Type item = result.columns.size() == 1 ? result.columns.front().binding.type : kAny;
  return item.list();
}

Type Checker::type(const ListComprehension& comprehension, Place place) {
  Scope local(place.scope);
  const Type item = item_of(comprehension.list, place);
  local.put({comprehension.variable, item});
  if (comprehension.where) condition(*comprehension.where, place.inside(local));
  if (comprehension.projection) return expr(*comprehension.projection, place.inside(local)).list();
  // `[x IN list]` can also be read as a list of one boolean.
  if (!comprehension.where) doubt(Aspect::kSyntax, "a comprehension without WHERE or `|`");
  return item.list();
}

Type Checker::type(const Quantifier& quantifier, Place place) {
  Scope local(place.scope);
  local.put({quantifier.variable, item_of(quantifier.list, place)});
  if (has(Trait::kStrictTypes)) doubt(Aspect::kScope, "a lambda may not see every variable");
  condition(quantifier.predicate, place.inside(local));
  return kBoolean;
}

Type Checker::type(const Reduce& reduce, Place place) {
  if (reduce.accumulator == reduce.variable)
    doubt(Aspect::kSyntax, "declared twice", reduce.variable);
  Scope local(place.scope);
  if (contains_aggregate(reduce.initial) || contains_aggregate(reduce.list)) {
    doubt(Aspect::kSyntax, "an aggregate in reduce()");
  }
  const Type initial = expr(reduce.initial, place);
  local.put({reduce.accumulator, initial});
  local.put({reduce.variable, item_of(reduce.list, place)});
  const bool steady = expr(reduce.step, place.inside(local)) == initial;
  if (!steady) {
    doubt(Aspect::kTypes, "the accumulator may change its type");
    local.put({reduce.accumulator, kAny});
  }
  if (!reduce.invariant) return steady ? initial : kAny;
  condition(*reduce.invariant, place.inside(local));
  return kBoolean;
}

Type Checker::type(const Lambda& lambda, Place place) {
  if (&lambda != lambda_argument_) ill(Aspect::kSyntax, "a lambda that is no function's argument");
  doubt(Aspect::kScope, "a lambda may not see every variable");
  Scope local(place.scope);
  for (const std::string& name : lambda.variables) local.put({name, kAny});
  expr(lambda.body, place.inside(local));
  return kAny;
}

}  // namespace dinkel::cypher::analysis
