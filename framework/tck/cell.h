#pragma once

#include <string>
#include <string_view>

#include "cypher/value.h"

namespace dinkel::tck {

// A literal, `(:L {k: 1})`, `[:T {k: 1}]` or `<(:A)-[:T]->(:B)>`, at any depth. Throws InputError.
cypher::Value read_cell(std::string_view text);

// The same text for values that the kit takes as equal: it has no ids, floats have 14 digits, and
// temporal values are strings.
std::string canonical_text(const cypher::Value& value, bool lists_unordered);

}  // namespace dinkel::tck
