#pragma once

#include <optional>

#include "cypher/value.h"
#include "model/schema.h"
#include "model/store.h"

namespace dinkel::model {

// The graph that an engine has stored, as the model's. `tables` is null where labels are none.
// None if a relationship lacks an end, or a value is too large for the model.
std::optional<Store> store_of(const cypher::Graph& graph, const Schema* tables);

}  // namespace dinkel::model
