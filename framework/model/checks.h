#pragma once

#include <string>

#include "cypher/ast.h"

namespace dinkel::model {

// Stops a query that uses what the model lacks, whether or not a row would reach it.
void check_supported(const cypher::Query& query);

// Stops a query that openCypher refuses before it runs, where the analysis leaves the question open
// because some engines accept it.
void check_strictly(const cypher::Query& query);

// Whether call_function() has a function of this name.
bool is_known_function(const std::string& name);

}  // namespace dinkel::model
