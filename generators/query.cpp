#include "generators/query.h"

#include <utility>
#include "generators/clauses/productions.h"
#include "generators/expressions/expression.h"
#include "generators/guide.h"

namespace dinkel::generators {
namespace {

bool ends_in_write(const Branch& branch) {
  if (branch.clauses.empty()) return false;
  const Clause& last = branch.clauses.back();
  return last.is<Create>() || last.is<Merge>() || last.is<Set>() || last.is<Remove>() ||
         last.is<Delete>() || last.is<Foreach>();
}

// A branch has to end somehow, so the last draw stands. The whole statement is checked later.
Clause last_clause(Draft& draft, const Ending& ending) {
  const State start = static_cast<const State&>(draft);
  for (int left = 2 * kRedraws;; --left) {
    Clause clause = ending.kind == Ending::kNoColumns ? *clauses::create(draft)
                                                      : clauses::return_clause(draft, ending);
    if (follow(draft, clause) || left == 0) return clause;
    static_cast<State&>(draft) = start;
  }
}

// The branches of a UNION or WHEN: each starts from the same variables, and ends as the first did.
class Alternatives {
 public:
  Alternatives(Draft& draft, Ending ending)
      : draft_(draft),
        start_(draft.context.variables()),
        place_(draft.place),
        model_(draft.model),
        rows_in_(draft.rows),
        ending_(std::move(ending)) {
    if (ending_.kind == Ending::kAnyEnd || ending_.kind == Ending::kNewColumns) {
      ending_.kind = draft.has(Trait::kStrictTypes) ? Ending::kPlainColumns : Ending::kNewColumns;
    }
  }

  // Only one branch of a WHEN runs, so each starts from the same graph too.
  void rewind(bool graph_too = false) {
    draft_.model = graph_too ? model_ : with_rows_of(model_, draft_.model);
    draft_.context.keep_only(start_);
    draft_.place = place_;
    draft_.rows = rows_in_;
  }

  Branch next(bool may_be_braced) {
    rewind();
    const bool braced = may_be_braced && draft_.place.may_compose &&
                        draft_.chance(Feature::kBraces, &Weights::braces);
    const bool was_in_braces = std::exchange(draft_.in_braces, draft_.in_braces || braced);
    Branch branch = braced ? Branch{{Braces{generate_query(draft_, ending_)}}}
                           : generate_branch(draft_, ending_);
    draft_.in_braces = was_in_braces;
    rows_out_ += draft_.rows;
    if (ending_.kind != Ending::kNoColumns) {
      ending_ = {Ending::kGivenColumns, draft_.context.variables()};
      // Another branch may have no such entity and give null, or delete this one.
      for (Binding& column : ending_.columns) {
        if (!holds_entities(column.type)) continue;
        column = {column.name, column.type, place_.may_write ? kNoFacts : column.facts & kAlive};
      }
    }
    draft_.context.keep_only(ending_.columns);
    draft_.rows = rows_out_;
    return branch;
  }

 private:
  Draft& draft_;
  std::vector<Binding> start_;
  Place place_;
  Model model_;
  double rows_in_;
  double rows_out_ = 0;
  Ending ending_;
};

Query union_query(Draft& draft, const Ending& ending, const std::vector<Clause>& prologue) {
  Query query;
  const auto add = [&](Branch branch) {
    branch.clauses.insert(branch.clauses.begin(), prologue.begin(), prologue.end());
    query.branches.push_back(std::move(branch));
  };
  const bool may_unite = ending.kind != Ending::kNoColumns || !draft.has(Trait::kUnionNeedsReturn);
  if (!may_unite || !draft.chance(Feature::kUnion, &Weights::union_branch)) {
    add(generate_branch(draft, ending));
    return query;
  }
  Alternatives alternatives(draft, ending);
  const bool all = draft.choose.percent(50);
  do {
    add(alternatives.next(prologue.empty()));
    query.branches.back().union_all = all && query.branches.size() > 1;
  } while (query.branches.size() < 2 || draft.chance(&Weights::union_branch));
  return query;
}

Query when_query(Draft& draft, const Ending& ending) {
  Alternatives alternatives(draft, ending);
  When when;
  do {
    alternatives.rewind(true);
    when.branches.push_back({filter_condition(draft), Query{{alternatives.next(true)}}});
  } while (draft.chance(&Weights::another_item));
  if (draft.choose.percent(70)) {
    alternatives.rewind(true);
    when.branches.push_back({{}, Query{{alternatives.next(true)}}});
  }
  return Query{{Branch{{std::move(when)}}}};
}

Query next_query(Draft& draft, const Ending& ending) {
  Next next;
  do {
    const Model start = draft.model;
    next.stages.push_back(union_query(draft, {Ending::kNewColumns}, {}));
    draft.model = after_stage(draft, start, next.stages.back());
  } while (draft.chance(&Weights::another_item));
  const bool conditional = draft.chance(Feature::kWhen, &Weights::composition);
  next.stages.push_back(conditional ? when_query(draft, ending) : union_query(draft, ending, {}));
  return Query{{Branch{{std::move(next)}}}};
}

}  // namespace

Branch generate_branch(Draft& draft, const Ending& ending) {
  const bool only_returns = draft.place.nesting > 0 && ending.kind != Ending::kNoColumns &&
                            draft.chance(&Weights::another_item);
  Branch branch{only_returns ? std::vector<Clause>() : generate_clauses(draft)};
  const bool is_free = ending.kind == Ending::kAnyEnd;
  const bool no_columns = ending.kind == Ending::kNoColumns;
  const bool may_end_silently = is_free && !draft.profile.shows_values;
  if (ends_in_write(branch) &&
      (no_columns || (may_end_silently && !draft.chance(&Weights::returns_after_write)))) {
    return branch;
  }
  ++draft.clauses;
  if ((may_end_silently || no_columns) && draft.chance(Feature::kFinish, &Weights::finish)) {
    branch.clauses.emplace_back(Finish{});
  } else {
    branch.clauses.push_back(last_clause(draft, ending));
  }
  return branch;
}

Query generate_query(Draft& draft, const Ending& ending, const std::vector<Clause>& prologue) {
  if (draft.place.may_compose && !draft.in_braces && prologue.empty() &&
      draft.chance(&Weights::composition)) {
    if (draft.has(Feature::kNext) && draft.choose.percent(60)) return next_query(draft, ending);
    if (draft.has(Feature::kWhen)) return when_query(draft, ending);
  }
  return union_query(draft, ending, prologue);
}

}  // namespace dinkel::generators
