#pragma once

#include <chrono>
#include <functional>
#include <stop_token>
#include <string>

#include "bisect/builds/cache.h"
#include "bisect/git/work_tree.h"
#include "config/config.h"
#include "engine/driver.h"

namespace dinkel::bisect {

struct BuildJob {
  std::string commit;
  BuildRule rule;     // its range does not matter here
  fs::path artifact;  // an empty folder
  fs::path log;
  std::chrono::seconds time_limit{};
  int cores = 1;
  std::stop_token stop;
  // Hears at once of trouble that the user can mend, such as a missing tool.
  std::function<void(const std::string&)> warn = [](const std::string&) {};
};

// Stands for all but the sources that decides what a build makes.
std::string recipe_digest(const engine::Driver& driver, const BuildRule& rule);

BuildResult build_commit(WorkTree& tree, const engine::Driver& driver, const BuildJob& job);

}  // namespace dinkel::bisect
