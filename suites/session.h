#pragma once

#include <memory>
#include <string>
#include <vector>

#include "campaign/campaign.h"

namespace dinkel::suites {

// What one run of dinkel-suite tests, and its one engine.
class Session {
 public:
  enum class Mode { kFuzz, kRegression };

  // GoogleTest gives its parameter generators and fixtures no argument to reach it by.
  static Session& current();

  // Takes the words that are not GoogleTest's, then DINKEL_SEED and DINKEL_TIME. Throws InputError.
  void configure(const std::vector<std::string>& words);
  void start();
  void stop();

  // Each is empty unless this run has such tests.
  std::vector<std::uint64_t> seeds() const;
  std::vector<std::string> times() const;
  std::vector<std::string> regression_files() const;

  Mode mode() const { return mode_; }
  std::uint64_t number_of(std::uint64_t seed) const;
  const Config& config() const { return target_.config; }
  campaign::Campaign& campaign() { return *campaign_; }
  execution::Executor& executor() { return *executor_; }

  // Fails the running test, or on a version that nobody has recorded only prints.
  void complain(const std::string& text) const;

  // A finding's statements and failure, and the command that replays it.
  std::string describe(const findings::Finding& finding, const fs::path& path) const;

 private:
  Mode mode_ = Mode::kFuzz;
  execution::Target target_;
  campaign::Shard shard_;
  std::string replay_flags_;
  bool only_recorded_version_ = false;
  bool lenient_ = false;
  std::unique_ptr<campaign::Campaign> campaign_;
  std::unique_ptr<execution::Executor> executor_;
};

void report(const std::string& text);

}  // namespace dinkel::suites
