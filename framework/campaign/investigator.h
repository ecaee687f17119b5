#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "execution/executor.h"

namespace dinkel::campaign {

using namespace execution;

// A failure on its way to a finding.
struct Suspect {
  findings::Finding finding;  // the best reproduction so far
  cypher::Script original;
  cypher::Script history;  // all that the engine ran up to the failure; may be empty
  bool wild = false;
  bool secondary = false;  // what is met while reducing it is not followed up

  bool unsteady = false;     // it did not show in every replay
  bool any_crash = false;    // its stack varies, so every crash counts as this one
  bool needs_fresh = false;  // each run starts a new engine

  // A crash that a cut brought out is often the first one again with another stack, so it may
  // reduce to any crash.
  static Suspect met_on_the_way(const findings::Finding& finding, bool wild);
};

// Makes a failure small and checks that it is real: shrink(), then confirm().
class Investigator {
 public:
  struct Options {
    bool reduce = true;
    Clock::time_point until = Clock::time_point::max();  // no reduction goes on after this
    std::stop_token stop;
    // Called with each other failure that shows on the way, once for each signature. Crashes
    // are left out if the suspect's own stack varies.
    std::function<void(findings::Finding)> on_other;
  };

  Investigator(Executor& executor, Options options)
      : executor_(executor), options_(std::move(options)) {}

  // Replays and reduces on the running engine, which is quick.
  void shrink(Suspect& suspect);

  // Sets `finding.replays` by replays on a fresh engine. If the failure does not show there, it
  // starts over from the original and then from the history, restarting for every run.
  // Where restarts are slow the caller restarts, once for several suspects.
  void confirm(Suspect& suspect);

 private:
  bool out_of_time() const;
  Verdict run(const Suspect& suspect, const cypher::Script& script, PlayOptions options);
  bool probe(Suspect& suspect, const cypher::Script& script);
  void hand_over_others(const Suspect& suspect);
  int count_showings(Suspect& suspect, int runs);
  bool reproduce(Suspect& suspect);
  void reduce(Suspect& suspect);
  bool start_over(Suspect& suspect);
  void confirm_hang(Suspect& suspect);

  Executor& executor_;
  Options options_;
  std::vector<findings::Finding> others_;
};

}  // namespace dinkel::campaign
