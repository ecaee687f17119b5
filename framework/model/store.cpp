#include "model/store.h"

#include <algorithm>
#include <numeric>

#include "model/temporal/temporal.h"

namespace dinkel::model {

bool Entity::has_label(const std::string& label) const {
  return std::ranges::find(labels, label) != labels.end();
}

Entity& Store::edit(Id id) { return entities_.edit(static_cast<std::size_t>(id)); }

void Store::touch_all() {
  touched_.resize(static_cast<std::size_t>(next_id_));
  std::iota(touched_.begin(), touched_.end(), 0);
}

std::vector<Id> Store::live(bool nodes) const {
  std::vector<Id> ids;
  for (Id id = 0; id < next_id(); ++id) {
    if ((*this)[id].is_node == nodes && !(*this)[id].deleted) ids.push_back(id);
  }
  return ids;
}

Id Store::add(Entity entity) {
  const Id id = next_id_++;
  if (!entity.is_node) {
    edit(entity.source).incident.push_back(id);
    if (entity.target != entity.source) edit(entity.target).incident.push_back(id);
  }
  const Datum properties = entity.properties;
  edit(id) = std::move(entity);
  set_properties(id, properties);
  return id;
}

void Store::set_properties(Id id, const Datum& map) {
  doubts |= map.deep_doubts();
  Entries entries = map.entries();
  std::erase_if(entries, [](const auto& entry) { return entry.second.is_null(); });
  edit(id).properties = Datum::of_map(entries);
  if (touched_.empty() || touched_.back() != id) touched_.push_back(id);
}

void Store::set_label(Id id, const std::string& label, bool present) {
  std::vector<std::string>& labels = edit(id).labels;
  if (touched_.empty() || touched_.back() != id) touched_.push_back(id);
  std::erase(labels, label);
  if (present) labels.insert(std::ranges::lower_bound(labels, label), label);
}

void Store::erase(Id id) {
  if ((*this)[id].deleted) return;
  Entity& entity = edit(id);
  entity.deleted = true;
  dangling_ += entity.incident.size();
  if (entity.is_node) return;
  for (const Id end : {entity.source, entity.target}) {
    Entity& node = edit(end);
    const std::size_t erased = std::erase(node.incident, id);
    if (node.deleted) dangling_ -= erased;
  }
}

cypher::Map Store::map_value(const Datum& map) const {
  cypher::Map fields;
  for (const auto& [key, value] : map.entries()) fields.push_back({key, value_of(value)});
  return fields;
}

cypher::Node Store::node_value(Id id) const {
  return {id, (*this)[id].labels, map_value((*this)[id].properties)};
}

cypher::Relationship Store::relationship_value(Id id) const {
  const Entity& entity = (*this)[id];
  return {id, entity.labels.front(), entity.source, entity.target, map_value(entity.properties)};
}

cypher::Value Store::value_of(const Datum& datum) const {
  switch (datum.kind()) {
    case Kind::kNull: return {};
    case Kind::kBoolean: return *datum.truth();
    case Kind::kInteger: return datum.integer();
    case Kind::kFloat: return datum.number();
    case Kind::kString: return datum.text();
    case Kind::kMap: return map_value(datum);
    case Kind::kNode: return node_value(datum.id());
    case Kind::kRelationship: return relationship_value(datum.id());
    case Kind::kList: {
      cypher::List list;
      for (const Datum& item : datum.list()) list.push_back(value_of(item));
      return list;
    }
    case Kind::kForeign: return datum.foreign();
    case Kind::kPath: break;
    default: return opaque_of(datum);
  }
  cypher::Path path;
  for (const Datum& step : datum.parts()) {
    if (step.is(Kind::kNode)) {
      path.nodes.push_back(node_value(step.id()));
    } else {
      path.relationships.push_back(relationship_value(step.id()));
    }
  }
  return path;
}

cypher::Graph Store::dump() const {
  cypher::Graph graph;
  for (const Id id : nodes()) graph.nodes.push_back(node_value(id));
  for (const Id id : relationships()) graph.relationships.push_back(relationship_value(id));
  return graph;
}

}  // namespace dinkel::model
