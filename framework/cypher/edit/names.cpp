#include "cypher/edit/names.h"

#include <map>
#include <set>

#include "cypher/edit/terms.h"

namespace dinkel::cypher::edit {
namespace {

using NameVisit = std::function<void(std::string&)>;

NameKind kind_of(NameRole role) {
  if (is_variable(role)) return NameKind::kVariable;
  if (role == NameRole::kParameter) return NameKind::kParameter;
  const bool key = role == NameRole::kPropertyKey || role == NameRole::kMapKey;
  return key ? NameKind::kKey : NameKind::kLabel;
}

void visit_value_keys(Value& value, const NameVisit& visit);

// Visits the keys of this map, those inside its values, or both, and keeps it sorted.
void visit_fields(Map& map, const NameVisit& own, const NameVisit& inner) {
  Map renamed;
  for (Field& field : map) {
    if (own) own(field.key);
    if (inner) visit_value_keys(field.value, inner);
    put(renamed, std::move(field.key), std::move(field.value));
  }
  map = std::move(renamed);
}

void visit_value_keys(Value& value, const NameVisit& visit) {
  if (auto* map = std::get_if<Map>(&value.data)) visit_fields(*map, visit, visit);
  if (auto* list = std::get_if<List>(&value.data)) {
    for (Value& item : *list) visit_value_keys(item, visit);
  }
}

void visit_target(SchemaTarget& target, std::string& name, NameKind kind, const NameVisit& visit) {
  if (kind == NameKind::kIndex && !name.empty()) visit(name);
  if (kind == NameKind::kLabel) visit(target.label);
  if (kind != NameKind::kKey) return;
  for (std::string& key : target.keys) visit(key);
}

void visit_table(CreateTable& table, NameKind kind, const NameVisit& visit) {
  if (kind == NameKind::kKey) {
    for (Column& column : table.columns) visit(column.name);
  }
  if (kind != NameKind::kLabel) return;
  visit(table.name);
  for (Endpoints& ends : table.endpoints) {
    visit(ends.from);
    visit(ends.to);
  }
}

// Outputs of procedures that are yielded without an alias: renaming would only add one.
std::set<std::string> yielded_names(const Query& query) {
  std::set<std::string> names;
  walk(query, ConstVisitor{.clause = [&](const Clause& clause) {
         const auto* call = clause.as<CallProcedure>();
         if (call == nullptr) return true;
         for (const Yield& yield : call->yields) {
           if (yield.alias.empty()) names.insert(yield.column);
         }
         return true;
       }});
  return names;
}

}  // namespace

std::string canonical_name(NameKind kind, std::size_t number) {
  constexpr std::size_t kLetters = 26;
  const char first = kind == NameKind::kLabel ? 'A' : 'a';
  std::string name(1, static_cast<char>(first + number % kLetters));
  return number < kLetters ? name : name + std::to_string(number / kLetters);
}

void visit_names(Statement& statement, NameKind kind, const NameVisit& visit) {
  if (Query* query = statement.query()) {
    walk(*query, Visitor{.name = [&](std::string& name, NameRole role) {
      if (kind_of(role) == kind) visit(name);
    }});
    if (kind == NameKind::kParameter) visit_fields(statement.parameters, visit, nullptr);
    if (kind == NameKind::kKey) visit_fields(statement.parameters, nullptr, visit);
  } else if (auto* index = std::get_if<CreateIndex>(&statement.body)) {
    visit_target(index->target, index->name, kind, visit);
  } else if (auto* constraint = std::get_if<CreateConstraint>(&statement.body)) {
    visit_target(constraint->target, constraint->name, kind, visit);
  } else if (auto* table = std::get_if<CreateTable>(&statement.body)) {
    visit_table(*table, kind, visit);
  }
}

void rename_canonically(Script& script, NameKind kind) {
  std::map<std::string, std::string> renamed;
  for (Statement& statement : script) {
    if (kind == NameKind::kVariable || kind == NameKind::kParameter) renamed.clear();
    std::set<std::string> kept;
    if (kind == NameKind::kVariable && statement.query() != nullptr) {
      kept = yielded_names(*statement.query());
    }
    visit_names(statement, kind, [&](std::string& name) {
      if (kept.contains(name)) return;
      name = renamed.try_emplace(name, canonical_name(kind, renamed.size())).first->second;
    });
  }
}

std::string fresh_variable(const Query& query) {
  const std::map<std::string, int> used = variable_counts(query);
  for (std::size_t number = 0;; ++number) {
    std::string name = canonical_name(NameKind::kVariable, number);
    if (!used.contains(name)) return name;
  }
}

}  // namespace dinkel::cypher::edit
