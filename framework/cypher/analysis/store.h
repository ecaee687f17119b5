#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "cypher/statement.h"
#include "cypher/type.h"

namespace dinkel::cypher::analysis {

// The narrowest type that holds the values of both.
Type join_types(Type left, Type right);
Type type_of_value(const Value& value);
Type type_of_column(const Column& column);
const Column* find_column(const CreateTable& table, const std::string& name);

// A boolean, a number or a string.
bool is_plain(Type type);
// A node, a relationship, a path or a map, or lists of them: what no property holds.
bool is_structure(Type type);
bool is_temporal(Type type);

// What the steps so far may have left in the graph.
class Store {
 public:
  Type property(const std::string& key) const;
  void write(const std::string& key, Type type);
  void write_anything();
  // Rises whenever property() starts to give another answer.
  int revision() const { return revision_; }

  const CreateTable* table(const std::string& name) const;
  void declare(const CreateTable& table) { tables_.emplace(table.name, table); }
  void declare_anything() { unknown_tables_ = true; }
  bool has_unknown_tables() const { return unknown_tables_; }

 private:
  std::unordered_map<std::string, Type> properties_;
  std::map<std::string, CreateTable> tables_;
  bool unknown_properties_ = false;
  bool unknown_tables_ = false;
  int revision_ = 0;
};

}  // namespace dinkel::cypher::analysis
