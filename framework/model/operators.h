#pragma once

#include <optional>

#include "model/execution.h"

namespace dinkel::model {

// Any binary operator. It relies on what it needs of its operands.
Datum apply(Execution& run, cypher::BinaryOp op, const Datum& left, const Datum& right);

Datum negate(Execution& run, const Datum& number);
Datum subscript(Execution& run, const Datum& subject, const Datum& index);
Datum slice(Execution& run, const Datum& list, const Datum& from, const Datum& to);

// The result of a library function such as sin(), which may differ in its last digits.
Datum approximate(double number);

// For what is not continuous in a float, or magnifies its error.
double exact_number(Execution& run, const Datum& number);

}  // namespace dinkel::model
