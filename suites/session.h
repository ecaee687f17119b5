#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "campaign/campaign.h"
#include "suites/settings.h"

namespace dinkel::suites {

// What one run of dinkel-suite tests, and its one engine.
class Session {
 public:
  // GoogleTest gives its parameter generators and fixtures no argument to reach it by.
  static Session& current();

  void configure(Settings settings) { settings_ = std::move(settings); }
  // Returns why the suite is skipped, if it is. Throws InputError or RunError.
  std::optional<std::string> start();
  bool has_no_verdict() const;
  void stop();

  // Each is empty unless this run has such tests.
  std::vector<std::uint64_t> seeds() const;
  std::vector<std::string> times() const;
  std::vector<std::string> regression_files() const;

  std::uint64_t number_of(std::uint64_t seed) const;
  const Config& config() const { return settings_.target.config; }
  campaign::Campaign& campaign() { return *campaign_; }
  execution::Executor& executor() { return *executor_; }

  // True the first time only, so that a bug fails one test and not hundreds.
  bool is_first_report(const std::string& id) { return reported_.insert(id).second; }

  // A finding's statements and failure, and the command that replays it.
  std::string describe(const findings::Finding& finding, const fs::path& path) const;

 private:
  Settings settings_;
  std::set<std::string> reported_;
  std::unique_ptr<campaign::Campaign> campaign_;
  std::unique_ptr<execution::Executor> executor_;
};

void report(const std::string& text);
void complain(const std::string& text);  // fails the running test

}  // namespace dinkel::suites
