#pragma once

#include "cypher/ast.h"
#include "generators/draft.h"

namespace dinkel::generators {

LabelExpr plain_label(std::string name);

// The table that a node or relationship with these labels is in, or nothing if that is open.
std::string table_of(const std::optional<LabelExpr>& labels);

// For a node in a pattern that is matched. Engines refuse the classic `:A:B` in a clause that also
// has `&`, `|` or `!`, so a dialect with label expressions matches with those alone.
LabelExpr labels_to_match(Draft& draft);
LabelExpr labels_to_test(Draft& draft);
LabelExpr types_to_match(Draft& draft, const Endpoints& between, bool simple);

// These join the schema. `joined` is kColons, or kAnd for INSERT, which takes no dynamic names.
LabelExpr labels_to_write(Draft& draft, LabelExpr::Kind joined);
LabelExpr type_to_write(Draft& draft, const Endpoints& between, bool may_be_dynamic);

}  // namespace dinkel::generators
