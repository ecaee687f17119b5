#pragma once

#include <deque>
#include <functional>
#include <map>
#include <vector>

#include "campaign/ledger.h"
#include "campaign/prepared_case.h"
#include "cost/bench.h"
#include "triage/known_bugs.h"

namespace dinkel::campaign {

// The one loop: execute and judge, ask the reference, reduce, confirm, classify, file. All throw
// execution::Interrupted at the curfew, after filing what was under way.
class Worker {
 public:
  struct Options {
    std::string profile;
    std::uint64_t first_seed = 0;
    bool reduce = true;
    std::function<void(const Listed&)> on_finding;
    bool measures_cost = false;
    bool fail_fast = false;
    // Of the reductions of one case in a hunt, which leaves a finding pending when it is used up.
    std::optional<execution::Clock::duration> budget;
  };

  Worker(triage::Builds& builds, triage::KnownBugs& known, Ledger& ledger, Options options);

  // Each returns the findings that it met.
  std::vector<Listed> check_stored_files();
  // A case that is cut short does not count, and a resume runs it again.
  std::vector<Listed> run_case(const PreparedCase& prepared);
  // The last graph is removed like all others, as that can crash too.
  std::vector<Listed> finish();

  bool has_failed_fast() const { return options_.fail_fast && ledger_.is_red(); }

 private:
  struct Input {
    cypher::Script steps;
    bool is_of_case = true;  // else it was met on the way, and what it meets is not followed
    bool is_rest = false;    // see queue_rest()
  };

  triage::Suspect compare_open_steps(cypher::Script steps, execution::Verdict own);
  triage::Suspect look_at(const cypher::Script& steps, bool is_rest = false);
  std::optional<Listed> take(const triage::Suspect& suspect, bool is_of_case);
  std::optional<Listed> recognise(const triage::Suspect& suspect, bool queues_rest);
  std::optional<Listed> investigate(const triage::Suspect& suspect, bool is_of_case);
  void queue_rest(const triage::Suspect& suspect);
  void work_off_queue();
  void take_reset_crash();
  void measure_cost(const PreparedCase& prepared);
  Listed classify(const cost::Costly& costly);
  Listed file(Listed listed);
  Listed listed_of(triage::Suspect suspect) const;

  triage::Builds& builds_;
  execution::Executor& build_;
  triage::KnownBugs& known_;
  Ledger& ledger_;
  const Options options_;
  cost::Bench bench_;
  const execution::Clock::time_point start_ = execution::Clock::now();
  execution::Clock::duration cost_time_ = std::chrono::seconds(15);  // with the next workload's
  std::map<std::string, int> idle_doubts_;  // by message: reductions in a row that showed no bug

  // Of the present case.
  std::uint64_t seed_;
  execution::Clock::time_point case_start_ = start_;
  bool wild_ = false;
  std::size_t setup_steps_ = 0;
  std::deque<Input> queue_;
  std::vector<Listed> met_;
  Tally tally_;
};

}  // namespace dinkel::campaign
