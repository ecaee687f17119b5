// Clauses that write, and what they store.

#include <algorithm>
#include <set>

#include "cypher/analysis/checker.h"

namespace dinkel::cypher::analysis {
namespace {

// A stored list holds no null, which only literals can promise.
bool is_storable_list(const Expr& value, Type type) {
  const auto* list = value.as<ListLiteral>();
  if (list == nullptr || type.depth != 1 || type.base == Base::kAny) return false;
  return std::ranges::all_of(list->items, [](const Expr& item) {
    return item.is<Literal>() && !item.as<Literal>()->value.is_null();
  });
}

}  // namespace

void Checker::check(const Create& create, Scope& scope) {
  std::vector<const PathPattern*> paths;
  paths.reserve(create.patterns.size());
  for (const PathPattern& path : create.patterns) paths.push_back(&path);
  ++creating_depth_;
  patterns(paths, create.insert ? PatternUse::kInsert : PatternUse::kCreate, scope);
  --creating_depth_;
}

void Checker::check(const Merge& merge, Scope& scope) {
  ++creating_depth_;
  ++merge_depth_;
  merging_ = true;
  patterns({&merge.pattern}, PatternUse::kMerge, scope);
  merging_ = false;
  std::set<bool> kinds;
  for (const MergeAction& action : merge.actions) {
    if (!kinds.insert(action.on_create).second) doubt(Aspect::kSyntax, "a repeated MERGE action");
    for (const Update& item : action.items) update(item, scope);
  }
  --merge_depth_;
  --creating_depth_;
}

void Checker::check(const Set& set, Scope& scope) {
  for (const Update& item : set.items) update(item, scope);
}

void Checker::check(const Remove& remove, Scope& scope) {
  for (const Update& item : remove.items) update(item, scope);
}

void Checker::check(const Delete& deletion, Scope& scope) {
  for (const Expr& target : deletion.targets) {
    const Type type = expr(target, {&scope});
    if (is_plain(type)) ill(Aspect::kTypes, "cannot be deleted", type_name(type));
    if (!type.is_entity()) doubt(Aspect::kTypes, "DELETE of what may not be an entity");
    if (!target.is<Variable>()) doubt(Aspect::kSyntax, "DELETE of an expression");
    if (has(Trait::kOnlyPatternsBindEntities) && table_of(target, scope) == nullptr) {
      doubt(Aspect::kTypes, "DELETE of what may be a computed entity");
    }
    if (deletion.detach && type != kNode && has(Trait::kTypedTables)) {
      doubt(Aspect::kTypes, "DETACH DELETE of what may not be a node");
    }
  }
}

void Checker::check(const Foreach& foreach, Scope& scope) {
  Scope local(&scope);
  declare(local, {foreach.variable, item_of(foreach.list, {&scope})});
  if (foreach.body.empty()) ill(Aspect::kSyntax, "FOREACH needs a clause");
  for (const Clause& each : foreach.body) {
    if (!is_write(each)) ill(Aspect::kSyntax, "FOREACH holds only writes");
    clause(each, local);
  }
}

void Checker::expect_entity(const Expr& target, const Scope& scope, bool node_only) {
  const Type type = expr(target, {&scope});
  if (!target.is<Variable>()) doubt(Aspect::kSyntax, "an update of an expression");
  if (type == kNode || (type == kRelationship && !node_only)) return;
  if (type == kAny || type == kNull || type == kMap) {
    return doubt(Aspect::kTypes, "an update of what may not be an entity");
  }
  ill(Aspect::kTypes, "cannot be updated in this way", type_name(type));
}

void Checker::update(const Update& update, const Scope& scope) {
  const Place place{&scope};
  if (update.kind == Update::Kind::kLabels) {
    expect_entity(update.target, scope, true);
    if (!update.labels) return;
    if (update.labels->kind == LabelExpr::Kind::kAnd) doubt(Aspect::kSyntax, "`&` in an update");
    return labels(*update.labels, place, true);
  }
  if (update.kind != Update::Kind::kProperty) {
    expect_entity(update.target, scope, false);
    if (update.value) store_map(*update.value, place, table_of(update.target, scope));
    return;
  }
  const auto* property = update.target.as<Property>();
  if (property == nullptr) {
    if (!update.target.is<Subscript>()) ill(Aspect::kSyntax, "only a property can be updated");
    doubt(Aspect::kSyntax, "a computed property key");
    expr(update.target, place);
    if (update.value) expr(*update.value, place);
    return store_.write_anything();
  }
  expect_entity(property->subject, scope, false);
  const CreateTable* table = table_of(property->subject, scope);
  const Column* target = table != nullptr ? find_column(*table, property->key) : nullptr;
  if (target != nullptr && target->primary_key) doubt(Aspect::kSyntax, "an update of a key");
  if (update.value) store(property->key, *update.value, place, table);
}

void Checker::store_map(const Expr& map, Place place, const CreateTable* table) {
  if (const auto* literal = map.as<MapLiteral>()) {
    std::set<std::string_view> keys;
    for (const MapEntry& entry : literal->entries) {
      if (!keys.insert(entry.key).second) doubt(Aspect::kSyntax, "a repeated key", entry.key);
      store(entry.key, entry.value, place, table);
    }
    return;
  }
  const Type type = expr(map, place);
  if (is_plain(type) || type.is_list()) ill(Aspect::kTypes, "not a map", type_name(type));
  doubt(Aspect::kTypes, "properties come from what may be null or hold anything");
  // Copying from an entity stores nothing new.
  if (!type.is_entity() && type != kNull) store_.write_anything();
}

void Checker::store(const std::string& key, const Expr& value, Place place,
                    const CreateTable* table) {
  const Type type = expr(value, place);
  if (has(Trait::kTypedTables)) {
    if (column(table, key) != type) doubt(Aspect::kTypes, "may not fit the column", key);
    return;
  }
  store_.write(key, type);
  if (is_plain(type) || is_temporal(type) || type == kPoint) return;
  if (type == kNull && !merging_) return;
  if (!is_storable_list(value, type)) doubt(Aspect::kTypes, "may not be storable", key);
}

}  // namespace dinkel::cypher::analysis
