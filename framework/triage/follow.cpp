#include "triage/follow.h"

#include <algorithm>
#include <set>

#include "cypher/history.h"
#include "cypher/metrics.h"
#include "cypher/parser.h"
#include "cypher/printer.h"
#include "findings/key.h"
#include "reduce/reducer.h"
#include "triage/costs.h"
#include "triage/padding.h"
#include "triage/reproduce.h"

namespace dinkel::triage {
namespace {

using enum Relation;
using execution::Clock;
using execution::Executor;
using findings::Failure;
using findings::Kind;
using findings::Replays;

// Enough to convict a build that fails one run in twenty.
constexpr int kMostTurns = 300;

// Runs that hang are dear and the reference's are not: two against 140 convict.
constexpr int kReferenceRunsPerHang = 70;
constexpr std::chrono::seconds kBudgetOfHang{15};

// A crash depends on the heap, so each run gets a new process. So does whatever has wavered once.
constexpr int kSteadyRunsPerProcess = 4;

// A wrong "passes" only leaves a script longer, so fewer runs do than for a verdict.
constexpr int kAttemptsIfFlaky = 5;

// Corrupted memory crashes in another place for nearly every script. Each of those costs a
// reduction, which takes minutes for a history.
std::size_t most_others(const cypher::Script& steps) { return cypher::is_history(steps) ? 1 : 5; }

bool is_hang(const Suspect& suspect) { return suspect.finding.failure.kind == Kind::kHang; }

class Follower {
 public:
  Follower(Builds& builds, const Effort& effort, Followed& result)
      : builds_(builds), build_(builds.build()), effort_(effort), result_(result) {}

  // The running engines are quickest, but what the build has run may be part of the cause.
  void run(const Suspect& first) {
    most_others_ = most_others(first.finding.steps);
    is_dear_hang_ = is_hang(first) && first.relation == kWitness && build_.restart_is_slow();
    settle(first);
    if (result_.suspect.relation != kUnconfirmed) return;
    const Suspect unconfirmed = result_.suspect;
    fresh_ = true;
    for (const cypher::Script* steps : {&first.finding.steps, &effort_.history}) {
      if (steps->size() <= first.finding.steps.size() && steps == &effort_.history) break;
      restart_both();
      const Suspect again = builds_.examine(*steps, first, Look::kThorough);
      if (keeps(first, again)) settle(again);
      if (result_.suspect.relation != kUnconfirmed) return;
    }
    result_.suspect = unconfirmed;
  }

 private:
  // Each stage gets a copy, so that the best so far outlasts an interruption.
  void settle(const Suspect& first) {
    Suspect& best = result_.suspect;
    best = first;
    effort_.on_stage("repeating");
    // A hang has shown twice already, and a doubt is no failure yet. Most bugs that no reference
    // judges turn out to be listed, and a second showing is enough to reduce those.
    const bool skips_weighing =
        is_hang(best) || best.relation == kDoubt ||
        (best.relation == kBug && !fresh_ && best.finding.failure.kind != Kind::kCrash &&
         builds_.repeats(best, build_.run(best.finding.steps, builds_.options(best))));
    // Such a fault comes and goes with each run and cut, which makes it the dearest of all.
    if (is_heap_fault(best.finding.failure) && is_old_when_padded(best)) {
      best.relation = kOld;
      return;
    }
    if (!skips_weighing) best = weighed(best, fresh_);
    if (best.relation != first.relation) return;
    result_.repeated = true;
    const Suspect whole = best;
    if ((effort_.reduce && !is_dear_hang_) || is_undecided(best)) {
      effort_.on_stage("reducing");
      reduce(best);
      best = decided(best);
    }
    if (is_old_when_padded(best)) best.relation = kOld;
    if (best.relation <= kFixed || effort_.is_listed(best)) return;
    effort_.on_stage("confirming");
    // A start of some seconds is not worth it where an oracle has faulted six answers in a row.
    const bool is_plain = best.finding.failure.mismatch && best.relation != kChanged &&
                          best.finding.replays == Replays::kAlways;
    if (!build_.restart_is_slow()) {
      restart_both();
    } else if (!is_plain && !is_dear_hang_) {
      build_.restart();  // its past could be the cause, whereas the reference has only passed
    }
    best = weighed(best, true);
    if (fresh_ && best.relation == kUnconfirmed && !is_undecided(whole)) best = whole;
  }

  // The reference has not run the script, so only its parts can say whether the bug is old.
  bool is_undecided(const Suspect& suspect) {
    return builds_.reference() != nullptr &&
           (suspect.relation == kBothFail || suspect.relation == kBug);
  }

  bool is_old_when_padded(const Suspect& suspect) {
    return (suspect.relation == kWitness || is_undecided(suspect)) &&
           has_fault_when_padded(suspect.finding, *builds_.reference());
  }

  void restart_both() {
    build_.restart();
    if (Executor* reference = builds_.reference()) reference->restart();
  }

  // The one policy of repeats. The suspect keeps its relation only if chance cannot explain it.
  Suspect weighed(Suspect suspect, bool fresh) {
    execution::PlayOptions options = builds_.options(suspect);
    options.deadline = build_.verdict_deadlines().deadline;
    std::set<std::string> places;            // of the build's crashes
    std::set<std::string> reference_places;  // likewise
    bool is_steady = suspect.finding.failure.kind != Kind::kCrash;
    const auto attempt_on = [&](Executor* side) -> Attempt {
      return [&, side, runs = 0]() mutable {
        if (side == nullptr) return Showing::kClean;
        if (side == &build_ && is_dear_hang_) return Showing::kShown;
        const bool is_due = runs++ % kSteadyRunsPerProcess == 0 || !is_steady;
        if (fresh && is_due && !is_hang(suspect)) side->restart_if_quick();
        const execution::Verdict verdict = side->run(suspect.finding.steps, options);
        const bool crashed = verdict.failure && verdict.failure->kind == Kind::kCrash;
        const bool shown = builds_.repeats(suspect, verdict);
        is_steady = is_steady && shown == (side == &build_);
        if (!shown) return crashed ? Showing::kOtherFailure : Showing::kClean;
        if (crashed)
          (side == &build_ ? places : reference_places).insert(verdict.failure->signature);
        return Showing::kShown;
      };
    };
    const HitRates rates = compare_hit_rates(attempt_on(&build_), attempt_on(builds_.reference()),
                                             is_hang(suspect) ? 2 : kMostTurns,
                                             is_hang(suspect) ? kReferenceRunsPerHang : 2);
    Failure& failure = suspect.finding.failure;
    // A memory error depends on the heap, so one that the reference has under any padding is old.
    const bool is_shared = reference_places.contains(failure.signature);
    if (places.size() > 1 && failure.kind == Kind::kCrash) {
      failure.signature = findings::kWanderingCrash;
      failure.vague = true;
    }
    suspect.finding.replays = rates.build.flaky() ? Replays::kFlaky : Replays::kAlways;
    if (rates.build_is_worse() && !is_shared) return suspect;
    suspect.relation = rates.reference.hits > 0 ? kOld : kUnconfirmed;
    if (!suspect.verdict.failure) suspect.relation = kNothing;
    return suspect;
  }

  // Offers ever smaller scripts, and says whether there was time for all.
  bool offer_cuts(const Suspect& suspect, const reduce::Probe& probe) const {
    Clock::duration budget =
        std::max(effort_.since + effort_.budget - Clock::now(), effort_.budget / 10);
    if (is_hang(suspect)) budget = std::min<Clock::duration>(budget, kBudgetOfHang);
    const bool flaky = suspect.finding.replays == Replays::kFlaky;
    return reduce::reduce(suspect.finding.steps, build_.dialect(), probe,
                          {.budget = std::chrono::ceil<std::chrono::milliseconds>(budget),
                           .attempts = flaky ? kAttemptsIfFlaky : 1})
        .finished;
  }

  // A known bug is to a hunt what an old one is to a gate: no cut may slide into it, unless the
  // failure cannot do without it.
  void reduce(Suspect& best) {
    bool has_known_part = false;
    const bool may_share = !fresh_ && best.finding.failure.kind != Kind::kCrash && !is_hang(best) &&
                           keeps(best, builds_.examine(best.finding.steps, best, Look::kCut));
    const auto examined = [&](const cypher::Script& steps) {
      if (fresh_) build_.restart_if_quick();
      return builds_.examine(steps, best, may_share ? Look::kCut : Look::kProbe);
    };
    // An engine that is not restarted still knows the labels and types of a set-up that was cut.
    cypher::Script set_up;
    if (fresh_ && build_.restart_is_slow() && best.step < best.verdict.outcomes.size()) {
      set_up = execution::steps_behind(best.finding.steps, best.verdict, best.step);
      set_up.pop_back();
    }
    const bool finished = offer_cuts(best, [&](const cypher::Script& steps) {
      const auto is_cut = [&](const auto& step) { return std::ranges::count(steps, step) == 0; };
      if (std::ranges::any_of(set_up, is_cut)) return false;
      Suspect cut = examined(steps);
      if (!keeps(best, cut)) {
        note_other(cut);
        return false;
      }
      if (effort_.is_predicted(cut)) {
        has_known_part = true;
        return false;
      }
      cut.finding.replays = best.finding.replays;
      if (best.finding.failure.signature == findings::kWanderingCrash) {
        cut.finding.failure.signature = findings::kWanderingCrash;
        cut.finding.failure.vague = true;
      }
      best = std::move(cut);
      return true;
    });
    // All cuts are offered anew, since the reducer passes over one that it has tried before.
    std::optional<Suspect> known_part;
    const auto find_known_part = [&](const cypher::Script& steps) {
      if (known_part) return false;
      if (Suspect cut = examined(steps); keeps(best, cut) && effort_.is_predicted(cut))
        known_part = std::move(cut);
      return false;
    };
    if (finished && has_known_part) offer_cuts(best, find_known_part);
    if (known_part) best = *std::move(known_part);
    best.finding.reduced = finished;
    // The key must be that of the stored text. A pattern of one node reads back as a label test.
    for (cypher::Statement& step : best.finding.steps) {
      cypher::Statement stored = cypher::parse_step(cypher::written(step));
      if (cypher::features_of(stored) != cypher::features_of(step)) step = std::move(stored);
    }
  }

  void note_other(const Suspect& cut) {
    met_old_bug_ = met_old_bug_ || cut.relation == kOld;
    // A probe's short deadline does not confirm a hang.
    const bool is_bug = (cut.relation == kBug || cut.relation == kWitness) && !is_hang(cut);
    if (is_bug && result_.others.size() < most_others_ &&
        signatures_met_.insert(findings::group_of(cut.finding.failure)).second) {
      result_.others.push_back(cut.finding.steps);
    }
  }

  // Only once nothing worse is left in a script may its parts excuse it. A witness needs both an
  // old bug and a fix for that: the reference then passes only because its own bug hides the other.
  Suspect decided(Suspect small) {
    // No oracle judges the rows of a wild case, but its fault may have been cut by now.
    if (small.wild && small.relation == kChanged) {
      Suspect judged = builds_.examine(small.finding.steps, {}, Look::kThorough);
      if (judged.relation == kFixed) return judged;
    }
    const Relation relation = small.relation;
    if (relation == kDoubt) small.relation = kNothing;
    if (relation != kChanged && !is_undecided(small) && !(relation == kWitness && met_old_bug_))
      return small;
    bool has_old_part = false;
    bool has_fixed_part = false;
    offer_cuts(small, [&](const cypher::Script& steps) {
      const execution::PlayOptions options = builds_.options(small);
      const Suspect part =
          builds_.compare(steps, build_.run(steps, options), small.wild, Look::kProbe);
      has_fixed_part = has_fixed_part || part.relation == kFixed;
      has_old_part =
          has_old_part || (part.relation == kOld &&
                           findings::same_failure(part.finding.failure, small.finding.failure));
      return false;
    });
    if (has_old_part && (is_undecided(small) || has_fixed_part)) {
      small.relation = kOld;
    } else if (relation == kChanged && has_fixed_part) {
      small.relation = kFixed;
    } else if (relation == kBothFail && small.finding.failure.kind == Kind::kCrash) {
      small.relation = kWitness;
    } else if (relation == kBothFail) {
      small.relation = kChanged;
      small.finding.failure = *small.difference;
    }
    return small;
  }

  Builds& builds_;
  Executor& build_;
  const Effort& effort_;
  Followed& result_;
  bool fresh_ = false;  // each run starts a new engine
  // Each run of it costs a minute and a slow start, and it has shown on two processes already.
  bool is_dear_hang_ = false;
  bool met_old_bug_ = false;
  std::size_t most_others_ = 0;
  std::set<std::string> signatures_met_;
};

}  // namespace

Followed follow(const Suspect& suspect, Builds& builds, const Effort& effort) {
  Followed result;
  try {
    Follower(builds, effort, result).run(suspect);
  } catch (const execution::Interrupted&) {
    result.cut_short = true;
    result.suspect.finding.replays = Replays::kUnchecked;
  }
  return result;
}

ScriptTriage triage_script(const cypher::Script& script, Executor& build, const Effort& effort) {
  Builds builds(build);
  const int runs_before = build.runs();
  const auto examined = [&](const cypher::Script& steps) {
    execution::PlayOptions options = builds.options(false, {});
    options.deadline = build.verdict_deadlines().deadline;
    return builds.compare(steps, build.run(steps, options), false, Look::kThorough);
  };
  const auto finding_of = [&](const Followed& done) -> std::optional<findings::Finding> {
    if (done.suspect.relation < kWitness) return std::nullopt;
    findings::Finding finding = done.suspect.finding;
    finding.id = findings::id_for(finding);
    return finding;
  };
  Suspect first;
  const Attempt attempt = [&] {
    first = examined(script);
    const bool over =
        first.relation >= kOld || first.verdict.result == execution::Verdict::Result::kTimeout;
    return over ? Showing::kShown : Showing::kClean;
  };
  repeat_until_shown(attempt, kSteady.trials());
  const Followed own = first.relation >= kWitness ? follow(first, builds, effort) : Followed();
  ScriptTriage result{first.verdict, finding_of(own), {}, build.runs() - runs_before};
  if (first.relation == kNothing && measures_cost(build.target().config)) {
    cost::Bench bench = bench_for(build, builds.reference());
    for (const cost::Costly& costly : bench.check(script)) {
      const auto budget = std::chrono::ceil<std::chrono::milliseconds>(effort.budget);
      result.verdict = verdict_of(script, costly.failure);
      result.finding = triage::finding_of(bench.reduced(costly, budget), build);
      result.finding->reduced = true;
      result.finding->id = findings::id_for(*result.finding);
    }
  }
  std::set<std::string> ids{result.finding ? result.finding->id : ""};
  try {
    for (const cypher::Script& steps : own.others) {
      const Suspect met = examined(steps);
      Effort anew = effort;
      anew.since = Clock::now();
      auto other = met.relation >= kWitness ? finding_of(follow(met, builds, anew)) : std::nullopt;
      if (other && ids.insert(other->id).second) result.others.push_back(*std::move(other));
    }
  } catch (const execution::Interrupted&) {
    return result;  // the script's own bug is what was asked for
  }
  return result;
}

}  // namespace dinkel::triage
