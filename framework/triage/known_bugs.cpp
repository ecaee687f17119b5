#include "triage/known_bugs.h"

#include <algorithm>
#include <map>
#include <set>

#include "cypher/history.h"
#include "findings/key.h"
#include "findings/severity.h"
#include "model/state.h"
#include "reduce/without.h"
#include "support/text.h"
#include "triage/replay.h"

namespace dinkel::triage {
namespace {

using findings::Finding;
using findings::Kind;
using findings::Replays;
using findings::State;

// Each costs a run or two, and a reduction about a hundred.
constexpr std::size_t kMostTriggersTried = 6;

// However long they are, the statements of a known bug are all that it stands for.
std::string key_of_bug(Finding bug) {
  bug.reduced = true;
  return findings::key_of(bug);
}

std::string answer_in(const findings::Failure& failure) {
  return failure.mismatch ? std::string(trim(failure.mismatch->actual)) : failure.signature;
}

std::ptrdiff_t refusals_in(const execution::Verdict& verdict) {
  const bool ends_in_bug = verdict.failure && verdict.failure->kind == Kind::kInternalError;
  return std::ranges::count(verdict.outcomes, engine::Outcome::Status::kError,
                            &engine::Outcome::status) -
         (ends_in_bug ? 1 : 0);
}

model::Result last_result(const cypher::Dialect& dialect, const cypher::Script& steps,
                          std::set<cypher::Switch>* deviated) {
  model::State state(dialect, {.deviated = deviated});
  model::Result result;
  for (const cypher::Statement& step : steps) result = state.execute(step);
  return result;
}

// A wrong result has no message, and what a long query holds says little of why it goes wrong. So
// its trigger counts only where a reference has shown that the cause is this build's own, or where
// it joins a history's step with something else. Reducing one of those takes a hundred restarts.
bool fails_like(const Suspect& suspect, const Finding& cause) {
  const findings::Failure& failure = suspect.finding.failure;
  // Corrupted memory crashes anywhere, or leaves no stack. A trigger in the file can still tell.
  const bool has_no_place = failure.kind == Kind::kCrash && cause.failure.kind == Kind::kCrash &&
                            (failure.vague || cause.failure.vague);
  if (!cause.triggers.empty() && !failure.mismatch)
    return has_no_place || findings::same_failure(failure, cause.failure);
  if (!failure.mismatch) return findings::group_of(failure) == findings::group_of(cause.failure);
  const bool is_telling = cypher::is_history(cause.steps) && findings::trigger_of(cause).size() > 1;
  return cause.failure.mismatch &&
         (suspect.relation == Relation::kWitness || is_change(failure) || is_telling);
}

// What to take away for each of the cause's triggers that the script has: of a sequence, its end.
// `present` are the script's fine constructs.
std::vector<cypher::Constructs> triggers_in(const cypher::Script& steps,
                                            const cypher::Constructs& present,
                                            const Finding& cause) {
  std::vector<cypher::Constructs> triggers;
  for (const std::string& trigger : cause.triggers) {
    const std::vector<std::string> parts = split(trigger, ' ');
    if (parts.size() == 1 || cypher::has_in_order(steps, parts)) triggers.push_back({parts.back()});
  }
  if (cause.triggers.empty()) triggers.push_back(findings::trigger_of(cause));
  std::erase_if(triggers, [&](const cypher::Constructs& one) {
    return one.empty() || !std::ranges::includes(present, one);
  });
  return triggers;
}

std::optional<cypher::Script> without_trigger(const Suspect& suspect,
                                              const cypher::Constructs& trigger, Builds& builds) {
  std::optional<cypher::Script> rest;
  for (const std::string& construct : trigger) {
    auto steps = reduce::without(suspect.finding.steps, construct, builds.build().dialect());
    if (!steps) continue;
    const Suspect after = builds.examine(*steps, suspect, Look::kProbe);
    // What a later step shows is the business of the rest.
    const bool remains = after.relation == suspect.relation &&
                         findings::same_failure(after.finding.failure, suspect.finding.failure) &&
                         after.verdict.step <= suspect.verdict.step;
    if (remains || refusals_in(after.verdict) > refusals_in(suspect.verdict)) return std::nullopt;
    if (!rest) rest = std::move(steps);
  }
  return rest;
}

}  // namespace

std::optional<cypher::Script> without_cause(const Suspect& suspect, const Finding& cause,
                                            Builds& builds) {
  if (!fails_like(suspect, cause)) return std::nullopt;
  const cypher::Script& steps = suspect.finding.steps;
  for (const auto& trigger : triggers_in(steps, cypher::fine_constructs_of(steps), cause)) {
    if (auto rest = without_trigger(suspect, trigger, builds)) return rest;
  }
  return std::nullopt;
}

KnownBugs::KnownBugs(std::vector<findings::StoredFinding> files, const std::string& version) {
  for (findings::StoredFinding& file : files) {
    if (findings::is_fixed_in(file.finding, version)) {
      // The version of a build may be that of a release whose fix it has not got yet.
      if (!file.is_shipped) fixed_.push_back(std::move(file.finding));
    } else {
      std::string key = key_of_bug(file.finding);
      open_.push_back({std::move(file), std::move(key)});
    }
  }
}

// Whether the file still says what this build does. It takes the signature that it now has.
bool KnownBugs::holds(Bug& bug, Builds& builds) {
  Finding& finding = bug.file.finding;
  if (std::exchange(bug.replayed, true)) return !bug.key.empty();
  if (finding.state == State::kAccepted) {
    const auto now = builds.examine(finding.steps, {}, Look::kThorough).difference;
    const auto& then = finding.failure.mismatch;
    if (!now || !then || trim(now->mismatch->expected) != then->expected ||
        trim(now->mismatch->actual) != then->actual) {
      bug.key.clear();
    }
  } else if (Recurrence now = check_recurrence(finding, builds.build());
             now.result != Recurrence::Result::kSameBug) {
    bug.key.clear();
  } else if (finding.failure.signature != findings::kWanderingCrash) {
    bug.has_changed = finding.replays != Replays::kFlaky &&
                      answer_in(*now.verdict.failure) != answer_in(finding.failure);
    finding.failure = *std::move(now.verdict.failure);
    finding.engine_version = builds.build().version();
    bug.key = key_of_bug(finding);
  }
  return !bug.key.empty();
}

bool KnownBugs::may_excuse(Bug& bug, const Suspect& suspect, Builds& builds) {
  const Finding& known = bug.file.finding;
  const bool is_steadier =
      known.replays == Replays::kFlaky && suspect.finding.replays != Replays::kFlaky;
  if (is_steadier ||
      (known.state == State::kAccepted) != (suspect.relation == Relation::kChanged) ||
      !holds(bug, builds)) {
    return false;
  }
  if (builds.reference() == nullptr || known.state == State::kAccepted) return true;
  if (!bug.in_reference) {
    const auto failure = replay_finding(known, *builds.reference()).failure;
    bug.in_reference = failure && failure->kind == known.failure.kind;
  }
  // New syntax can reach an old bug. Only the project itself can excuse one that it brings.
  return *bug.in_reference ? suspect.relation != Relation::kWitness
                           : !bug.file.is_shipped && !bug.has_changed;
}

KnownBugs::Cause KnownBugs::cause_of(Bug& bug, std::optional<cypher::Script> rest) {
  ++bug.hits;
  const auto main = std::ranges::find_if(
      open_, [&](const Bug& other) { return other.file.finding.id == bug.file.finding.alias_of; });
  return {main == open_.end() || main->key.empty() ? bug.file : main->file, std::move(rest)};
}

std::optional<KnownBugs::Cause> KnownBugs::by_key(const Suspect& suspect, Builds& builds) {
  if (!findings::has_key(suspect.finding)) return std::nullopt;
  const std::string key = findings::key_of(suspect.finding);
  const cypher::Constructs present = cypher::fine_constructs_of(suspect.finding.steps);
  // A reduced script needs all that it holds, so nothing has to be taken away.
  const auto fits = [&](const Bug& bug) {
    const Finding& known = bug.file.finding;
    // Whether rows are missing or wrong depends on where a query shows the bug.
    const bool fails_alike =
        (suspect.finding.failure.kind == Kind::kWrongResult &&
         known.failure.kind == Kind::kWrongResult) ||
        findings::group_of(suspect.finding.failure) == findings::group_of(known.failure);
    return bug.key == key || (suspect.finding.reduced && !known.triggers.empty() && fails_alike &&
                              !triggers_in(suspect.finding.steps, present, known).empty());
  };
  for (Bug& bug : open_) {
    if (fits(bug) && severity_of(suspect.finding) >= severity_of(bug.file.finding) &&
        may_excuse(bug, suspect, builds) && fits(bug)) {
      return cause_of(bug);
    }
  }
  return std::nullopt;
}

std::optional<KnownBugs::Cause> KnownBugs::by_trigger(const Suspect& suspect, Builds& builds) {
  std::vector<Bug*> likely;
  const cypher::Constructs present = cypher::fine_constructs_of(suspect.finding.steps);
  for (Bug& bug : open_) {
    const Finding& cause = bug.file.finding;
    if (fails_like(suspect, cause) && !triggers_in(suspect.finding.steps, present, cause).empty())
      likely.push_back(&bug);
  }
  std::ranges::sort(likely, std::greater(), &Bug::hits);
  std::size_t tried = 0;
  for (Bug* bug : likely) {
    if (!may_excuse(*bug, suspect, builds)) continue;
    if (auto rest = without_cause(suspect, bug->file.finding, builds))
      return cause_of(*bug, std::move(rest));
    if (++tried == kMostTriggersTried) break;
  }
  return std::nullopt;
}

std::optional<KnownBugs::Cause> KnownBugs::predict(const Suspect& suspect, Builds& builds) {
  const auto& mismatch = suspect.finding.failure.mismatch;
  // A wrong value can also lead to an error that is right for that value.
  const bool is_error = suspect.finding.failure.kind == Kind::kInternalError && !mismatch;
  if (suspect.relation != Relation::kBug ||
      !(is_error || (mismatch && mismatch->check == "model")) ||
      cypher::is_history(suspect.finding.steps) ||
      suspect.verdict.step >= suspect.verdict.outcomes.size()) {
    return std::nullopt;
  }
  execution::Executor& build = builds.build();
  cypher::Dialect deviant = build.dialect();
  std::map<cypher::Switch, Bug*> bugs;
  std::unique_lock lock(mutex_);
  for (Bug& bug : open_) {
    const std::optional<cypher::Switch> deviation = bug.file.finding.deviation;
    if (deviation && may_excuse(bug, suspect, builds) && bugs.emplace(*deviation, &bug).second)
      deviant.semantics.switches.push_back(*deviation);
  }
  lock.unlock();
  if (bugs.empty()) return std::nullopt;

  const std::size_t step = suspect.verdict.step;
  const cypher::Script steps =
      execution::steps_behind(suspect.finding.steps, suspect.verdict, step);
  std::set<cypher::Switch> met;
  const model::Result predicted = last_result(deviant, steps, &met);
  const auto due = is_error ? model::Status::kError : model::Status::kOk;
  if (met.empty() || predicted.verdict.status != due) return std::nullopt;
  const model::Result standard = last_result(build.dialect(), steps, nullptr);
  if (is_error && !standard.verdict.ok()) return std::nullopt;
  // A deviation that leaves more open than the standard does predicts nothing.
  const auto open_in = [](const model::Result& result) {
    return result.rows.doubts | result.graph.doubts;
  };
  if (!is_error && standard.verdict.ok() &&
      !(open_in(standard).has_all(open_in(predicted)) &&
        standard.doubts().has_all(predicted.doubts())))
    return std::nullopt;
  const auto gives_answer = [&](const std::set<cypher::Switch>& deviations) {
    cypher::Semantics semantics = build.dialect().semantics;
    semantics.switches.insert(semantics.switches.end(), deviations.begin(), deviations.end());
    const execution::Verdict verdict = build.run_under(semantics, steps);
    using Result = execution::Verdict::Result;
    return verdict.result == (is_error ? Result::kInvalid : Result::kOk);
  };
  auto cause = std::ranges::find_if(met, [&](cypher::Switch one) { return gives_answer({one}); });
  if (cause == met.end() && met.size() > 1 && gives_answer(met)) cause = met.begin();
  if (cause == met.end()) return std::nullopt;
  lock.lock();
  return cause_of(*bugs.at(*cause));
}

std::optional<KnownBugs::Cause> KnownBugs::explain(const Suspect& suspect, Builds& builds) {
  if (suspect.relation < Relation::kWitness || suspect.relation == Relation::kBothFail)
    return std::nullopt;
  if (auto cause = predict(suspect, builds)) return cause;
  const std::scoped_lock lock(mutex_);
  if (auto cause = by_key(suspect, builds)) return cause;
  if (auto cause = by_trigger(suspect, builds)) return cause;
  // This build may have renamed a function or reworded a message. The other kinds have neither, and
  // a reference tells an old bug without the list.
  const Kind kind = suspect.finding.failure.kind;
  if (builds.reference() != nullptr || !findings::has_key(suspect.finding) ||
      (kind != Kind::kCrash && kind != Kind::kInternalError)) {
    return std::nullopt;
  }
  for (Bug& bug : open_) {
    const Finding& known = bug.file.finding;
    const bool is_current =
        known.build_id == builds.build().build_id() && known.signer == findings::kSignerVersion;
    if (known.failure.kind == kind && !is_current) holds(bug, builds);
  }
  return by_key(suspect, builds);
}

std::vector<fs::path> KnownBugs::expired(Builds& builds) {
  const std::scoped_lock lock(mutex_);
  std::vector<fs::path> paths;
  for (Bug& bug : open_) {
    if (bug.file.finding.state == State::kAccepted && builds.reference() != nullptr &&
        !holds(bug, builds)) {
      paths.push_back(bug.file.path);
    }
  }
  return paths;
}

std::vector<Finding> KnownBugs::returned(execution::Executor& build) const {
  std::vector<Finding> back;
  for (const Finding& bug : fixed_) {
    if (!replay_once(bug, build).failure) continue;
    auto [result, verdict] = check_recurrence(bug, build);
    if (result != Recurrence::Result::kSameBug) continue;
    Finding& finding = back.emplace_back(build.finding_of(bug.steps, *std::move(verdict.failure)));
    finding.id = bug.id;
    finding.issue = bug.issue;
    finding.reduced = bug.reduced;
    finding.replays = Replays::kAlways;
  }
  return back;
}

}  // namespace dinkel::triage
