#include "model/determinacy.h"

#include <algorithm>

#include "cypher/metrics.h"
#include "cypher/switches.h"
#include "cypher/walk.h"
#include "model/commands.h"
#include "support/text.h"

namespace dinkel::model {
namespace {

using namespace cypher;

bool is_one_of(const std::string& name, std::string_view names) {
  return contains(names, " " + lower_case(name) + " ");
}

bool opens_order(const Expr& expr) {
  const auto* call = expr.as<FunctionCall>();
  const auto* subquery = expr.as<Subquery>();
  return expr.is<PatternComprehension>() ||
         (subquery != nullptr && subquery->kind == Subquery::Kind::kCollect) ||
         (call != nullptr && is_one_of(call->name, " collect keys labels "));
}

// A dialect's table holds only deterministic functions, but some of them show an id.
bool is_stable_call(const FunctionCall& call, const Dialect& dialect, bool has_entities) {
  if (call.notation != FunctionCall::Notation::kCall ||
      is_one_of(call.name, " count coalesce exists list_transform list_filter list_reduce ")) {
    return true;
  }
  if (has_entities &&
      is_one_of(call.name, " id elementid start_id end_id tojson to_string string hash ")) {
    return false;
  }
  const auto is_called = [&](const Function& function) {
    // A deviation or a percentile does not depend on the order of the rows.
    const bool ignores_order =
        !function.aggregate || (function.result == kFloat && !is_aggregate_name(function.name));
    return ignores_order && equal_ignoring_case(function.name, call.name) &&
           function.arguments.size() == call.arguments.size();
  };
  return std::ranges::any_of(dialect.functions, is_called) ||
         std::ranges::any_of(dialect.opt_in.functions, is_called);
}

bool is_open_procedure(const Clause& clause, const Dialect& dialect) {
  const auto* call = clause.as<CallProcedure>();
  return call != nullptr &&
         std::ranges::count(dialect.specialities.determined_procedures, call->name) == 0;
}

// Of 0.0 and -0.0, or 1 and 1.0, it may pass on either.
bool picks_among_equals(const Clause& clause) {
  const auto* with = clause.as<With>();
  const auto* last = clause.as<Return>();
  if (with == nullptr && last == nullptr) return false;
  const Projection& projection = with != nullptr ? with->projection : last->projection;
  return projection.distinct ||
         std::ranges::any_of(projection.items, contains_aggregate, &Item::value);
}

}  // namespace

bool order_cannot_matter(const Query& query, const Dialect& dialect) {
  using enum Feature;
  const FeatureSet used = features_of({query});
  const FeatureSet open{kSkip, kLimit, kLoadCsv, kPathSelector, kShortestPath, kShortestPathValue};
  const FeatureSet reading{kMatch,          kOptionalMatch,  kPatternPredicate,
                           kExistsFunction, kExistsSubquery, kCountSubquery};
  if (!(used & open).empty()) return false;
  const bool reads = !(used & reading).empty();
  const bool has_entities = reads || writes(query) || used.has(kCallProcedure);
  const bool loose_hops = dialect.semantics.has(Switch::kParallelRelationshipsCollapse);

  bool stable = true;
  ConstVisitor visitor;
  visitor.expr = [&](const Expr& expr) {
    const auto* call = expr.as<FunctionCall>();
    if (opens_order(expr) || (call != nullptr && !is_stable_call(*call, dialect, has_entities)))
      stable = false;
    return stable;
  };
  visitor.clause = [&](const Clause& clause) {
    const bool is_last = &clause == &query.branches.back().clauses.back();
    if (writes(clause) && (reads || !clause.is<Create>())) stable = false;
    if (picks_among_equals(clause) && !is_last) stable = false;
    if (is_open_procedure(clause, dialect)) stable = false;
    return stable;
  };
  visitor.query = [&](const Query& part) {
    if (&part != &query && part.branches.size() > 1 && !part.branches[1].union_all) stable = false;
    return stable;
  };
  visitor.element = [&](const PatternElement& element) {
    if (reads && loose_hops && !element.is<NodePattern>()) stable = false;
    return stable;
  };
  walk(query, visitor);
  return stable;
}

bool asks_for_plan(const Statement& statement) {
  return std::ranges::any_of(statement.options, [](const std::string& option) {
    return option == "EXPLAIN" || option == "PROFILE";
  });
}

bool is_determined(const State& empty, const Script& script) {
  if (!script.empty() && asks_for_plan(script.back())) return false;
  State state = empty;
  bool follows = true;
  for (const Statement& step : script) {
    if (is_index_command(step)) continue;
    const Query* query = step.query();
    const Result result = follows ? state.execute(step) : Result{{Status::kUnsupported}};
    if (result.verdict.ok()) {
      if (!state.graph().doubts.empty() || (&step == &script.back() && !result.determined()))
        return false;
    } else if (result.verdict.status != Status::kUnsupported || is_opaque(step)) {
      return false;
    } else if (query != nullptr) {
      if (!order_cannot_matter(*query, empty.dialect())) return false;
      follows = follows && !writes(*query);
    }
  }
  return true;
}

bool follows_from_repeatable_ids(const State& empty, const Script& script) {
  if (!empty.dialect().specialities.repeatable_ids || script.empty()) return false;
  if (asks_for_plan(script.back())) return false;
  State state = empty;
  int creations = 0;
  for (const Statement& step : script) {
    const Result result = state.execute(step);
    const Query* query = step.query();
    if (!result.verdict.ok()) return false;
    if (query == nullptr) continue;
    if (&step == &script.back()) return !writes(*query) && result.doubts() == Doubt::kIds;
    const std::vector<Clause>& clauses = query->branches.front().clauses;
    const bool is_one_create = clauses.size() == 1 && clauses.front().is<Create>();
    if (writes(*query) && (!is_one_create || ++creations > 1)) return false;
  }
  return false;
}

bool has_lists_of_open_order(const Script& script) {
  bool found = false;
  for (const Statement& step : script) {
    if (step.query() == nullptr) continue;
    walk(*step.query(), ConstVisitor{.expr = [&](const Expr& expr) {
      found = found || opens_order(expr);
      return !found;
    }});
  }
  return found;
}

}  // namespace dinkel::model
