#pragma once

#include <string>

#include "generators/generator.h"

namespace dinkel::generators {

// What a guided case may do that would otherwise be drawn again.
struct Licence {
  bool ends_rows = false;
  bool undetermined = false;
  bool leaves_model = false;
};

struct Profile {
  std::string name;
  double continue_probability = 0.965;  // the paper's P
  int max_clauses = 36;                 // the paper's Lmax
  int expression_depth = 2;
  int max_statements = 1;
  int wild_percent = 0;
  int guided_percent = 0;  // by the model: see guide.h
  Licence licence;         // drawn for each case
  bool varies = false;     // from case to case: see variety.h
  bool uses_context = true;
  bool uses_schema = true;
  enum class Sweeps { kNone, kSome, kOnly };
  Sweeps sweeps = Sweeps::kNone;
  enum class Histories { kNone, kSome, kOnly };
  Histories histories = Histories::kNone;
  bool shows_values = false;  // drawn for each case: computed values are kept and returned
};

// The named profile with the options' overrides. Throws InputError.
Profile profile_for(const Options& options);

}  // namespace dinkel::generators
