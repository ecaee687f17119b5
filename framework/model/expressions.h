#pragma once

#include <optional>

#include "model/execution.h"

namespace dinkel::model {

// The value carries its doubts, and the caller relies on nothing yet.
Datum evaluate(Execution& run, const cypher::Expr& expr, const Row& row);

// For a caller that goes on to look at the value, and so relies on it.
Datum operand(Execution& run, const cypher::Expr& expr, const Row& row);

// Whether a predicate is true, or absent.
bool holds(Execution& run, const cypher::Expr& predicate, const Row& row);
bool holds(Execution& run, const std::optional<cypher::Expr>& predicate, const Row& row);

// The items that UNWIND and FOREACH take from a value.
Items items_to_iterate(const Datum& value);

}  // namespace dinkel::model
