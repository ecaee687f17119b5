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
  std::vector<Function> functions;  // that only this language has; sweeps call them
};

// Steps for a sweep, in the notation that docs/generator.md describes.
struct Outline {
  std::vector<std::string> steps;
  bool provokes_error = false;
};

// What sweeps can know of one engine only from its driver.
struct Specialities {
  std::vector<Function> operators;  // each name is an expression in $a, $b and $c: "$a.year"
  std::vector<Outline> outlines;
  // Procedures whose rows follow from the script alone.
  std::vector<std::string> determined_procedures;
  bool repeatable_ids = false;  // one CREATE on an empty graph always gives the same ids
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
  Specialities specialities;

  bool has(Feature feature) const { return features.has(feature); }
  bool has(Trait trait) const { return traits.has(trait); }
};

// openCypher 9 with `CALL {}` and FOREACH: where an engine's dialect starts from.
Dialect open_cypher_dialect();

}  // namespace dinkel::cypher
