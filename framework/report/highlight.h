#pragma once

#include <string>
#include <string_view>

namespace dinkel::report {

// Cypher as HTML, with a class on each keyword, literal, label and function. Text that the lexer
// refuses stays plain.
std::string highlighted(std::string_view cypher);

}  // namespace dinkel::report
