#pragma once

#include <string>
#include <vector>

#include "cypher/feature.h"
#include "cypher/function.h"
#include "cypher/semantics.h"
#include "cypher/trait.h"

namespace dinkel::cypher {

// A procedure that only reads, and takes no argument.
struct Procedure {
  struct Output {
    std::string name;
    Type type;
  };
  std::string name;
  std::vector<Output> outputs;
};

// A newer language that a statement selects with an option, as in `CYPHER 25`.
struct OptInLanguage {
  std::string option;  // empty: there is none
  FeatureSet added;
  TraitSet lifted;
};

// What one version of one engine accepts. Plain data, supplied by its driver.
struct Dialect {
  FeatureSet features;
  TraitSet traits;
  std::vector<Function> functions;
  std::vector<Procedure> procedures;
  OptInLanguage opt_in;
  std::vector<std::string> execution_options;  // each changes how a query runs, not what it means
  Semantics semantics;

  bool has(Feature feature) const { return features.has(feature); }
  bool has(Trait trait) const { return traits.has(trait); }
};

// openCypher 9 with `CALL {}` and FOREACH: where an engine's dialect starts from.
Dialect open_cypher_dialect();

}  // namespace dinkel::cypher
