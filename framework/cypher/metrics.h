#pragma once

#include "cypher/feature.h"
#include "cypher/statement.h"

namespace dinkel::cypher {

struct Metrics {
  int clauses = 0;               // at any depth
  int context_dependencies = 0;  // occurrences minus one, of each variable
  int schema_dependencies = 0;   // the same, of each label, relationship type and property key
  int bytes = 0;
  int depth = 0;

  int dependencies() const { return context_dependencies + schema_dependencies; }
};

Metrics measure(const Statement& statement);

// The constructs that the statement uses.
FeatureSet features_of(const Statement& statement);

}  // namespace dinkel::cypher
