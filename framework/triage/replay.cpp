#include "triage/replay.h"

#include <re2/re2.h>

#include <algorithm>

#include "findings/key.h"
#include "reduce/reducer.h"
#include "triage/builds.h"
#include "triage/costs.h"
#include "triage/reproduce.h"

namespace dinkel::triage {
namespace {

using execution::Verdict;
using findings::Finding;

// A flaky finding's file does not say how often it showed.
constexpr HitRate kAssumedIfFlaky{1, 2};

bool gives_up_as_recorded(const Verdict& verdict, const findings::Failure& recorded) {
  if (recorded.kind == findings::Kind::kHang) return verdict.result == Verdict::Result::kTimeout;
  return verdict.result == Verdict::Result::kInvalid &&
         findings::mask(verdict.outcome.message) == findings::mask(recorded.message);
}

// Within one build an offset is exact, whereas a stripped library's crashes share their signatures.
std::string place_of(const findings::Failure& failure) {
  static const RE2 kOffset(R"(\.so\(?\+(0x[0-9a-f]+))");
  std::string place = failure.frames.empty() ? "" : failure.frames.front();
  if (place == "??") RE2::PartialMatch(failure.log, kOffset, &place);
  return place;
}

// A renamed bug still needs all that its reduced statements have. Another bug that strikes first
// can do without some of it.
bool needs_all_its_constructs(const Finding& bug, const findings::Failure& failure,
                              execution::Executor& build) {
  // Which details a corruption of memory needs depends on the heap.
  const auto constructs_in = [&](const cypher::Script& steps) {
    return bug.failure.signature == findings::kWanderingCrash ? cypher::constructs_of(steps)
                                                              : cypher::fine_constructs_of(steps);
  };
  cypher::Constructs needed = cypher::without_scaffolding(constructs_in(bug.steps));
  needed.erase("merge");  // a stored script may use it only to provide data
  std::stop_source settled;
  const auto probe = [&](const cypher::Script& steps) {
    const Verdict verdict = build.run(steps, build.options_for(failure));
    if (!verdict.shows(failure) || place_of(*verdict.failure) != place_of(failure)) return false;
    if (!std::ranges::includes(constructs_in(steps), needed)) settled.request_stop();
    return true;
  };
  reduce::reduce(bug.steps, build.dialect(), probe, {.stop = settled.get_token()});
  return !settled.stop_requested();
}

}  // namespace

Verdict replay_once(const Finding& finding, execution::Executor& build) {
  const findings::Failure& recorded = finding.failure;
  if (recorded.cost) {
    const std::optional<bool> shows = bench_for(build, nullptr).shows(finding.steps, recorded);
    if (shows == true) return verdict_of(finding.steps, recorded);
    if (!shows) return {.unjudged = {{finding.steps.size() - 1, "its cost cannot be measured"}}};
    return {.checks = {{"cost", 1}}};
  }
  Verdict verdict = build.run(finding.steps, build.options_for(recorded));
  if (recorded.oracle == kByReference && gives_up_as_recorded(verdict, recorded)) {
    verdict.result = Verdict::Result::kFailure;
    verdict.failure = recorded;
  }
  return verdict;
}

Verdict replay_finding(const Finding& finding, execution::Executor& build) {
  if (finding.failure.cost) return replay_once(finding, build);  // which repeats it
  std::optional<Verdict> worst;
  const auto attempt = [&] {
    if (worst) build.restart_if_quick();
    const auto start = execution::Clock::now();
    Verdict verdict = replay_once(finding, build);
    // A refused allocation is a time-out too, but one that costs nothing to try again.
    const bool stalled = verdict.result == Verdict::Result::kTimeout &&
                         execution::Clock::now() - start > build.fuzz_deadlines().deadline;
    Showing showing = verdict.failure || stalled ? Showing::kOtherFailure : Showing::kClean;
    if (verdict.shows(finding.failure)) showing = Showing::kShown;
    if (!worst || verdict.failure || !worst->failure) worst = std::move(verdict);
    return showing;
  };
  const bool flaky = finding.replays == findings::Replays::kFlaky;
  repeat_until_shown(attempt, (flaky ? kAssumedIfFlaky : kSteady).trials());
  return *std::move(worst);
}

Recurrence check_recurrence(const Finding& bug, execution::Executor& build) {
  using enum Recurrence::Result;
  Verdict verdict = replay_finding(bug, build);
  if (!verdict.failure) return {kGone, std::move(verdict)};
  const findings::Failure& now = *verdict.failure;
  const bool as_recorded = findings::group_of(now) == findings::group_of(bug.failure);
  // Functions get renamed and messages reworded. Rows that are wrong in another way are another
  // bug.
  const bool may_be_renamed = now.kind == bug.failure.kind && !(now.mismatch && bug.reduced);
  const bool same = as_recorded ||
                    (may_be_renamed && (!bug.reduced || needs_all_its_constructs(bug, now, build)));
  return {same ? kSameBug : kFailsOtherwise, std::move(verdict)};
}

}  // namespace dinkel::triage
