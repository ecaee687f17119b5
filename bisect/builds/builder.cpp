#include "bisect/builds/builder.h"

#include <fmt/core.h>

#include <fstream>

#include "bisect/builds/build_system.h"
#include "engine/run_command.h"
#include "support/text.h"

namespace dinkel::bisect {
namespace {

// Raise it when a build system's commands change what they make.
constexpr int kRecipeVersion = 1;

void empty_folder(const fs::path& folder) {
  fs::remove_all(folder);
  fs::create_directories(folder);
}

class CommitBuild {
 public:
  using enum BuildResult::Status;

  CommitBuild(WorkTree& tree, const engine::Driver& driver, const BuildJob& job)
      : tree_(tree), driver_(driver), job_(job) {}

  BuildResult run() {
    note("commit " + job_.commit);
    bool incremental = false;
    try {
      incremental = check_out();
    } catch (const MissingSubmodule& error) {
      return fail(kUnavailable, error.what());
    }
    BuildResult result = attempt();
    // A failure is remembered, so it must be the commit's own, and not due to what another left.
    if (result.status == kFailed && incremental && tree_.clean()) {
      note("once more, in a clean work tree");
      result = attempt();
    }
    return result;
  }

 private:
  // Whether the output of an earlier build is still there.
  bool check_out() {
    const fs::path stamp = tree_.path().string() + ".recipe";
    const std::string recipe = recipe_digest(driver_, job_.command);
    bool reusable = fs::exists(stamp) && read_file(stamp) == recipe;
    fs::remove(stamp);  // a kill before the stamp is back loses the list of changed files
    const std::vector<fs::path> changed = tree_.check_out(job_.commit);
    if (job_.command.empty()) systems_ = build_systems_of(tree_.path());
    if (reusable && !systems_.empty()) {
      reusable = systems_.front()->drop_stale_output(tree_.path(), changed);
    }
    if (!reusable) tree_.clean();
    write_file(stamp, recipe);
    return reusable;
  }

  BuildResult attempt() {
    deadline_ = std::chrono::steady_clock::now() + job_.time_limit;
    if (!job_.command.empty()) return run_users_command();
    if (systems_.empty()) {
      return fail(kFailed, "no pom.xml, CMakeLists.txt, Cargo.toml or Makefile; give --build");
    }
    BuildResult result;
    for (const BuildSystem* system : systems_) {
      if (system != systems_.front()) tree_.clean();  // or an older artifact might be collected
      const BuildResult next = run_system(*system);
      if (system == systems_.front() || next.status != kFailed) result = next;
      if (next.status != kFailed && next.status != kUnavailable) break;
    }
    return result;
  }

  // The driver picks its files from what the command left, which otherwise is taken as it is.
  BuildResult run_users_command() {
    const fs::path left = job_.artifact.string() + ".raw";
    empty_folder(left);
    BuildResult result = execute({.arguments = {"/bin/sh", "-c", job_.command},
                                  .environment = {{"DINKEL_ARTIFACT_DIR", left}}},
                                 "the build command");
    if (result.status == kBuilt && fs::is_empty(left)) {
      result = fail(kFailed, "the build command left nothing in $DINKEL_ARTIFACT_DIR");
    }
    if (result.status == kBuilt && !collect(left)) fs::rename(left, job_.artifact);
    fs::remove_all(left);
    return result;
  }

  BuildResult run_system(const BuildSystem& system) {
    try {
      for (const engine::Command& command : system.plan(tree_.path(), job_.cores)) {
        if (auto result = execute(command, system.name); result.status != kBuilt) return result;
      }
    } catch (const RunError& missing_tool) {
      return fail(kUnavailable, missing_tool.what());
    }
    if (collect(tree_.path())) return {};
    return fail(kFailed, fmt::format("{} made nothing that the {} driver can run; give --build",
                                     system.name, driver_.name()));
  }

  bool collect(const fs::path& folder) {
    empty_folder(job_.artifact);
    if (driver_.collect_artifact(folder, job_.artifact)) return true;
    empty_folder(job_.artifact);
    return false;
  }

  BuildResult execute(engine::Command command, std::string_view name) {
    std::string line = "$";
    for (const auto& [key, value] : command.environment)
      line += " " + key + "=" + shell_quote(value);
    for (const std::string& argument : command.arguments) line += " " + shell_quote(argument);
    note(line);
    command.folder = tree_.path();
    command.log = job_.log;
    // In a git hook these name the user's repository, which a build's own git calls would change.
    for (const char* key : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"}) {
      command.environment[key] = "";
    }
    const auto left = deadline_ - std::chrono::steady_clock::now();
    const engine::CommandResult result = engine::run_command(
        std::move(command), std::chrono::duration_cast<engine::Duration>(left), job_.stop);
    if (result.stopped) return fail(kUnavailable, "interrupted");
    if (result.timed_out) {
      return fail(kTimedOut, fmt::format("{} took over {} s; --build-timeout allows more", name,
                                         job_.time_limit.count()));
    }
    if (result.success()) return {};
    return fail(result.status.killed_from_outside() ? kUnavailable : kFailed,
                fmt::format("{} ended with {}", name, result.status.text()));
  }

  BuildResult fail(BuildResult::Status status, std::string reason) const {
    note(reason);
    return {status, std::move(reason)};
  }

  void note(const std::string& line) const {
    std::ofstream(job_.log, std::ios::app) << "[dinkel] " << line << '\n';
  }

  WorkTree& tree_;
  const engine::Driver& driver_;
  const BuildJob& job_;
  std::vector<const BuildSystem*> systems_;
  std::chrono::steady_clock::time_point deadline_;
};

}  // namespace

std::string recipe_digest(const engine::Driver& driver, const std::string& command) {
  std::string text = fmt::format("{}\n{}\n{}", kRecipeVersion, driver.name(), command);
  for (const char* name :
       {"CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "RUSTFLAGS", "PG_CONFIG"}) {
    text += "\n" + environment_variable(name).value_or("");
  }
  return hex_digest(text);
}

BuildResult build_commit(WorkTree& tree, const engine::Driver& driver, const BuildJob& job) {
  return CommitBuild(tree, driver, job).run();
}

}  // namespace dinkel::bisect
