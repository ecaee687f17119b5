#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "campaign/case_feed.h"
#include "campaign/worker.h"

namespace dinkel::campaign {

// Generates, runs, judges, reduces and stores, into the folder `config.out`. An unfinished campaign
// there with the same settings is resumed.
class Campaign {
 public:
  struct Options {
    Shard shard;
    bool reduce = true;
    bool gating = false;  // a test suite: it never resumes, and spends little on old bugs and hangs
    std::optional<engine::EngineSpec> baseline;  // run() calls the bugs of this build known
    std::stop_token stop;
    // Each may be called from any thread.
    std::function<void(const std::string&)> on_note = [](const std::string&) {};
    std::function<void(const Listed&)> on_finding;
    std::function<void(const Summary&)> on_progress;  // twice a second
  };

  // Starts one engine and reads the known bugs. Throws InputError or RunError.
  Campaign(Target target, Options options);

  // Runs `config.cases` cases or for `config.time`, whichever ends first, on `config.jobs` engines.
  // Throws RunError if an engine is lost for good.
  Summary run();

  // Instead of run(): one case of the shard, with all that it finds reduced and confirmed.
  // Returns the finding that it hit, and those that were met while reducing.
  std::vector<Listed> run_case(std::uint64_t number);
  Summary finish();

  const Executor& executor() const { return *executor_; }

 private:
  Ledger::Options open_folder();
  void compare_with_baseline();
  Worker::Options worker_options() const;
  void work(Executor& executor, bool first, CaseFeed& feed, const Worker::Options& options);

  const Target target_;
  const Options options_;
  FileLock lock_;
  std::unique_ptr<Executor> executor_;
  std::unique_ptr<cypher::CaseSource> source_;
  Run run_;  // as it was at the start
  std::unique_ptr<Ledger> ledger_;

  std::unique_ptr<Worker> stepper_;  // of run_case()
  std::vector<Listed> met_;
};

// How many of a campaign's cases fall to one shard.
std::uint64_t cases_in(const Shard& shard, std::uint64_t cases);

// Throws RunError unless some case was valid or found a bug: such a run must not look green.
void require_tested(const Summary& summary);

}  // namespace dinkel::campaign
