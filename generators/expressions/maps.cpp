#include <algorithm>

#include "generators/expressions/productions.h"

namespace dinkel::generators {

MapLiteral property_map(Draft& draft, const std::string& table, Facts facts, int depth) {
  MapLiteral map;
  do {
    const Key key = draft.choose.key_to_write(draft.schema, table);
    if (std::ranges::find(map.entries, key.name, &MapEntry::key) != map.entries.end()) break;
    map.entries.push_back({key.name, expression(draft, {key.type, key.facts | facts, depth})});
    draft.schema.add_key(key);
  } while (draft.chance(&Weights::another_item));
  return map;
}

namespace expressions {
namespace {

// No entity has this key and no other expression reads it, so it can hold a value of any type.
constexpr const char* kUntypedKey = "k";

}  // namespace

// Copies, since a subquery in one field's value replaces the schema.
std::vector<Key> struct_fields(const GraphSchema& schema) {
  const auto fields = std::span(schema.keys).first(std::min<std::size_t>(schema.keys.size(), 2));
  return {fields.begin(), fields.end()};
}

MaybeExpr map_literal(Draft& draft, const Want& want) {
  if (want.type != kMap) return std::nullopt;
  MapLiteral map;
  if (draft.has(Trait::kStrictTypes) && draft.has(Trait::kTypedTables)) {
    for (const Key& field : struct_fields(draft.schema)) {
      map.entries.push_back({field.name, expression(draft, want.operand(field.type, field.facts))});
    }
    return map;
  }
  if (!draft.chance(&Weights::null_value)) map = property_map(draft, "", kNoFacts, want.depth - 1);
  if (!want.needs(kStorable) && draft.chance(&Weights::another_item)) {
    map.entries.push_back({kUntypedKey, expression(draft, want.operand(kAny))});
  }
  return map;
}

MaybeExpr map_projection(Draft& draft, const Want& want) {
  using enum MapSelector::Kind;
  if (want.type != kMap) return std::nullopt;
  const Type type = draft.choose.one_of({kNode, kNode, kRelationship, kMap});
  const Binding* subject = draft.variable({type, want.facts | draft.readable()});
  if (subject == nullptr) return std::nullopt;
  MapProjection result{Variable{subject->name}};
  if (draft.chance(&Weights::star)) result.selectors.push_back({kAllProperties});
  for (MapEntry& entry : property_map(draft, "", kNoFacts, want.depth - 1).entries) {
    result.selectors.push_back(draft.choose.percent(60)
                                   ? MapSelector{kProperty, entry.key}
                                   : MapSelector{kEntry, entry.key, std::move(entry.value)});
  }
  if (!want.needs(kStorable) && draft.chance(&Weights::another_item)) {
    result.selectors.push_back({kVariable, "", variable(draft, {kAny})});
  }
  return result;
}

MaybeExpr map_round_trip(Draft& draft, const Want& want) {
  return Property{MapLiteral{{{kUntypedKey, expression(draft, want.same())}}}, kUntypedKey};
}

}  // namespace expressions
}  // namespace dinkel::generators
