#pragma once

#include "model/execution.h"

namespace dinkel::model {

// Whether a node's labels, or a relationship's type, satisfy the expression.
bool has_labels(Execution& run, Id entity, const cypher::LabelExpr& labels, const Row& row);

// The labels that CREATE, MERGE, SET or REMOVE names. Anything but a conjunction is an error.
Names labels_to_write(Execution& run, const cypher::LabelExpr& labels, const Row& row);

}  // namespace dinkel::model
