#include "generators/patterns/writing.h"

#include <algorithm>

#include "generators/clauses/productions.h"
#include "generators/expressions/expression.h"
#include "generators/patterns/labels.h"

namespace dinkel::generators::clauses {
namespace {

using UpdateKind = Update::Kind;

std::optional<Binding> update_target(Draft& draft) {
  const Type type = draft.choose.one_of({kNode, kNode, kRelationship});
  const Facts readable = draft.readable();
  const Facts facts = readable | (draft.chance(&Weights::nullable_target) ? kNoFacts : kNotNull);
  const Binding* target = draft.entity(type, facts);
  if (target == nullptr) target = draft.entity(kNode, facts);
  if (target == nullptr) return std::nullopt;
  return *target;
}

Expr property_of(Draft& draft, const Binding& target, const std::string& key) {
  if (draft.chance(Feature::kDynamicProperty, &Weights::dynamic_name)) {
    return Subscript{Variable{target.name}, Literal{key}};
  }
  return Property{Variable{target.name}, key};
}

Update set_item(Draft& draft, const Binding& target) {
  const Variable variable{target.name};
  const Feature form =
      draft.choose.one_of({Feature::kSetProperty, Feature::kSetProperty, Feature::kSetLabel,
                           Feature::kSetMap, Feature::kAddMap});
  if (form == Feature::kSetLabel && draft.has(form) && target.type == kNode) {
    return {UpdateKind::kLabels, variable, {}, labels_to_write(draft, LabelExpr::Kind::kColons)};
  }
  if ((form == Feature::kSetMap || form == Feature::kAddMap) && draft.has(form) &&
      draft.has(Feature::kMapLiteral)) {
    Want map = draft.want(kMap, draft.guard(kNotNull | kStorable));
    if (draft.has(Trait::kSetTakesPlainMaps)) map.depth = 0;
    return {form == Feature::kSetMap ? UpdateKind::kReplace : UpdateKind::kAdd, variable,
            expression(draft, map)};
  }
  const Key key = draft.choose.key_to_write(draft.schema, target.table);
  Update item{UpdateKind::kProperty, property_of(draft, target, key.name),
              expression(draft, draft.want(key.type, key.facts))};
  draft.schema.add_key(key);
  return item;
}

Update remove_item(Draft& draft, const Binding& target) {
  const bool forgets = draft.chance(&Weights::forgotten_name);
  if (target.type == kNode && draft.has(Feature::kRemoveLabel) && draft.choose.percent(40)) {
    const std::string label = draft.choose.label(draft.schema);
    if (forgets) draft.schema.remove_label(label);
    return {UpdateKind::kLabels, Variable{target.name}, {}, plain_label(label)};
  }
  const std::string key = draft.choose.key_to_write(draft.schema, target.table).name;
  if (forgets && !draft.has(Trait::kTypedTables)) draft.schema.remove_key(key);
  return {UpdateKind::kProperty, property_of(draft, target, key)};
}

// Empty if there is nothing to update.
std::vector<Update> update_items(Draft& draft, Update (*item)(Draft&, const Binding&)) {
  std::vector<Update> items;
  do {
    if (const std::optional<Binding> target = update_target(draft))
      items.push_back(item(draft, *target));
  } while (draft.chance(&Weights::another_item));
  return items;
}

}  // namespace

MaybeClause create(Draft& draft) {
  Create result{.insert = draft.chance(Feature::kInsert, &Weights::insert)};
  PatternWriter writer(draft, result.insert ? WriteUse::kInsert : WriteUse::kCreate);
  do {
    result.patterns.push_back(writer.path());
  } while (draft.chance(&Weights::another_pattern));
  writer.declare_variables();
  return result;
}

MaybeClause merge(Draft& draft) {
  const double candidates = draft.schema.nodes;
  const bool patterns_allowed = draft.place.may_hold_patterns;
  if (draft.has(Trait::kNoSubqueriesInMerge)) draft.place.may_hold_patterns = false;
  PatternWriter writer(draft, WriteUse::kMerge);
  Merge result{writer.path()};
  writer.declare_variables();
  // It gives a row for every match, and the less it asks for, the more there are.
  const NodePattern& first = *result.pattern.elements.front().as<NodePattern>();
  const double selectivity = (first.labels ? 0.5 : 1) * (first.properties ? 0.3 : 1) /
                             static_cast<double>(result.pattern.elements.size());
  draft.rows *= std::max(1.0, candidates * selectivity);
  while (draft.has(Feature::kSetProperty) &&
         draft.chance(Feature::kMergeAction, &Weights::merge_action)) {
    MergeAction action{draft.choose.percent(50), update_items(draft, set_item)};
    const bool repeats = std::ranges::find(result.actions, action.on_create,
                                           &MergeAction::on_create) != result.actions.end();
    if (!action.items.empty() && !repeats) result.actions.push_back(std::move(action));
  }
  draft.place.may_hold_patterns = patterns_allowed;
  return result;
}

MaybeClause set(Draft& draft) {
  Set result{update_items(draft, set_item)};
  if (result.items.empty()) return std::nullopt;
  return result;
}

MaybeClause remove(Draft& draft) {
  Remove result{update_items(draft, remove_item)};
  if (result.items.empty()) return std::nullopt;
  return result;
}

MaybeClause delete_entities(Draft& draft) {
  if (!draft.place.may_delete) return std::nullopt;
  const bool only_variables = draft.has(Trait::kOnlyPatternsBindEntities);
  // Typed tables take DETACH for nodes alone, so there a clause deletes one kind.
  const bool one_kind = draft.has(Trait::kTypedTables);
  Delete result{.detach = !one_kind && draft.chance(Feature::kDetachDelete, &Weights::detach)};
  Type type = kNode;
  do {
    if (!one_kind || result.targets.empty()) {
      type = draft.choose.one_of(
          {kNode, kNode, kRelationship, only_variables ? kRelationship : kPath});
    }
    const Binding* found = draft.entity(type, kNoFacts);
    if (found == nullptr) continue;
    Binding target = *found;
    if (!only_variables && draft.chance(Feature::kSubscript, &Weights::computed_subject)) {
      result.targets.emplace_back(
          Subscript{expression(draft, {type.list(), kNoFacts, 1}), Literal{0}});
      target.creation = 0;
    } else {
      result.targets.emplace_back(Variable{target.name});
    }
    draft.context.note_deletion(target);
    // Deleting a node that still has relationships is an error, unless the engine detaches anyway.
    if (type != kRelationship && !draft.has(Trait::kDeleteDetaches) && !draft.choose.takes_risk()) {
      result.detach = draft.has(Feature::kDetachDelete);
    }
  } while (draft.chance(&Weights::another_item));
  if (result.targets.empty()) return std::nullopt;
  return result;
}

}  // namespace dinkel::generators::clauses
