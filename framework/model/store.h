#pragma once

#include <string>
#include <vector>

#include "cypher/value.h"
#include "model/datum.h"
#include "model/shared_array.h"

namespace dinkel::model {

struct Entity {
  bool is_node = true;
  bool deleted = false;
  std::vector<std::string> labels;  // sorted; of a relationship, its one type
  Datum properties;                 // a map without nulls
  Id source = 0;
  Id target = 0;
  std::vector<Id> incident;  // of a node: its live relationships, a loop once

  bool has_label(const std::string& label) const;
};

// The graph. A copy shares every entity until one side changes it. Ids count up from 0, and a
// deleted entity keeps its place, since rows may still refer to it.
class Store {
 public:
  const Entity& operator[](Id id) const { return *entities_.find(static_cast<std::size_t>(id)); }
  Id next_id() const { return next_id_; }
  std::vector<Id> nodes() const { return live(true); }
  std::vector<Id> relationships() const { return live(false); }

  Id add(Entity entity);
  void set_properties(Id id, const Datum& map);  // drops nulls
  void set_label(Id id, const std::string& label, bool present);
  void erase(Id id);  // a node's relationships stay, and dangle
  bool has_dangling() const { return dangling_ > 0; }

  // Those that were added, or got other labels or properties, since this was last cleared.
  const std::vector<Id>& touched() const { return touched_; }
  void touch_all();
  void clear_touched() { touched_.clear(); }

  // In the form that engines return.
  cypher::Value value_of(const Datum& datum) const;
  cypher::Graph dump() const;

  // Why another engine may hold a different graph.
  Doubts doubts;

  // Keys whose values the engine invents or converts, like a SERIAL column. They are not compared.
  std::vector<std::string> invented_keys;

 private:
  Entity& edit(Id id);
  std::vector<Id> live(bool nodes) const;
  cypher::Node node_value(Id id) const;
  cypher::Relationship relationship_value(Id id) const;
  cypher::Map map_value(const Datum& map) const;

  SharedArray<Entity> entities_;
  Id next_id_ = 0;
  std::vector<Id> touched_;
  std::size_t dangling_ = 0;  // entries of `incident` in deleted nodes
};

}  // namespace dinkel::model
