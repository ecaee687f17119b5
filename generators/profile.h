#pragma once

#include <string>

#include "generators/generator.h"

namespace dinkel::generators {

struct Profile {
  std::string name;
  double continue_probability = 0.965;  // the paper's P
  int max_clauses = 36;                 // the paper's Lmax
  int expression_depth = 2;
  int max_statements = 1;
  int wild_percent = 0;
  bool varies = false;  // from case to case: see variety.h
  bool uses_context = true;
  bool uses_schema = true;
};

// The named profile with the options' overrides. Throws InputError.
Profile profile_for(const Options& options);

}  // namespace dinkel::generators
