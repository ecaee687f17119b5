#include "cypher/value.h"

#include <algorithm>
#include <cmath>

namespace dinkel::cypher {

bool Node::operator==(const Node&) const = default;
bool Relationship::operator==(const Relationship&) const = default;

Value::Value() = default;
Value::Value(bool boolean) : data(boolean) {}
Value::Value(int integer) : data(std::int64_t{integer}) {}
Value::Value(std::int64_t integer) : data(integer) {}
Value::Value(double number) : data(number) {}
Value::Value(const char* text) : data(std::string(text)) {}
Value::Value(std::string text) : data(std::move(text)) {}
Value::Value(List list) : data(std::move(list)) {}
Value::Value(Map map) : data(std::move(map)) {}
Value::Value(Node node) : data(std::move(node)) {}
Value::Value(Relationship relationship) : data(std::move(relationship)) {}
Value::Value(Path path) : data(std::move(path)) {}
Value::Value(Opaque opaque) : data(std::move(opaque)) {}
Value::Value(const Value&) = default;
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value&) = default;
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;

bool Value::operator==(const Value& other) const {
  const auto* left = as<double>();
  const auto* right = other.as<double>();
  if (left != nullptr && right != nullptr && std::isnan(*left)) return std::isnan(*right);
  return data == other.data;
}

void put(Map& map, std::string key, Value value) {
  const auto place = std::ranges::lower_bound(map, key, {}, &Field::key);
  if (place != map.end() && place->key == key) {
    place->value = std::move(value);
  } else {
    map.insert(place, Field{std::move(key), std::move(value)});
  }
}

const Value* find(const Map& map, std::string_view key) {
  const auto found = std::ranges::find(map, key, &Field::key);
  return found == map.end() ? nullptr : &found->value;
}

}  // namespace dinkel::cypher
