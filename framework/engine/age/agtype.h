#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cypher/value.h"

namespace dinkel::engine::age {

// AGE's text form: JSON with NaN, Infinity and suffixes such as `::vertex`. None if the text is
// malformed or nested more than 1,000 deep.
std::optional<cypher::Value> parse_agtype(std::string_view text);

// Of literals, lists and maps. Throws InputError for any other value.
std::string print_agtype(const cypher::Value& value);

}  // namespace dinkel::engine::age
