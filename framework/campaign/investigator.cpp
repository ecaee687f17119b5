#include "campaign/investigator.h"

#include <algorithm>
#include <set>
#include <utility>

#include "reduce/reducer.h"

namespace dinkel::campaign {
namespace {

constexpr int kReplays = 3;
constexpr int kAttemptsWhenUnsteady = 5;

// So many other stacks from the parts of one crashing script mean corrupted memory, not more bugs.
constexpr int kWanderingStacks = 3;

bool is_crash(const findings::Failure& failure) { return failure.kind == findings::Kind::kCrash; }

bool is_hang(const Suspect& suspect) {
  return suspect.finding.failure.kind == findings::Kind::kHang;
}

}  // namespace

bool Investigator::out_of_time() const {
  return options_.stop.stop_requested() || Clock::now() >= options_.until;
}

Verdict Investigator::run(const Suspect& suspect, const cypher::Script& script,
                          PlayOptions options) {
  if (suspect.needs_fresh) executor_.restart();
  options.wild = suspect.wild;
  return executor_.run(script, options);
}

// It signs again: the latest message, frames and log belong to the present steps.
int Investigator::count_showings(Suspect& suspect, int runs) {
  findings::Failure& failure = suspect.finding.failure;
  const findings::Failure expected = failure;
  std::set<std::string> signatures;
  int showings = 0;
  bool has_spare_run = true;
  for (int i = 0; i < runs; ++i) {
    Verdict verdict = run(suspect, suspect.finding.steps, executor_.options_for(expected));
    // An engine that stalls once, as under load, says nothing about how steady the failure is.
    const bool stalled = !verdict.failure && verdict.graph_lost;
    if (stalled && std::exchange(has_spare_run, false)) ++runs;
    if (!verdict.failure) continue;
    if (!verdict.shows(expected) && !(is_crash(expected) && is_crash(*verdict.failure))) continue;
    failure = std::move(*verdict.failure);
    signatures.insert(failure.signature);
    suspect.any_crash = suspect.any_crash || failure.signature != expected.signature;
    ++showings;
  }
  if (signatures.size() > 1) {
    failure.signature = findings::kWanderingCrash;
    failure.vague = true;
  }
  return showings;
}

bool Investigator::reproduce(Suspect& suspect) {
  const int runs = suspect.needs_fresh && executor_.restart_is_slow() ? 1 : kReplays;
  const int showings = count_showings(suspect, runs);
  suspect.unsteady = suspect.unsteady || (showings > 0 && showings < runs);
  return showings > 0;
}

bool Investigator::probe(Suspect& suspect, const cypher::Script& script) {
  PlayOptions quick = executor_.fuzz_deadlines();
  quick.checks = focus_on(suspect.finding.failure);
  if (is_hang(suspect)) quick.hang_deadline = quick.deadline;
  Verdict verdict = run(suspect, script, quick);
  if (!verdict.failure) return false;
  findings::Failure& failure = suspect.finding.failure;
  if (verdict.shows(failure) || (suspect.any_crash && is_crash(*verdict.failure))) {
    failure = std::move(*verdict.failure);
    return true;
  }
  const auto shown = [&](const findings::Finding& other) { return verdict.shows(other.failure); };
  if (std::ranges::none_of(others_, shown)) {
    others_.push_back(executor_.finding_of(script, std::move(*verdict.failure)));
  }
  if (is_crash(failure) &&
      std::ranges::count_if(others_, is_crash, &findings::Finding::failure) >= kWanderingStacks) {
    suspect.any_crash = true;
  }
  return false;
}

void Investigator::reduce(Suspect& suspect) {
  if (!options_.reduce || out_of_time()) return;
  const bool any_crash_before = suspect.any_crash;
  const Clock::duration left =
      std::min<Clock::duration>(options_.until - Clock::now(), std::chrono::hours(24 * 365));
  reduce::Reduction reduction =
      reduce::reduce(suspect.finding.steps, executor_.dialect(),
                     [&](const cypher::Script& script) { return probe(suspect, script); },
                     {.budget = std::chrono::ceil<std::chrono::milliseconds>(left),
                      .attempts = suspect.unsteady ? kAttemptsWhenUnsteady : 1,
                      .stop = options_.stop});
  suspect.finding.steps = std::move(reduction.script);
  suspect.finding.reduced = reduction.finished;
  // What was refused for its other stack would be accepted now.
  if (suspect.any_crash != any_crash_before) reduce(suspect);
}

void Investigator::hand_over_others(const Suspect& suspect) {
  for (findings::Finding& other : std::exchange(others_, {})) {
    // A probe's short deadline does not confirm a hang.
    if (other.failure.kind == findings::Kind::kHang) continue;
    if (options_.on_other && !suspect.secondary &&
        !(suspect.any_crash && is_crash(other.failure))) {
      options_.on_other(std::move(other));
    }
  }
}

Suspect Suspect::met_on_the_way(const findings::Finding& finding, bool wild) {
  return {.finding = finding,
          .original = finding.steps,
          .wild = wild,
          .secondary = true,
          .any_crash = is_crash(finding.failure)};
}

void Investigator::shrink(Suspect& suspect) {
  if (out_of_time()) return;
  // A hang was seen twice already, and each replay costs a deadline.
  if (is_hang(suspect) || reproduce(suspect)) reduce(suspect);
  hand_over_others(suspect);
}

// The reduction went by the short deadline, so its result may be merely slow.
void Investigator::confirm_hang(Suspect& suspect) {
  findings::Finding& finding = suspect.finding;
  if (finding.steps != suspect.original && count_showings(suspect, 1) == 0) {
    finding.steps = suspect.original;
    finding.reduced = false;
  }
  finding.replays = findings::Replays::kAlways;
}

bool Investigator::start_over(Suspect& suspect) {
  for (const cypher::Script* steps : {&suspect.original, &suspect.history}) {
    const bool tried = steps == &suspect.history && steps->size() <= suspect.original.size();
    if (tried || (executor_.restart_is_slow() && out_of_time())) break;
    Suspect again{.finding = suspect.finding,
                  .wild = suspect.wild,
                  .secondary = suspect.secondary,
                  .any_crash = suspect.any_crash,
                  .needs_fresh = true};
    again.finding.steps = *steps;
    again.finding.reduced = false;
    if (!reproduce(again)) continue;
    reduce(again);
    hand_over_others(again);
    suspect = std::move(again);
    return true;
  }
  return false;
}

void Investigator::confirm(Suspect& suspect) {
  if (options_.stop.stop_requested()) return;
  if (is_hang(suspect)) {
    confirm_hang(suspect);
    return;
  }
  suspect.needs_fresh = !executor_.restart_is_slow();
  int showings = count_showings(suspect, kReplays);
  const bool plainly_flaky = suspect.unsteady && showings > 0;
  if (showings < kReplays && !plainly_flaky && start_over(suspect)) {
    if (options_.stop.stop_requested()) return;
    showings = count_showings(suspect, kReplays);
  }
  suspect.finding.replays = showings == kReplays && !suspect.unsteady ? findings::Replays::kAlways
                                                                      : findings::Replays::kFlaky;
}

}  // namespace dinkel::campaign
