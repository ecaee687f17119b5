#include <algorithm>

#include "generators/clauses/productions.h"
#include "generators/expressions/expression.h"

namespace dinkel::generators::clauses {
namespace {

// Wider scopes make statements long, not more dependent.
constexpr std::size_t kWidestScope = 8;

bool is_crowded(const Draft& draft) { return draft.rows > kCrowdedRows * draft.place.entry_rows; }

// A request for a new value that the variables in scope can meet.
Want some_value(Draft& draft) {
  Want want = draft.want(draft.choose.any_type(draft.context), draft.choose.some_facts() | kAlive);
  if (holds_entities(want.type) && draft.variable({{want.type.base}, want.facts}) == nullptr) {
    want.facts = kNoFacts;
  }
  return want;
}

Expr row_count(Draft& draft, int count) {
  if (!draft.chance(Feature::kParameter, &Weights::dynamic_name)) return Literal{count};
  std::string name = "p" + std::to_string(draft.parameters.size());
  put(draft.parameters, name, count);
  return Parameter{std::move(name)};
}

std::vector<SortKey> sort_keys(Draft& draft, bool only_variables) {
  std::vector<SortKey> keys;
  do {
    const Type type = draft.has(Trait::kStrictTypes) ? draft.choose.scalar_type() : kAny;
    const Binding* variable =
        only_variables || draft.choose.percent(50) ? draft.variable({type}) : nullptr;
    if (variable == nullptr && only_variables) break;
    Expr key = variable != nullptr ? Variable{variable->name} : expression(draft, draft.want(type));
    // To engines built on SQL, a number here is the position of a column.
    if (!key.is<Literal>() || draft.choose.takes_risk())
      keys.push_back({std::move(key), draft.choose.percent(40)});
  } while (draft.chance(&Weights::another_item));
  return keys;
}

Paging paging_for(Draft& draft, bool must_limit, bool in_with, bool distinct) {
  Paging result;
  if (draft.chance(Feature::kOrderBy, &Weights::order_by)) {
    result.order = sort_keys(draft, distinct && draft.has(Trait::kDistinctSortsByColumns));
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
      : draft_(draft), grouping_(draft.chance(Feature::kAggregate, &Weights::grouping)) {
    projection_.distinct = draft.chance(Feature::kDistinct, &Weights::distinct);
  }

  // Passes on some variables, under new names if `rename_all`.
  void pass_variables(bool rename_all) {
    const std::vector<Binding>& scope = draft_.context.variables();
    if (!rename_all && !scope.empty() && scope.size() <= kWidestScope &&
        draft_.profile.uses_context &&
        draft_.chance(Feature::kStar,
                      grouping_ ? &Weights::star_beside_aggregate : &Weights::star)) {
      projection_.star = true;
      columns_ = scope;
      return;
    }
    const Weight share = rename_all || grouping_ ? &Weights::another_item : &Weights::kept_variable;
    for (Binding& kept : draft_.choose.some_variables(draft_.context, share)) {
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
      // Over no rows, most aggregates are null.
      if (grouping_) want = {want.type, want.facts & kAlive, want.depth + 1};
      if (grouping_ && holds_entities(want.type) && !want.type.is_list())
        want.type = want.type.list();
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
    projection_.paging = paging_for(draft_, must_limit, in_with, projection_.distinct);
    With result{std::move(projection_), in_with ? maybe_where(draft_) : std::nullopt};
    draft_.context.keep_only(std::move(columns_));
    draft_.place.after_projection = true;
    draft_.place.after_write = false;
    draft_.place.after_optional_match = false;
    return result;
  }

 private:
  void add(std::string name, const Want& want, bool aggregates) {
    const Scope scope(draft_);
    draft_.place.in_item = true;
    projection_.items.push_back(
        {aggregates ? grouping_item(draft_, want) : expression(draft_, want), name});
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
  Paging result = paging_for(draft, draft.choose.percent(50), false, false);
  if (result == Paging{}) return std::nullopt;
  return result;
}

}  // namespace dinkel::generators::clauses
