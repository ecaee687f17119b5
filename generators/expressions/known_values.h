#pragma once

#include <optional>

#include "generators/draft.h"
#include "model/state.h"

namespace dinkel::generators {

// The literal of a value that is known exactly: a boolean, a finite number, a string, or a list of
// those that is not empty.
std::optional<Expr> literal_for(const model::Datum& value);

}  // namespace dinkel::generators
