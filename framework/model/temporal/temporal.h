#pragma once

// What the interpreter does with temporal values.

#include <optional>
#include <string>

#include "model/execution.h"

namespace dinkel::model {

// A computed value, as far as the dialect can hold it.
Datum temporal_result(Execution& run, Moment moment);
Datum temporal_result(Execution& run, const Span& span);

// At least one operand is temporal, and none is null or a list.
Datum temporal_arithmetic(Execution& run, cypher::BinaryOp op, const Datum& left,
                          const Datum& right);

Datum component_of(Execution& run, const Datum& value, const std::string& name);  // `value.name`

// Of two values of one kind. Zero only if they are the same.
int order_temporals(Execution& run, const Datum& left, const Datum& right, bool only_sameness);

std::string temporal_text(Execution& run, const Datum& value);  // toString()

// Engines return temporal values as their type's name and their ISO text.
cypher::Opaque opaque_of(const Datum& temporal);
std::optional<Datum> temporal_in(const cypher::Opaque& value);  // none if the model cannot read it

}  // namespace dinkel::model
