#include "generators/profile.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/error.h"
#include "support/text.h"

namespace dinkel::generators {
namespace {

constexpr int kMostClauses = 1000;

std::vector<Profile> profiles() {
  return {
      {.name = "default",
       .continue_probability = 0.88,
       .max_clauses = 24,
       .max_statements = 2,
       .wild_percent = 8,
       .guided_percent = 70,
       .varies = true,
       .sweeps = Profile::Sweeps::kSome,
       .histories = Profile::Histories::kSome},
      {.name = "history", .histories = Profile::Histories::kOnly},
      {.name = "sweep",
       .continue_probability = 0.7,
       .guided_percent = 100,
       .sweeps = Profile::Sweeps::kOnly},
      {.name = "paper"},
      {.name = "deep", .guided_percent = 100},
      {.name = "no-context", .uses_context = false},
      {.name = "no-schema", .uses_schema = false},
      {.name = "stateless", .uses_context = false, .uses_schema = false},
  };
}

}  // namespace

std::vector<std::string> profile_names() {
  std::vector<std::string> names;
  for (const Profile& profile : profiles()) names.push_back(profile.name);
  return names;
}

Profile profile_for(const Options& options) {
  const std::vector<Profile> all = profiles();
  const auto found = std::ranges::find(all, options.profile, &Profile::name);
  if (found == all.end()) {
    throw InputError(fmt::format("unknown profile '{}'{}; there are: {}", options.profile,
                                 suggestion(options.profile, profile_names()),
                                 join(profile_names(), ", ")));
  }
  Profile profile = *found;
  // Whoever sets the length of statements asks for Algorithm 1.
  if ((options.continue_probability || options.max_clauses) &&
      profile.sweeps == Profile::Sweeps::kSome) {
    profile.sweeps = Profile::Sweeps::kNone;
    profile.histories = Profile::Histories::kNone;
  }
  const double p = options.continue_probability.value_or(profile.continue_probability);
  const bool is_probability = p >= 0 && p <= 1;
  if (!is_probability) throw InputError(fmt::format("P must be from 0 to 1, not {}", p));
  profile.continue_probability = p;
  profile.max_clauses = options.max_clauses.value_or(profile.max_clauses);
  if (profile.max_clauses < 1 || profile.max_clauses > kMostClauses) {
    throw InputError(
        fmt::format("Lmax must be from 1 to {}, not {}", kMostClauses, profile.max_clauses));
  }
  return profile;
}

}  // namespace dinkel::generators
