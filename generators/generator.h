#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cypher/case_source.h"
#include "cypher/dialect.h"

namespace dinkel::generators {

struct Options {
  std::string profile = "default";
  // These override the profile.
  std::optional<double> continue_probability;  // the paper's P
  std::optional<int> max_clauses;              // the paper's Lmax
  std::vector<cypher::Script> corpus;          // some cases are mutations of these
};

std::vector<std::string> profile_names();

// Throws InputError for an unknown profile or an option out of range.
std::unique_ptr<cypher::CaseSource> make_generator(cypher::Dialect dialect, const Options& options);

}  // namespace dinkel::generators
