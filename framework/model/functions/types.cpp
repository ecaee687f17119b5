#include <algorithm>

#include "model/functions/functions.h"
#include "support/text.h"

namespace dinkel::model {
namespace {

constexpr std::string_view kNotNull = " NOT NULL";

// The first `|` outside angle brackets.
std::size_t find_alternative(std::string_view type) {
  int depth = 0;
  for (std::size_t i = 0; i < type.size(); ++i) {
    depth += static_cast<int>(type[i] == '<') - static_cast<int>(type[i] == '>');
    if (type[i] == '|' && depth == 0) return i;
  }
  return std::string_view::npos;
}

bool has_named_type(const Datum& value, std::string_view name) {
  if (name == "ANY") return true;
  for (int kind = 0; kind <= static_cast<int>(Kind::kNull); ++kind) {
    if (name == name_of(static_cast<Kind>(kind)))
      return value.is_null() || name == name_of(value.kind());
  }
  if (name == "POINT") return value.is_null();  // the model has no such value
  unsupported("the type " + std::string(name));
}

Datum value_type(Execution& run, const Items& in) {
  const Datum& value = in[0];
  if (value.is_null()) return Datum::of_string("NULL");
  if (!value.is(Kind::kList)) return Datum::of_string(name_of(value.kind()).append(kNotNull));
  std::string item_type;
  bool nullable = false;
  for (const Datum& item : value.list()) {
    run.rely(item.doubts());
    nullable = nullable || item.is_null();
    if (item.is_null()) continue;
    if (item.is(Kind::kList) || (!item_type.empty() && item_type != name_of(item.kind()))) {
      unsupported("valueType() of a nested or mixed list");
    }
    item_type = name_of(item.kind());
  }
  if (item_type.empty()) {
    item_type = nullable ? "NULL" : "NOTHING";
  } else if (!nullable) {
    item_type += kNotNull;
  }
  return Datum::of_string("LIST<" + item_type + "> NOT NULL");
}

}  // namespace

bool has_type(Execution& run, const Datum& value, std::string_view type) {
  run.spend();
  run.rely(value.doubts());
  type = trim(type);
  if (const std::size_t bar = find_alternative(type); bar != std::string_view::npos) {
    return has_type(run, value, type.substr(0, bar)) || has_type(run, value, type.substr(bar + 1));
  }
  if (type.ends_with(kNotNull)) {
    return !value.is_null() && has_type(run, value, type.substr(0, type.size() - kNotNull.size()));
  }
  constexpr std::string_view kListOf = "LIST<";
  if (!type.starts_with(kListOf) || !type.ends_with('>')) return has_named_type(value, type);
  if (!value.is(Kind::kList)) return value.is_null();
  const std::string_view item_type = type.substr(kListOf.size(), type.size() - kListOf.size() - 1);
  return std::ranges::all_of(value.list(),
                             [&](const Datum& item) { return has_type(run, item, item_type); });
}

void add_type_functions(Builtins& table) { table["valuetype"] = {1, 1, value_type, true}; }

}  // namespace dinkel::model
