#include <algorithm>

#include "generators/clauses/productions.h"
#include "generators/expressions/expression.h"

namespace dinkel::generators::clauses {
namespace {

// Wider scopes make statements long, not more dependent.
constexpr std::size_t kWidestScope = 8;

bool is_crowded(const Draft& draft) { return draft.rows > kCrowdedRows * draft.place.entry_rows; }

bool starts_subquery(const Draft& draft) {
  return draft.place.nesting > 0 && draft.place.after_projection;
}

// A request for a new value that the variables in scope can meet.
Want some_value(Draft& draft) {
  const Type type = draft.choose.any_type(draft.context);
  const Facts facts = draft.choose.some_facts() | kAlive;
  return draft.within_reach(draft.want(type, facts));
}

Expr row_count(Draft& draft, int count) {
  if (!draft.chance(Feature::kParameter, &Weights::dynamic_name)) return Literal{count};
  std::string name = "p" + std::to_string(draft.parameters.size());
  put(draft.parameters, name, count);
  return Parameter{std::move(name)};
}

Expr sort_expression(Draft& draft, Type type, const std::vector<Item>& items) {
  const Scope scope(draft);
  if (!draft.chance(&Weights::alias_in_sort_key)) {
    std::vector<Binding> older = draft.context.variables();
    std::erase_if(older, [&](const Binding& binding) {
      return std::ranges::find(items, binding.name, &Item::alias) != items.end();
    });
    draft.context.keep_only(std::move(older));
  }
  return expression(draft, draft.want(type));
}

std::vector<SortKey> sort_keys(Draft& draft, const Projection& projection) {
  const bool only_variables = projection.distinct && draft.has(Trait::kDistinctSortsByColumns);
  std::vector<SortKey> keys;
  do {
    const Type type = draft.has(Trait::kStrictTypes) ? draft.choose.scalar_type() : kAny;
    const Binding* variable =
        only_variables || draft.choose.percent(50) ? draft.variable({type}) : nullptr;
    if (variable == nullptr && only_variables) break;
    Expr key = variable != nullptr ? Variable{variable->name}
                                   : sort_expression(draft, type, projection.items);
    // To engines built on SQL, a number here is the position of a column.
    if (!key.is<Literal>() || draft.choose.takes_risk())
      keys.push_back({std::move(key), draft.choose.percent(40)});
  } while (draft.chance(&Weights::another_item));
  return keys;
}

Paging paging_for(Draft& draft, bool must_limit, bool in_with, const Projection& projection) {
  Paging result;
  if (draft.chance(Feature::kOrderBy, &Weights::order_by)) {
    result.order = sort_keys(draft, projection);
  }
  if (draft.chance(Feature::kSkip, &Weights::skip))
    result.skip = row_count(draft, draft.choose.between(0, 1));
  must_limit =
      must_limit || (in_with && !result.order.empty() && draft.has(Trait::kOrderNeedsPaging));
  if (draft.has(Feature::kLimit) && (must_limit || draft.chance(&Weights::limit))) {
    const int limit = draft.chance(&Weights::zero_limit) ? 0 : draft.choose.between(1, 3);
    result.limit = row_count(draft, limit);
    draft.rows = std::min(draft.rows, draft.place.entry_rows * std::max(limit, 1));
  }
  return result;
}

// Builds the items of one WITH or RETURN, and the scope that they make.
class Projector {
 public:
  explicit Projector(Draft& draft)
      : draft_(draft),
        grouping_(draft.chance(Feature::kAggregate, draft.place.in_expression
                                                        ? &Weights::grouping_in_expression
                                                        : &Weights::grouping)) {
    projection_.distinct = draft.chance(Feature::kDistinct, &Weights::distinct);
  }

  // Passes on some variables, under new names if `rename_all`.
  void pass_variables(bool rename_all) {
    const std::vector<Binding>& scope = draft_.context.variables();
    // At the start of a subquery, engines differ on whether `*` covers the outer variables.
    const bool may_star = !rename_all && !starts_subquery(draft_);
    if (may_star && !scope.empty() && scope.size() <= kWidestScope && draft_.profile.uses_context &&
        draft_.chance(Feature::kStar,
                      grouping_ ? &Weights::star_beside_aggregate : &Weights::star)) {
      projection_.star = true;
      columns_ = scope;
      return;
    }
    const Weight share = rename_all || grouping_ ? &Weights::another_item : &Weights::kept_variable;
    std::vector<Binding> passed = draft_.choose.some_variables(draft_.context, share);
    if (draft_.profile.shows_values) add_computed_variables(passed);
    for (Binding& kept : passed) {
      Item item{Variable{kept.name}};
      if (rename_all || draft_.chance(&Weights::renamed_variable)) {
        kept.name = item.alias = draft_.context.fresh_name();
      }
      projection_.items.push_back(std::move(item));
      columns_.push_back(std::move(kept));
    }
  }

  void add_new_values(bool plain, bool may_reuse_names) {
    if (!columns_.empty() && !grouping_ && !draft_.choose.percent(60)) return;
    do {
      Want want = plain ? draft_.want(draft_.choose.scalar_type()) : some_value(draft_);
      // An entity can be little else than a variable, which pass_variables() has dealt with.
      if (holds_entities(want.type) && !want.type.is_list() &&
          (grouping_ || !draft_.chance(&Weights::copied_variable))) {
        want = want.list();
        want.depth = 1;
      }
      // Over no rows, most aggregates are null.
      if (grouping_) want = {want.type, want.facts & kAlive, want.depth + 1};

      add(may_reuse_names ? maybe_reused_name() : draft_.context.fresh_name(), want, grouping_);
    } while (draft_.chance(&Weights::another_item));
  }

  void add_given(const std::vector<Binding>& columns) {
    for (const Binding& column : columns) {
      Want want = draft_.want(column.type, column.facts);
      const bool aggregates = grouping_ && want.met_by(kAlive);
      want.depth += aggregates ? 1 : 0;
      add(column.name, want, aggregates);
    }
  }

  // Also gives the WHERE of a WITH, which sees what ORDER BY sees.
  With finish(bool in_with) {
    const bool must_limit = is_crowded(draft_);
    if (grouping_ || projection_.distinct || draft_.has(Trait::kWhereSeesOnlyProjection)) {
      draft_.context.keep_only({});
    }
    for (const Binding& column : columns_) draft_.context.declare(column);
    projection_.paging = paging_for(draft_, must_limit, in_with, projection_);
    With result{std::move(projection_), in_with ? maybe_where(draft_) : std::nullopt};
    draft_.context.keep_only(std::move(columns_));
    draft_.place.after_projection = true;
    draft_.place.after_write = false;
    draft_.place.after_optional_match = false;
    return result;
  }

 private:
  // A value that is dropped can be wrong without anybody seeing it. Entities are seen in the graph.
  void add_computed_variables(std::vector<Binding>& passed) const {
    for (const Binding& variable : draft_.context.variables()) {
      if (!holds_entities(variable.type) && passed.size() < kWidestScope &&
          std::ranges::find(passed, variable.name, &Binding::name) == passed.end()) {
        passed.push_back(variable);
      }
    }
  }

  void add(std::string name, const Want& want, bool aggregates) {
    const Scope scope(draft_);
    draft_.place.in_item = true;
    Expr value = aggregates ? grouping_item(draft_, want) : expression(draft_, want);
    // Passing a variable on is pass_variables()'s job.
    // Where types are strict, a second name also costs the variable its first.
    const bool strict = draft_.has(Trait::kStrictTypes);
    const auto may_copy = [&] {
      return strict ? draft_.choose.takes_risk() : draft_.chance(&Weights::copied_variable);
    };
    for (int tries = strict ? 20 : 6; tries > 0 && value.is<Variable>() && !may_copy(); --tries) {
      value = expression(draft_, {want.type, want.facts, std::max(want.depth, 1)});
    }
    projection_.items.push_back({std::move(value), name});
    columns_.push_back({std::move(name), want.type, want.facts});
  }

  // The name of a variable that this projection drops, so that it changes its meaning here.
  // Subqueries may not shadow a variable.
  std::string maybe_reused_name() {
    const Binding* dropped = nullptr;
    if (draft_.place.nesting == 0 && draft_.chance(&Weights::reused_name)) {
      dropped = draft_.choose.variable_where(draft_.context, [&](const Binding& binding) {
        return std::ranges::find(columns_, binding.name, &Binding::name) == columns_.end();
      });
    }
    return dropped != nullptr ? dropped->name : draft_.context.fresh_name();
  }

  Draft& draft_;
  bool grouping_;
  Projection projection_;
  std::vector<Binding> columns_;
};

}  // namespace

MaybeClause with(Draft& draft) {
  Projector projector(draft);
  projector.pass_variables(false);
  projector.add_new_values(false, true);
  return projector.finish(true);
}

Clause return_clause(Draft& draft, const Ending& ending) {
  Projector projector(draft);
  if (ending.kind == Ending::kGivenColumns) {
    projector.add_given(ending.columns);
  } else {
    const bool plain = ending.kind == Ending::kPlainColumns;
    if (!plain) projector.pass_variables(ending.kind == Ending::kNewColumns);
    projector.add_new_values(plain, ending.kind == Ending::kAnyEnd);
  }
  return Return{projector.finish(false).projection};
}

MaybeClause let(Draft& draft) {
  const Want want = some_value(draft);
  Let result{{{expression(draft, want), draft.context.fresh_name()}}};
  draft.context.declare({result.items[0].alias, want.type, want.facts});
  return result;
}

MaybeClause paging(Draft& draft) {
  if (draft.place.after_projection) return std::nullopt;
  Paging result = paging_for(draft, draft.choose.percent(50), false, {});
  if (result == Paging{}) return std::nullopt;
  return result;
}

}  // namespace dinkel::generators::clauses
