// Puts the value of a parameter or a variable where it is read.

#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

void substitute(std::vector<Clause>& list, std::size_t first, const Item& definition) {
  Visitor visitor;
  if (const auto* other = definition.value.as<Variable>()) {
    visitor.name = [&, other](std::string& name, NameRole role) {
      if (is_variable(role) && name == definition.alias) name = other->name;
    };
  } else {
    visitor.expr = [&](Expr& expr) {
      const auto* variable = expr.as<Variable>();
      if (variable == nullptr || variable->name != definition.alias) return true;
      expr = definition.value;
      return false;
    };
  }
  for (std::size_t i = first; i < list.size(); ++i) walk(list[i], visitor);
}

// The names that a clause gives to values. Of a list, the first item stands for all.
std::vector<Item> definitions_of(const Clause& clause) {
  const auto first_item = [](const Expr& list, const std::string& name) {
    const auto* literal = list.as<ListLiteral>();
    if (literal == nullptr || literal->items.empty()) return std::vector<Item>{{list, name}};
    return std::vector<Item>{{literal->items.front(), name}};
  };
  if (const auto* unwind = clause.as<Unwind>()) return first_item(unwind->list, unwind->variable);
  if (const auto* foreach = clause.as<Foreach>())
    return first_item(foreach->list, foreach->variable);
  if (const auto* let = clause.as<Let>()) return let->items;
  const auto* with = clause.as<With>();
  return with != nullptr ? with->projection.items : std::vector<Item>();
}

void inline_definition(Draft& draft, std::vector<Clause>& list, std::size_t i) {
  const std::vector<Item> definitions = definitions_of(list[i]);
  for (std::size_t n = 0; n < definitions.size(); ++n) {
    const Item& definition = definitions[n];
    if (definition.alias.empty()) continue;
    if (draft.take()) {
      const auto* foreach = list[i].as<Foreach>();
      splice(list, i, 1, foreach != nullptr ? foreach->body : std::vector<Clause>());
      return substitute(list, i, definition);
    }
    Projection* projection = projection_of(list[i]);
    if (projection == nullptr || !draft.take()) continue;
    projection->items.erase(projection->items.begin() + static_cast<std::ptrdiff_t>(n));
    projection->star = true;
    std::erase_if(projection->items, [](const Item& item) { return item.alias.empty(); });
    return substitute(list, i, definition);
  }
}

}  // namespace

void inline_values(Draft& draft) {
  Query* query = draft.statement.query();
  if (query == nullptr) return;
  for (const Field& parameter : draft.statement.parameters) {
    if (!draft.take()) continue;
    return walk(*query, Visitor{.expr = [&](Expr& expr) {
      const auto* read = expr.as<Parameter>();
      if (read != nullptr && read->name == parameter.key) {
        expr = expression_of(parameter.value);
      }
      return true;
    }});
  }
  draft.each_clause_list([&](std::vector<Clause>& list) {
    for (std::size_t i = 0; i < list.size() && !draft.taken(); ++i) {
      inline_definition(draft, list, i);
    }
  });
}

}  // namespace dinkel::reduce
