#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace dinkel::cypher {

struct Value;
struct Field;

using Null = std::monostate;
using List = std::vector<Value>;
using Map = std::vector<Field>;  // keys are unique and sorted: add them with put()

struct Node {
  std::int64_t id = 0;
  std::vector<std::string> labels;  // sorted
  Map properties;
  bool operator==(const Node&) const;
};

struct Relationship {
  std::int64_t id = 0;
  std::string type;
  std::int64_t source = 0;
  std::int64_t target = 0;
  Map properties;
  bool operator==(const Relationship&) const;
};

struct Path {
  std::vector<Node> nodes;
  std::vector<Relationship> relationships;
  bool operator==(const Path&) const = default;
};

// A value that Dinkel carries without computing on it: temporal, spatial, vector, decimal.
struct Opaque {
  std::string type;
  std::string text;
  bool operator==(const Opaque&) const = default;
};

// What every engine returns. == is sameness, not Cypher's `=`: null equals null, NaN equals NaN,
// and 1 differs from 1.0.
struct Value {
  using Data = std::variant<Null, bool, std::int64_t, double, std::string, List, Map, Node,
                            Relationship, Path, Opaque>;
  Data data;

  Value();
  Value(bool boolean);
  Value(int integer);
  Value(std::int64_t integer);
  Value(double number);
  Value(const char* text);
  Value(std::string text);
  Value(List list);
  Value(Map map);
  Value(Node node);
  Value(Relationship relationship);
  Value(Path path);
  Value(Opaque opaque);
  // Out of line, so that the variant's machinery is compiled once.
  Value(const Value&);
  Value(Value&&) noexcept;
  Value& operator=(const Value&);
  Value& operator=(Value&&) noexcept;
  ~Value();

  bool is_null() const { return data.index() == 0; }
  template <class T>
  const T* as() const {
    return std::get_if<T>(&data);
  }
  bool operator==(const Value& other) const;
};

struct Field {
  std::string key;
  Value value;
  bool operator==(const Field&) const = default;
};

void put(Map& map, std::string key, Value value);
const Value* find(const Map& map, std::string_view key);

struct Table {
  std::vector<std::string> columns;
  std::vector<List> rows;
  bool operator==(const Table&) const = default;
};

struct Graph {
  std::vector<Node> nodes;
  std::vector<Relationship> relationships;
  bool operator==(const Graph&) const = default;
};

}  // namespace dinkel::cypher
