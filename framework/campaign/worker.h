#pragma once

#include <deque>
#include <functional>
#include <map>
#include <stop_token>

#include "campaign/investigator.h"
#include "campaign/ledger.h"
#include "campaign/prepared_case.h"
#include "campaign/steering.h"

namespace dinkel::campaign {

// Runs cases on one engine, and follows up what they find.
class Worker {
 public:
  struct Options {
    std::string profile;
    std::uint64_t first_seed = 0;
    bool reduce = true;
    bool thorough = false;  // it looks into every unexplained error
    bool adapts = false;    // to what it finds and how long that takes, so its cases are not fixed
    Clock::time_point end = Clock::time_point::max();
    Clock::duration reduction_budget;  // of one finding
    Clock::duration hang_allowance;    // of all hangs, on top of a tenth of the time so far
    std::stop_token stop;
    std::function<void(const Listed&)> on_finding;  // once it is reduced and confirmed
  };

  Worker(Executor& executor, Ledger& ledger, Options options);

  // Whether there is time for another case, and then for the confirmations that are due.
  bool has_time() const;

  // Returns the id of the finding that the case hit, if any.
  std::string run_case(const PreparedCase& prepared);

  // Takes up the findings that an interrupted campaign left half done.
  void resume();

  // Confirms all that is waiting. run_case() does so by itself, but rarely if restarts are slow.
  void settle();

 private:
  struct Open {
    Suspect suspect;
    std::string id;  // empty for a recheck, which is not stored yet
  };

  bool may_spend_on_hang() const;
  Clock::duration hang_time_left() const;
  Clock::time_point last_moment() const;
  Investigator investigator_for(const Suspect& suspect);
  bool may_spend_on_old_bugs() const;
  Verdict judge(const PreparedCase& prepared);
  std::optional<findings::Finding> failure_in(const cypher::Script& steps, const Verdict& verdict);
  std::optional<findings::Finding> examine_refusal(const cypher::Script& steps,
                                                   const Verdict& verdict);
  std::string follow_up(findings::Finding finding, bool wild);
  std::string follow_up_lookalike(Suspect suspect, const Ledger::Match& match);
  std::string recheck(Suspect suspect);
  std::string shrink(Open open);
  void shrink_others();

  Executor& executor_;
  Ledger& ledger_;
  const Options options_;
  const Clock::time_point start_ = Clock::now();

  std::deque<Open> to_shrink_;
  std::deque<Open> to_confirm_;
  Clock::time_point settled_ = start_;
  Clock::duration spent_on_hangs_{};
  Clock::duration spent_on_old_bugs_{};
  Steering steering_;
  std::map<std::string, std::uint64_t> refusals_;  // unexplained ones, by masked message
};

}  // namespace dinkel::campaign
