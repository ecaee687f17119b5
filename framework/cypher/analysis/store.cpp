#include "cypher/analysis/store.h"

#include <algorithm>

#include "support/text.h"

namespace dinkel::cypher::analysis {

bool is_plain(Type type) { return type == kBoolean || type == kString || type.is_number(); }

bool is_structure(Type type) { return type.base >= Base::kMap && type.base <= Base::kPath; }

bool is_temporal(Type type) {
  return !type.is_list() && type.base >= Base::kDate && type.base <= Base::kDuration;
}

Type join_types(Type left, Type right) {
  if (left == right) return left;
  // A null may be a missing property, whose static type does not merge with a structure.
  const auto absorbs = [](Type wide, Type null) {
    return null.base == Base::kNull && null.depth <= wide.depth && !is_structure(wide);
  };
  if (absorbs(left, right)) return left;
  if (absorbs(right, left)) return right;
  return {Base::kAny, std::min(left.depth, right.depth)};
}

Type type_of_value(const Value& value) {
  if (value.is_null()) return kNull;
  if (value.as<bool>() != nullptr) return kBoolean;
  if (value.as<std::int64_t>() != nullptr) return kInteger;
  if (value.as<double>() != nullptr) return kFloat;
  if (value.as<std::string>() != nullptr) return kString;
  if (value.as<Map>() != nullptr) return kMap;
  const List* list = value.as<List>();
  if (list == nullptr) return kAny;
  Type item = list->empty() ? kNull : type_of_value(list->front());
  for (std::size_t i = 1; i < list->size(); ++i) item = join_types(item, type_of_value((*list)[i]));
  return item.list();
}

Type type_of_column(const Column& column) {
  const std::string name = lower_case(column.type);
  if (name == "int64") return kInteger;
  if (name == "double") return kFloat;
  if (name == "string") return kString;
  return name == "boolean" || name == "bool" ? kBoolean : kAny;
}

const Column* find_column(const CreateTable& table, const std::string& name) {
  for (const Column& column : table.columns) {
    if (equal_ignoring_case(column.name, name)) return &column;
  }
  return nullptr;
}

Type Store::property(const std::string& key) const {
  if (unknown_properties_) return kAny;
  const auto found = properties_.find(key);
  return found == properties_.end() ? kNull : found->second;
}

void Store::write(const std::string& key, Type type) {
  const Type before = property(key);
  const Type after = join_types(before, type);
  if (after == before) return;
  properties_[key] = after;
  ++revision_;
}

void Store::write_anything() {
  if (!unknown_properties_) ++revision_;
  unknown_properties_ = true;
}

const CreateTable* Store::table(const std::string& name) const {
  const auto found = tables_.find(name);
  return found == tables_.end() ? nullptr : &found->second;
}

}  // namespace dinkel::cypher::analysis
