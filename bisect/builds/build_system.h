#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/child_process.h"
#include "support/files.h"

namespace dinkel::bisect {

struct BuildSystem {
  const char* name;
  std::vector<const char*> marker_files;  // any of them, at the top of the checkout

  // What to run in the checkout. Throws RunError if the JDK that it needs is missing.
  std::vector<engine::Command> (*plan)(const fs::path& checkout, int cores);

  // Removes what an earlier build left that this system would wrongly reuse, now that `changed`
  // files are new. False: nothing may be reused.
  bool (*drop_stale_output)(const fs::path& checkout, const std::vector<fs::path>& changed);
};

// Those that the checkout has, in the order in which to try them.
std::vector<const BuildSystem*> build_systems_of(const fs::path& checkout);

// The highest Java release that these POMs compile for or require. The first is the root POM.
std::optional<int> java_release_of(const std::vector<std::string>& poms);

}  // namespace dinkel::bisect
