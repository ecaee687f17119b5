#pragma once

// Constructs tell bugs apart where there is no stack. They are finer than features: each function
// and arithmetic operator is one. Features that engines plan with the same code share a name.

#include <set>
#include <string>
#include <vector>

#include "cypher/dialect.h"
#include "cypher/feature.h"
#include "cypher/statement.h"

namespace dinkel::cypher {

using Constructs = std::set<std::string>;  // "optional-match", "abs()", "%", "runtime=legacy"

Constructs constructs_of(const Script& script);

// The same, and also each feature under its own name and each procedure, as in "db.labels()". A
// WITH that filters or sorts by a variable which it does not pass on is a "dropped-variable".
Constructs fine_constructs_of(const Script& script);

// Whether one statement has these in this order, each in a node of its own. A UNION stands before
// its branches.
bool has_in_order(const Script& script, const std::vector<std::string>& constructs);

// Of one node of the tree, without what is below it.
Constructs own_constructs(const Expr& expr);
Constructs own_constructs(const Clause& clause);

// Without those that only provide rows and hold expressions, and often stand for one another.
Constructs without_scaffolding(Constructs constructs);

bool calls_unlisted_function(const Query& query, const Dialect& dialect);

// In features_of.cpp.
FeatureSet own_features(const Expr& expr);
FeatureSet own_features(const Clause& clause);

}  // namespace dinkel::cypher
