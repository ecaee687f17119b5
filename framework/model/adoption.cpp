#include "model/adoption.h"

#include <cmath>
#include <unordered_map>

#include "model/temporal/temporal.h"

namespace dinkel::model {
namespace {

// An engine may send a float with only 15 digits.
constexpr double kTransferError = 1e-14;

Datum stored_value(const cypher::Value& value) {
  if (const auto* number = value.as<double>())
    return Datum::of_float(*number,
                           std::isfinite(*number) ? std::abs(*number) * kTransferError : 0);
  if (const auto* opaque = value.as<cypher::Opaque>())
    return temporal_in(*opaque).value_or(Datum::of_foreign(value));
  if (const auto* list = value.as<cypher::List>()) {
    Items items;
    for (const cypher::Value& item : *list) items.push_back(stored_value(item));
    const Datum whole = Datum::of_list(std::move(items));
    return has_foreign_part(whole) ? Datum::of_foreign(value) : whole;
  }
  const bool plain = value.as<bool>() != nullptr || value.as<std::int64_t>() != nullptr ||
                     value.as<std::string>() != nullptr;
  return plain ? Datum::from(value) : Datum::of_foreign(value);
}

Entity with_properties(Entity entity, const cypher::Map& properties, const Schema* tables) {
  Entries entries;
  for (const auto& [key, value] : properties) {
    const Datum datum = stored_value(value);
    const bool known = tables == nullptr || (entity.labels.size() == 1 &&
                                             tables->keeps_value(entity.labels[0], key, datum));
    entries.emplace_back(key, known ? datum : Datum::of_foreign(value));
  }
  entity.properties = Datum::of_map(entries);
  return entity;
}

}  // namespace

std::optional<Store> store_of(const cypher::Graph& graph, const Schema* tables) {
  try {
    Store store;
    std::unordered_map<std::int64_t, Id> ids;
    for (const cypher::Node& node : graph.nodes)
      ids[node.id] = store.add(with_properties({.labels = node.labels}, node.properties, tables));
    for (const cypher::Relationship& hop : graph.relationships) {
      if (!ids.contains(hop.source) || !ids.contains(hop.target)) return std::nullopt;
      store.add(with_properties({.is_node = false,
                                 .labels = {hop.type},
                                 .source = ids[hop.source],
                                 .target = ids[hop.target]},
                                hop.properties, tables));
    }
    return store;
  } catch (const Stop&) {
    return std::nullopt;
  }
}

}  // namespace dinkel::model
