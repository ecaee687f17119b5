#pragma once

#include <string>
#include <vector>

#include "cypher/statement.h"
#include "generators/want.h"

namespace dinkel::generators {

// A key keeps one type for a whole case, in entities and maps alike, so reading it is well typed.
struct Key {
  std::string name;
  Type type;
  Facts facts = kStorable;
  bool unique = false;  // under a constraint, so only the set-up writes it
  std::string table;    // where tables are typed: the only one that has it; empty for all
};

struct RelationshipType {
  std::string name;
  std::vector<Endpoints> endpoints;  // only where tables are typed

  // An empty table name stands for any.
  bool connects(const std::string& from, const std::string& to) const;
};

// The paper's graph schema: the labels, types and keys written so far, and the graph's rough size.
struct GraphSchema {
  std::vector<std::string> labels;
  std::vector<RelationshipType> types;
  std::vector<Key> keys;
  std::vector<SchemaTarget> indexes;
  int names = 0;  // how many were handed out, so that a new one is never an old one

  double nodes = 0;
  double relationships = 0;
  double degree = 0;  // of the busiest node

  void add_label(const std::string& label);
  void add_type(const std::string& type);
  void add_key(const Key& key);
  void remove_label(const std::string& label);
  void remove_key(const std::string& name);
  const Key* find_key(const std::string& name) const;
};

}  // namespace dinkel::generators
