// WITH and RETURN: columns, grouping, and what ORDER BY and WHERE see.

#include <set>

#include "cypher/analysis/checker.h"
#include "cypher/printer.h"

namespace dinkel::cypher::analysis {

void Checker::check(const With& with, Scope& scope) {
  const Paging& paging = with.projection.paging;
  if (has(Trait::kOrderNeedsPaging) && !paging.order.empty() && !paging.skip && !paging.limit) {
    ill(Aspect::kSyntax, "ORDER BY in WITH needs SKIP or LIMIT");
  }
  if (with.projection.star && scope.own().empty()) {
    doubt(Aspect::kSyntax, "WITH * with nothing in scope");
  }
  if (subquery_depth_ > 0 && !has(Feature::kScopedCall)) {
    doubt(Aspect::kScope, "outer variables may not outlive WITH");
  }
  project(with.projection, with.where, true, scope);
}

void Checker::check(const Paging& paging, Scope& scope) { this->paging(paging, {&scope}); }

std::vector<Output> Checker::items(const Projection& projection, bool needs_aliases,
                                   const Scope& scope, bool& aggregates) {
  if (projection.items.empty() && !projection.star) ill(Aspect::kSyntax, "nothing is projected");
  std::vector<Output> outputs;
  std::vector<Grouping> groupings(projection.items.size(), Grouping{&scope});
  for (const Item& item : projection.items) {
    Grouping& grouping = groupings[outputs.size()];
    const Type type = expr(item.value, {&scope, Place::Aggregates::kAllowed, &grouping});
    aggregates = aggregates || grouping.aggregates;

    const auto* variable = item.value.as<Variable>();
    std::string name = item.alias;
    if (name.empty()) name = variable != nullptr ? variable->name : print(item.value);
    if (item.alias.empty() && variable == nullptr && needs_aliases) {
      ill(Aspect::kScope, "needs an alias", name);
      if (notes_ != nullptr) notes_->needs_alias.insert(&item.value);
    }
    const bool passed = variable != nullptr && variable->name == name;
    if (!passed && scope.outer() != nullptr && scope.outer()->find(name) != nullptr) {
      doubt(Aspect::kSyntax, "shadows an outer variable", name);
    }
    if (projection.star && scope.find(name) != nullptr) {
      doubt(Aspect::kSyntax, "projected by * and by name", name);
    }
    // Not every engine lets ORDER BY name a column by the text of its expression.
    const bool named_by_text = item.alias.empty() && variable == nullptr;
    outputs.push_back({{name, type, table_of(item.value, scope), named_by_text}, passed});
  }
  if (aggregates) grouping_keys(projection, groupings);
  return outputs;
}

// Outside its aggregates, an item may read only `x` and `x.key` that are items themselves.
void Checker::grouping_keys(const Projection& projection, const std::vector<Grouping>& groupings) {
  std::set<std::string> keys;
  for (const Item& item : projection.items) {
    if (item.value.is<Variable>() || item.value.is<Property>()) keys.insert(print(item.value));
  }
  for (const Grouping& grouping : groupings) {
    if (!grouping.aggregates) continue;
    if (grouping.reads_from_within)
      doubt(Aspect::kSyntax, "an inner scope reads rows beside an aggregate");
    for (const Expr* read : grouping.reads) {
      const auto* property = read->as<Property>();
      if (keys.contains(print(*read))) continue;
      if (property != nullptr && keys.contains(print(property->subject))) continue;
      doubt(Aspect::kSyntax, "an implicit grouping key", print(*read));
    }
  }
}

std::vector<Output> Checker::project(const Projection& projection, const std::optional<Expr>& where,
                                     bool needs_aliases, Scope& scope) {
  const std::size_t first_read = reads_.size();
  bool aggregates = false;
  std::vector<Output> outputs = items(projection, needs_aliases, scope, aggregates);

  // After grouping, an old variable survives at most inside a repeated item.
  Scope leftovers(scope.outer());
  const bool narrowed = (aggregates || projection.distinct) && !projection.star;
  for (std::size_t i = first_read; narrowed && i < reads_.size(); ++i) {
    const Binding* old = scope.find_own(reads_[i]);
    if (old != nullptr) leftovers.put({old->name, old->type, old->table, true});
  }
  Scope projected(narrowed ? &leftovers : &scope);
  for (const Output& output : outputs) {
    const std::string& name = output.binding.name;
    if (projected.find_own(name) != nullptr) ill(Aspect::kScope, "a repeated column", name);
    const bool sorted_or_filtered = where || !projection.paging.order.empty();
    if (!output.passed && sorted_or_filtered && scope.find(name) != nullptr) {
      doubt(Aspect::kScope, "names both an old and a new variable", name);
    }
    projected.put(output.binding);
  }
  const Place after{&projected,
                    aggregates ? Place::Aggregates::kDisputed : Place::Aggregates::kForbidden};
  paging(projection.paging, after);
  for (const SortKey& key : projection.paging.order) {
    if (projection.distinct && !key.value.is<Variable>()) {
      doubt(Aspect::kScope, "after DISTINCT, only columns may be sorted");
    }
  }
  if (has(Trait::kWhereSeesOnlyProjection) && !projection.star) projected.set_outer(scope.outer());
  if (where) condition(*where, after);

  if (!projection.star) {
    projected.set_outer(scope.outer());
    scope = std::move(projected);
    return outputs;
  }
  std::vector<Output> starred;
  starred.reserve(scope.own().size() + outputs.size());
  for (const Binding& binding : scope.own()) starred.push_back({binding, true});
  for (const Output& output : outputs) scope.put(output.binding);
  starred.insert(starred.end(), outputs.begin(), outputs.end());
  return starred;
}

void Checker::paging(const Paging& paging, Place place) {
  for (const SortKey& key : paging.order) {
    const Type type = expr(key.value, place);
    if (has(Trait::kStrictTypes) && !is_plain(type)) doubt(Aspect::kTypes, "may have no order");
    if (key.value.is<Literal>()) doubt(Aspect::kSyntax, "ORDER BY a constant");
  }
  if (paging.skip) row_count(*paging.skip);
  if (paging.limit) row_count(*paging.limit);
}

void Checker::row_count(const Expr& count) {
  const Scope nothing;
  const Type type = expr(count, {&nothing});
  const auto* number = literal_of<std::int64_t>(count);
  if (const auto* parameter = count.as<Parameter>()) {
    const Value* value = find(statement_.parameters, parameter->name);
    if (value != nullptr) number = value->as<std::int64_t>();
  }
  if (number != nullptr && *number >= 0) return;
  if (number != nullptr || (type != kInteger && type != kAny && type != kNull)) {
    return ill(Aspect::kTypes, "SKIP and LIMIT take an integer from 0");
  }
  doubt(Aspect::kSyntax, "a computed SKIP or LIMIT");
}

}  // namespace dinkel::cypher::analysis
