#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cypher/ast.h"
#include "generators/draft.h"

namespace dinkel::generators {

// An expression of the wanted type, with the wanted facts.
Expr expression(Draft& draft, Want want);

// The predicate of a WHERE or FILTER.
Expr filter_condition(Draft& draft);
std::optional<Expr> maybe_where(Draft& draft);

// An expression with no variable in it, where the type has one; else a variable or null.
Expr constant(Draft& draft, const Want& want);

// Entries for different keys that `table` has, which join the schema. `facts` go to every value.
MapLiteral property_map(Draft& draft, const std::string& table, Facts facts, int depth);

// An item of a grouping projection: aggregates of the variables, and no variable outside them.
Expr grouping_item(Draft& draft, const Want& want);

Expr call(std::string name, std::vector<Expr> arguments);
bool has_function(const Draft& draft, std::string_view name);

std::vector<int> extension_weights();  // of each production that an extension adds

using MaybeExpr = std::optional<Expr>;

struct ExpressionProduction {
  Weight weight;
  std::optional<Feature> feature;  // that it needs
  Facts delivers;                  // the facts that it can be asked for
  // Declines, before it changes anything, if it cannot have the type or lacks a variable.
  MaybeExpr (*produce)(Draft&, const Want&);
};

// The first few are the leaves, which have no operands.
std::span<const ExpressionProduction> expression_productions();
inline constexpr std::size_t kLeafProductions = 5;

}  // namespace dinkel::generators
