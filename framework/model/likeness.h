#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "cypher/value.h"
#include "model/store.h"

namespace dinkel::model {

// Within kFloatTolerance. NaN agrees with NaN.
bool floats_agree(double left, double right);

// Whether an engine's value is one that the model's stands for.
bool is_like(const Store& graph, const Datum& expected, const cypher::Value& actual);
bool is_like(const Store& graph, Id expected, const cypher::Node& actual);
bool is_like(const Store& graph, Id expected, const cypher::Relationship& actual);

// Pairs `count` expected things with as many actual ones, and names an expected one that is left
// over. Likeness is not transitive, so sorting would not do.
using Fits = std::function<bool(std::size_t expected, std::size_t actual)>;
std::optional<std::size_t> find_unpaired(std::size_t count, const Fits& fits);

}  // namespace dinkel::model
