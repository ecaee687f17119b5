// Dialects whose labels, types and properties are declared by tables.

#include <algorithm>

#include "cypher/analysis/checker.h"
#include "support/text.h"

namespace dinkel::cypher::analysis {
namespace {

bool connects(const CreateTable& edge, const CreateTable& from, const CreateTable& to) {
  return std::ranges::count(edge.endpoints, Endpoints{from.name, to.name}) > 0;
}

bool gives_key(const NodePattern& node, const CreateTable& table) {
  const auto key = std::ranges::find(table.columns, true, &Column::primary_key);
  if (key == table.columns.end()) return false;
  if (equal_ignoring_case(key->type, "SERIAL")) return true;
  const auto* map = node.properties ? node.properties->as<MapLiteral>() : nullptr;
  return map != nullptr && std::ranges::count(map->entries, key->name, &MapEntry::key) > 0;
}

}  // namespace

void Checker::check(const CreateTable& table) {
  doubt(Aspect::kSyntax, "column types and reserved names are not checked");
  const auto keys = std::ranges::count(table.columns, true, &Column::primary_key);
  if (table.endpoints.empty() && keys != 1) ill(Aspect::kSyntax, "needs a key", table.name);
  for (const Endpoints& ends : table.endpoints) {
    for (const std::string& end : {ends.from, ends.to}) expect_table(LabelExpr{.name = end}, false);
  }
  store_.declare(table);
}

const CreateTable* Checker::table_named(const std::optional<LabelExpr>& labels) const {
  return labels && labels->kind == LabelExpr::Kind::kName ? store_.table(labels->name) : nullptr;
}

const CreateTable* Checker::table_of(const Expr& entity, const Scope& scope) const {
  const auto* variable = entity.as<Variable>();
  const Binding* binding = variable != nullptr ? scope.find(variable->name) : nullptr;
  return binding != nullptr ? binding->table : nullptr;
}

const CreateTable* Checker::table_of(const NodePattern& node, const Scope& scope) const {
  const Binding* binding = scope.find(node.variable);
  return binding != nullptr ? binding->table : table_named(node.labels);
}

void Checker::expect_table(const std::optional<LabelExpr>& labels, bool of_relationships) {
  if (!labels || labels->kind != LabelExpr::Kind::kName) return;
  const CreateTable* table = table_named(labels);
  if (table != nullptr && table->endpoints.empty() != of_relationships) return;
  if (store_.has_unknown_tables()) return doubt(Aspect::kSyntax, "unknown table", labels->name);
  ill(Aspect::kScope, "no such table", labels->name);
}

void Checker::tables(const PathPattern& path, PatternUse use, const Scope& scope) {
  const auto node_table = [&](std::size_t i) {
    const auto* node = i < path.elements.size() ? path.elements[i].as<NodePattern>() : nullptr;
    return node != nullptr ? table_of(*node, scope) : nullptr;
  };
  for (std::size_t i = 0; i < path.elements.size(); ++i) {
    if (const auto* node = path.elements[i].as<NodePattern>()) {
      expect_table(node->labels, false);
      const CreateTable* table = node_table(i);
      if (table == nullptr || (is_written(use) && node->labels && !gives_key(*node, *table))) {
        doubt(Aspect::kTypes, "a node may lack its table or its key");
      }
    } else if (const auto* relationship = path.elements[i].as<RelationshipPattern>()) {
      expect_table(relationship->types, true);
      const CreateTable* edge = table_named(relationship->types);
      const CreateTable* from = node_table(i - 1);
      const CreateTable* to = node_table(i + 1);
      if (relationship->direction == Direction::kLeft) std::swap(from, to);
      if (edge == nullptr || from == nullptr || to == nullptr || !connects(*edge, *from, *to) ||
          relationship->length || relationship->direction == Direction::kEither) {
        doubt(Aspect::kTypes, "a relationship may not fit its tables");
      }
    }
  }
  if (is_written(use) && !path.variable.empty()) doubt(Aspect::kScope, "a named path is written");
}

Type Checker::column(const CreateTable* table, const std::string& key) {
  const Column* found = table != nullptr ? find_column(*table, key) : nullptr;
  if (found == nullptr) doubt(Aspect::kTypes, "may not be a column", key);
  const Type type = found != nullptr ? type_of_column(*found) : kAny;
  if (type == kAny) doubt(Aspect::kTypes, "the type of the column is not known", key);
  return type;
}

}  // namespace dinkel::cypher::analysis
