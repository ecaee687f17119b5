#pragma once

#include <deque>
#include <vector>

#include "campaign/follow_up.h"
#include "campaign/prepared_case.h"

namespace dinkel::campaign {

// Runs cases on one engine, and on its reference if the configuration has one.
class Worker {
 public:
  struct Options {
    FollowUp::Options follow_up;
    std::uint64_t first_seed = 0;
    bool confirms_hangs = true;  // without a reference; else they count as time-outs
  };

  Worker(execution::Executor& build, triage::Reference* reference, triage::KnownBugs& known,
         Ledger& ledger, const Options& options);

  // Each returns the findings that it met, and files them.
  std::vector<Listed> check_fixed_bugs();
  // A case during which the campaign is stopped does not count, and a resume runs it again.
  std::vector<Listed> run_case(const PreparedCase& prepared);
  // Cases from now on are the choice of an Aim. What they find is filed, but they are in none of
  // the counts that say whether the build was tested.
  void stop_counting() { counts_cases_ = false; }
  // The last graph is removed like all others, as that can crash too.
  std::vector<Listed> finish();

 private:
  struct Queued {
    FollowUp::Input input;
    std::optional<findings::Finding> seen;  // what it showed before, in case it does not again
  };

  execution::Verdict judge(const FollowUp::Input& input,
                           execution::CheckSelection::Comparisons wanted);
  void prefer_failing_lead(FollowUp::Input& input, execution::Verdict& verdict);
  void count_hit(const Listed& hit, std::uint64_t seed);
  void queue_reset_crash();
  void queue_rest(const FollowUp::Input& input, const execution::Verdict& verdict,
                  const FollowUp::Result& result);
  void work_off_queue(std::vector<Listed>& met);

  execution::Executor& build_;
  const bool has_reference_;
  triage::KnownBugs& known_;
  Ledger& ledger_;
  const Options options_;
  FollowUp follow_up_;
  std::deque<Queued> queue_;
  std::uint64_t last_seed_;
  std::size_t setup_steps_ = 0;  // of the present case
  bool counts_cases_ = true;
};

}  // namespace dinkel::campaign
