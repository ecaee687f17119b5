#pragma once

// Statements in the notation of notation.h, on the graph of graph.h. Between them they ask for
// every operator that planners commonly have. An engine gets those that its dialect allows.

#include <span>
#include <string_view>

namespace dinkel::generators {

using Outlines = std::span<const std::string_view>;

// Each of these returns the columns x and y, so that it can be the body of a subquery.
Outlines reading_outlines();
Outlines writing_outlines();

// Each breaks one rule of the language.
Outlines ill_formed_outlines();

}  // namespace dinkel::generators
