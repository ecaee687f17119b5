#include "triage/investigate.h"

#include <algorithm>
#include <set>

#include "cypher/history.h"

namespace dinkel::triage {
namespace {

using findings::Failure;
using findings::Finding;
using findings::Kind;
using findings::Replays;

constexpr int kMostRuns = 20;

// Where each run costs a deadline, a slow start, or a whole history.
constexpr int kMostCostlyRuns = 2;

// Corrupted memory crashes in another place for nearly every script. Each of those costs a
// reduction, which takes minutes for a history.
std::size_t most_others(const cypher::Script& steps) { return cypher::is_history(steps) ? 1 : 5; }

class Investigator {
 public:
  Investigator(execution::Executor& build, const Effort& effort, const Suspect& suspect)
      : build_(build),
        effort_(effort),
        original_(suspect),
        is_hang_(suspect.finding.failure.kind == Kind::kHang),
        shrinker_(effort, suspect.finding.failure, build.dialect()) {}

  // The running engine is quickest, but what it has run may be part of the cause.
  Investigation run() && {
    Suspect best = original_;
    best.finding.replays = Replays::kFlaky;
    const bool has_history = effort_.history.size() > original_.finding.steps.size();
    if (!settles(original_.finding.steps, false, best) &&
        !settles(original_.finding.steps, true, best) && has_history) {
      settles(effort_.history, true, best);
    }
    if (effort_.stop.stop_requested()) best.finding.replays = Replays::kUnchecked;
    return {std::move(best), std::move(others_)};
  }

 private:
  bool settles(const cypher::Script& steps, bool fresh, Suspect& best) {
    Suspect suspect = original_;
    Finding& finding = suspect.finding;
    finding.steps = steps;
    const bool costly =
        is_hang_ || (fresh && (build_.restart_is_slow() || &steps == &effort_.history));
    const HitRate before = measure(finding, fresh, costly ? kMostCostlyRuns : kMostRuns);
    if (before.hits == 0) return false;
    if (before.flaky()) finding.replays = Replays::kFlaky;
    Suspect whole = suspect;
    if (effort_.reduce && !effort_.is_listed(suspect)) reduce(finding, fresh, before);
    if (effort_.stop.stop_requested() || effort_.is_listed(suspect)) {
      best = std::move(suspect);
      return true;
    }

    build_.restart();
    const HitRate after =
        measure(finding, !build_.restart_is_slow(), is_hang_ ? kMostCostlyRuns : kMostRuns);
    const bool steady = !before.flaky() && !after.flaky();
    finding.replays = steady ? Replays::kAlways : Replays::kFlaky;
    if (after.hits > 0) best = std::move(suspect);
    if (steady || before.flaky()) return after.hits > 0;
    if (!fresh) return false;
    // The reduction has lost what made it steady.
    best = std::move(whole);
    best.finding.replays = Replays::kAlways;
    return true;
  }

  execution::Verdict run_once(const cypher::Script& steps, execution::PlayOptions options,
                              bool fresh) {
    if (fresh) build_.restart();
    options.wild = original_.wild;
    return build_.run(steps, options);
  }

  // It signs again: the latest message, frames and log belong to the present steps.
  HitRate measure(Finding& finding, bool fresh, int limit) {
    const Failure expected = finding.failure;
    std::set<std::string> signatures;
    const auto attempt = [&] {
      if (effort_.stop.stop_requested()) return Showing::kOtherFailure;
      execution::Verdict verdict = run_once(finding.steps, build_.options_for(expected), fresh);
      if (!verdict.failure) return Showing::kClean;
      const bool crashes = expected.kind == Kind::kCrash && verdict.failure->kind == Kind::kCrash;
      if (!crashes && !verdict.shows(expected)) return Showing::kOtherFailure;
      finding.failure = *std::move(verdict.failure);
      if (crashes) signatures.insert(finding.failure.signature);
      return Showing::kShown;
    };
    const HitRate rate = measure_hit_rate(attempt, limit);
    if (signatures.size() > 1) {
      finding.failure.signature = findings::kWanderingCrash;
      finding.failure.vague = true;
    }
    return rate;
  }

  void reduce(Finding& finding, bool fresh, const HitRate& rate) {
    const Failure expected = finding.failure;
    execution::PlayOptions options = build_.fuzz_deadlines();
    options.checks = execution::focus_on(expected);
    if (is_hang_) options.hang_deadline = options.deadline;
    finding.reduced = shrinker_.shrink(finding.steps, rate, [&](const cypher::Script& steps) {
      execution::Verdict verdict = run_once(steps, options, fresh);
      if (!verdict.shows(expected)) {
        keep_other(steps, verdict);
        return Shrinker::Step::kReject;
      }
      finding.steps = steps;
      finding.failure = *std::move(verdict.failure);
      return Shrinker::Step::kAccept;
    });
  }

  void keep_other(const cypher::Script& steps, const execution::Verdict& verdict) {
    // A probe's short deadline does not confirm a hang.
    if (!verdict.failure || verdict.failure->kind == Kind::kHang) return;
    const auto shown = [&](const Finding& other) { return verdict.shows(other.failure); };
    if (others_.size() < most_others(original_.finding.steps) &&
        std::ranges::none_of(others_, shown))
      others_.push_back(build_.finding_of(steps, *verdict.failure));
  }

  execution::Executor& build_;
  const Effort& effort_;
  const Suspect original_;
  const bool is_hang_;
  const Shrinker shrinker_;
  std::vector<Finding> others_;
};

}  // namespace

Investigation investigate(Suspect suspect, execution::Executor& build, const Effort& effort) {
  suspect.finding.reduced = false;
  suspect.finding.replays = Replays::kUnchecked;
  return Investigator(build, effort, suspect).run();
}

}  // namespace dinkel::triage
