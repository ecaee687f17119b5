#include "campaign/investigator.h"

#include <algorithm>

#include "reduce/reducer.h"

namespace dinkel::campaign {
namespace {

constexpr int kReplays = 3;
constexpr int kAttemptsWhenUnsteady = 5;

bool is_hang(const Suspect& suspect) {
  return suspect.finding.failure.kind == findings::Kind::kHang;
}

}  // namespace

bool Investigator::out_of_time() const {
  return options_.stop.stop_requested() || Clock::now() >= options_.until;
}

Verdict Investigator::run(const Suspect& suspect, const cypher::Script& script,
                          ReplayOptions options) {
  if (suspect.needs_fresh) bench_.restart();
  options.wild = suspect.wild;
  Verdict verdict = bench_.run(script, options);
  const auto shown = [&](const findings::Failure& failure) { return verdict.shows(failure); };
  if (verdict.failure && !shown(suspect.finding.failure) && std::ranges::none_of(others_, shown) &&
      options_.on_other) {
    others_.push_back(*verdict.failure);
    options_.on_other(bench_.finding_of(script, *verdict.failure));
  }
  return verdict;
}

// The message, frames and log of the latest showing are kept: they belong to the present steps.
int Investigator::count_showings(Suspect& suspect, int runs) {
  findings::Finding& finding = suspect.finding;
  int showings = 0;
  for (int i = 0; i < runs; ++i) {
    Verdict verdict = run(suspect, finding.steps, bench_.options_for(finding.failure));
    if (!verdict.shows(finding.failure)) continue;
    finding.failure = std::move(*verdict.failure);
    ++showings;
  }
  return showings;
}

bool Investigator::reproduce(Suspect& suspect) {
  const int runs = suspect.needs_fresh && bench_.restart_is_slow() ? 1 : kReplays;
  const int showings = count_showings(suspect, runs);
  suspect.replayed = showings > 0;
  suspect.unsteady = suspect.unsteady || (suspect.replayed && showings < runs);
  return suspect.replayed;
}

void Investigator::reduce(Suspect& suspect) {
  if (!options_.reduce || out_of_time()) return;
  findings::Finding& finding = suspect.finding;
  ReplayOptions quick = bench_.brisk();
  if (is_hang(suspect)) quick.hang_deadline = quick.deadline;
  const auto probe = [&](const cypher::Script& script) {
    Verdict verdict = run(suspect, script, quick);
    if (!verdict.shows(finding.failure)) return false;
    finding.failure = std::move(*verdict.failure);
    return true;
  };
  const Clock::duration left = std::min<Clock::duration>(options_.until - Clock::now(),
                                                         std::chrono::hours(24 * 365));
  reduce::Reduction reduction =
      reduce::reduce(finding.steps, bench_.dialect(), probe,
                     {.budget = std::chrono::ceil<std::chrono::milliseconds>(left),
                      .attempts = suspect.unsteady ? kAttemptsWhenUnsteady : 1,
                      .stop = options_.stop});
  finding.steps = std::move(reduction.script);
  finding.reduced = reduction.finished;
}

void Investigator::shrink(Suspect& suspect) {
  if (out_of_time()) return;
  // A hang was seen twice already, and each replay costs a deadline.
  if (is_hang(suspect) || reproduce(suspect)) reduce(suspect);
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
    if (tried || (bench_.restart_is_slow() && out_of_time())) break;
    Suspect again{.finding = suspect.finding, .wild = suspect.wild, .needs_fresh = true};
    again.finding.steps = *steps;
    again.finding.reduced = false;
    if (!reproduce(again)) continue;
    reduce(again);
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
  suspect.needs_fresh = !bench_.restart_is_slow();
  int showings = count_showings(suspect, kReplays);
  const bool plainly_flaky = suspect.unsteady && showings > 0;
  if (showings < kReplays && !plainly_flaky && start_over(suspect)) {
    if (options_.stop.stop_requested()) return;
    showings = count_showings(suspect, kReplays);
  }
  suspect.replayed = suspect.replayed || showings > 0;
  suspect.finding.replays = showings == kReplays && !suspect.unsteady ? findings::Replays::kAlways
                                                                      : findings::Replays::kFlaky;
}

}  // namespace dinkel::campaign
