#pragma once

#include <chrono>
#include <stop_token>
#include <string>

#include "bisect/builds/cache.h"
#include "bisect/git/work_tree.h"
#include "engine/driver.h"

namespace dinkel::bisect {

struct BuildJob {
  std::string commit;
  std::string command;  // the user's; empty: the build system that the commit has
  fs::path artifact;    // an empty folder
  fs::path log;
  std::chrono::seconds time_limit{};
  int cores = 1;
  std::stop_token stop;
};

// Stands for all but the sources that decides what a build makes.
std::string recipe_digest(const engine::Driver& driver, const std::string& command);

BuildResult build_commit(WorkTree& tree, const engine::Driver& driver, const BuildJob& job);

}  // namespace dinkel::bisect
