#pragma once

// The notation of outlines: Cypher text with choices.
//
//   «a¦b¦c»   one of these, each as likely; they nest
//   @name     a phrase of notation.cpp. `@name_x` puts x for each # in it
//   @i        a small integer from outside: a literal, a parameter or a variable
//   @count    the same, where a variable cannot stand
//   /*trait*/ not for a dialect that has this trait, as in /*strict-types*/

#include <string>
#include <string_view>

#include "generators/random.h"

namespace dinkel::generators {

// `outer` is the text of @i; empty for a literal.
std::string expand(std::string_view outline, Random& random, std::string_view outer = "");

}  // namespace dinkel::generators
