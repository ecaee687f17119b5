#include "generators/mutation.h"

#include <algorithm>
#include <set>

#include "cypher/analysis.h"
#include "cypher/edit/terms.h"
#include "cypher/walk.h"
#include "generators/expressions/expression.h"
#include "generators/query.h"
#include "generators/setup.h"
#include "support/text.h"

namespace dinkel::generators {
namespace {

constexpr int kAttempts = 8;
constexpr int kMostMutations = 3;
constexpr std::size_t kMostStepsOfParent = 20;

bool is_ill_formed(const Script& script, const Dialect& dialect) {
  return std::ranges::any_of(analyse(script, dialect),
                             [](const Analysis& step) { return step.overall() == Formed::kIll; });
}

// So that new patterns meet the parent's data. Typed tables are the set-up's own.
void learn_names(const Script& parent, Draft& draft) {
  const ConstVisitor visitor{.name = [&](const std::string& name, NameRole role) {
    if (role == NameRole::kLabel) draft.schema.add_label(name);
    if (role == NameRole::kRelationshipType) draft.schema.add_type(name);
  }};
  for (const Statement& step : parent) {
    if (step.query() != nullptr && !draft.has(Trait::kTypedTables)) walk(*step.query(), visitor);
  }
  draft.schema.nodes += 1;
}

// One change to the last query, at a place between its outermost clauses.
class Mutation {
 public:
  Mutation(Script& script, Draft& draft)
      : draft_(draft),
        clauses_(some_branch(*script.back().query()).clauses),
        place_(draft.choose.below(clauses_.size())) {
    Analyser analyser(draft.dialect);
    for (const Statement& step : script)
      analyser.next(step, &step == &script.back() ? &notes_ : nullptr);
    draft.context.keep_only({});
    draft.place = {};
    draft.rows = 1;
    if (place_ == 0) return;
    for (const TypedName& variable : notes_.scope_after[&clauses_[place_ - 1]]) {
      const Type type = variable.type.base == Base::kNull ? kAny : variable.type;
      draft.context.declare({variable.name, type, type.is_entity() ? kAllFacts : kNoFacts, true});
    }
    draft.place.after_write = writes(clauses_[place_ - 1]);
  }

  void apply() {
    const auto at = clauses_.begin() + place_;
    switch (draft_.choose.below(3)) {
      case 0: return replace_expression();
      case 1: {
        const std::vector<Clause> more = generate_clauses(draft_);
        clauses_.insert(at, more.begin(), more.end());
        return;
      }
      default: {
        const Branch rest = generate_branch(draft_, {});
        clauses_.erase(at, clauses_.end());
        clauses_.insert(clauses_.end(), rest.clauses.begin(), rest.clauses.end());
      }
    }
  }

 private:
  Branch& some_branch(Query& query) {
    return query.branches[draft_.choose.below(query.branches.size())];
  }

  void replace_expression() {
    std::vector<std::pair<Expr*, Type>> values;
    std::set<const Expr*> fixed;
    const auto keep_paging = [&](Clause& clause) {
      const Paging* paging = cypher::edit::paging_of(clause);
      if (paging != nullptr && paging->skip) fixed.insert(&*paging->skip);
      if (paging != nullptr && paging->limit) fixed.insert(&*paging->limit);
      return true;
    };
    const auto note_value = [&](Expr& expr) {
      const auto* call = expr.as<FunctionCall>();
      if (call != nullptr && equal_ignoring_case(call->name, "exists")) {
        for (const Expr& pattern : call->arguments) fixed.insert(&pattern);
      }
      const auto noted = notes_.types.find(&expr);
      // A map may be that of a pattern, and a variable or property the target of an update.
      const bool is_free = !expr.is<MapLiteral>() && !expr.is<Variable>() && !expr.is<Property>() &&
                           !expr.is<Lambda>() && !fixed.contains(&expr);
      if (noted != notes_.types.end() && is_free) values.emplace_back(&expr, noted->second);
      return true;
    };
    walk(clauses_[place_], Visitor{.expr = note_value, .clause = keep_paging});
    if (values.empty()) return;
    const auto [expr, type] = draft_.choose.one_of(values);
    *expr = expression(draft_, draft_.want(type.base <= Base::kNull ? kAny : type));
  }

  Draft& draft_;
  std::vector<Clause>& clauses_;
  int place_;
  Notes notes_;
};

}  // namespace

bool can_be_mutated(const Script& script, const Dialect& dialect) {
  return !script.empty() && script.size() <= kMostStepsOfParent &&
         script.back().query() != nullptr && !is_ill_formed(script, dialect);
}

std::optional<Case> mutate(const Script& parent, Draft& draft) {
  Profile profile = draft.profile;
  profile.continue_probability = 0.4;
  Draft short_draft{{}, draft.dialect, profile, draft.choose};
  Script steps = generate_setup(short_draft);
  learn_names(parent, short_draft);
  steps.insert(steps.end(), parent.begin(), parent.end());
  short_draft.parameters = parent.back().parameters;

  bool changed = false;
  int left = draft.choose.between(1, kMostMutations);
  for (int attempt = 0; attempt < kAttempts && left > 0; ++attempt) {
    Script mutant = steps;
    Mutation(mutant, short_draft).apply();
    if (mutant == steps) continue;
    mutant.back().parameters = short_draft.parameters;
    const auto is_composed = [](const Branch& branch) {
      return branch.clauses.size() > 1 &&
             std::ranges::any_of(branch.clauses, [](const Clause& clause) {
               return clause.is<When>() || clause.is<Next>() || clause.is<Braces>();
             });
    };
    if (std::ranges::any_of(mutant.back().query()->branches, is_composed) ||
        is_ill_formed(mutant, draft.dialect))
      continue;
    steps = std::move(mutant);
    changed = true;
    --left;
  }
  if (!changed) return std::nullopt;
  return Case{.setup = {steps.begin(), steps.end() - 1}, .statements = {steps.back()}};
}

}  // namespace dinkel::generators
