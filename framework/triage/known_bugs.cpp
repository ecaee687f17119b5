#include "triage/known_bugs.h"

#include <algorithm>

#include "findings/key.h"
#include "triage/replay.h"

namespace dinkel::triage {
namespace {

using findings::Finding;

// However long they are, the statements of a known bug are all that it stands for.
std::string key_of_bug(Finding bug) {
  bug.reduced = true;
  return findings::key_of(bug);
}

bool fails_in_kind(const execution::Verdict& verdict, const Finding& bug) {
  return verdict.failure && verdict.failure->kind == bug.failure.kind;
}

}  // namespace

KnownBugs::KnownBugs(std::vector<findings::StoredFinding> files, const std::string& version) {
  for (findings::StoredFinding& file : files) {
    if (findings::is_fixed_in(file.finding, version)) {
      fixed_.push_back(std::move(file.finding));
    } else {
      std::string key = key_of_bug(file.finding);
      open_.push_back({std::move(file), std::move(key)});
    }
  }
}

// That a flaky bug keeps quiet does not say that it is gone, so it keeps the key in its file.
void KnownBugs::replay(Bug& bug, execution::Executor& build) {
  Finding& finding = bug.file.finding;
  const bool current =
      finding.build_id == build.build_id() && finding.signer == findings::kSignerVersion;
  if (std::exchange(bug.replayed, true) || current || finding.replays == findings::Replays::kFlaky)
    return;
  Recurrence now = check_recurrence(finding, build);
  if (now.result != Recurrence::Result::kSameBug) return bug.key.clear();
  if (finding.failure.signature == findings::kWanderingCrash) return;
  finding.failure = *std::move(now.verdict.failure);
  finding.engine_version = build.version();
  bug.key = key_of_bug(finding);
}

std::optional<findings::StoredFinding> KnownBugs::with_key(const std::string& key,
                                                           execution::Executor& build,
                                                           execution::Executor* reference) {
  for (Bug& bug : open_) {
    if (bug.key == key) replay(bug, build);
    if (bug.key != key) continue;
    const Finding& finding = bug.file.finding;
    if (reference != nullptr) {
      if (!bug.in_reference)
        bug.in_reference = fails_in_kind(replay_finding(finding, *reference), finding);
      if (*bug.in_reference) continue;
    }
    const auto main = std::ranges::find_if(
        open_, [&](const Bug& other) { return other.file.finding.id == finding.alias_of; });
    return main == open_.end() || main->key.empty() ? bug.file : main->file;
  }
  return std::nullopt;
}

std::optional<findings::StoredFinding> KnownBugs::find(const Finding& finding,
                                                       execution::Executor& build,
                                                       execution::Executor* reference) {
  if (!findings::has_key(finding)) return std::nullopt;
  const std::string key = findings::key_of(finding);
  const std::scoped_lock lock(mutex_);
  if (auto found = with_key(key, build, reference)) return found;
  // This build may have renamed a function or reworded a message. The other kinds have neither.
  const findings::Kind kind = finding.failure.kind;
  if (kind != findings::Kind::kCrash && kind != findings::Kind::kInternalError) return std::nullopt;
  for (Bug& bug : open_) {
    if (bug.file.finding.failure.kind == kind) replay(bug, build);
  }
  return with_key(key, build, reference);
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
    finding.replays = findings::Replays::kAlways;
  }
  return back;
}

}  // namespace dinkel::triage
