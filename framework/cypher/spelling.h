#pragma once

#include "cypher/statement.h"

namespace dinkel::cypher {

// Whether the author's text has other tokens than the printed one, apart from parentheses. The
// parser takes every engine's spellings, such as `!=`, OFFSET or a keyword as a name, so an engine
// may refuse such a text although its tree is well formed.
bool is_respelled(const Statement& statement);

}  // namespace dinkel::cypher
