#include "campaign/regressions.h"

#include <algorithm>

#include "campaign/likeness.h"
#include "findings/input.h"

namespace dinkel::campaign {
namespace {

// A read of stray memory fails in one way in most processes, and in another or not at all in some.
constexpr int kRetries = 3;
constexpr int kRetriesIfFlaky = 10;

}  // namespace

std::vector<fs::path> regression_files(const fs::path& folder, const std::string& engine) {
  if (folder.empty()) return {};
  std::vector<fs::path> files = findings::finding_files(folder / engine);
  for (fs::path& file : findings::finding_files(folder)) {
    if (file.filename() != "dinkel.yaml") files.push_back(std::move(file));
  }
  return files;
}

std::vector<StoredFinding> read_regressions(const fs::path& folder, const std::string& engine) {
  std::vector<StoredFinding> regressions;
  for (const fs::path& path : regression_files(folder, engine)) {
    findings::Finding finding = findings::read_finding(path);
    if (finding.engine == engine || path.parent_path().filename() == engine) {
      regressions.push_back({std::move(finding), path});
    }
  }
  return regressions;
}

Verdict replay_finding(const findings::Finding& finding, Executor& executor) {
  const PlayOptions options = executor.options_for(finding.failure);
  const bool has_reset = std::ranges::any_of(finding.steps, [](const cypher::Statement& step) {
    return std::holds_alternative<cypher::Reset>(step.body);
  });
  const int retries = finding.replays == findings::Replays::kFlaky ? kRetriesIfFlaky : kRetries;
  Verdict verdict = executor.run(finding.steps, options);
  for (int retry = 0; retry < retries && !verdict.shows(finding.failure); ++retry) {
    if (!executor.restart_is_slow() || (has_reset && retry == 0)) executor.restart();
    const Clock::time_point start = Clock::now();
    Verdict again = executor.run(finding.steps, options);
    // A hang costs a deadline each time, whereas a refused allocation is a time-out at no cost.
    const bool costly = again.result == Verdict::Result::kTimeout &&
                        Clock::now() - start > executor.fuzz_deadlines().deadline;
    if (again.failure || !verdict.failure) verdict = std::move(again);
    if (costly) break;
  }
  return verdict;
}

bool refresh(findings::Finding& finding, Executor& executor) {
  if (finding.build_id == executor.build_id() && finding.signer == findings::kSignerVersion) {
    return true;
  }
  Verdict verdict = replay_finding(finding, executor);
  if (!verdict.failure) return false;
  if (finding.failure.signature != findings::kWanderingCrash || !verdict.shows(finding.failure)) {
    finding.failure = std::move(*verdict.failure);
  }
  finding.engine_version = executor.version();
  finding.build_id = executor.build_id();
  finding.signer = findings::kSignerVersion;
  return true;
}

std::vector<KnownBug> known_bugs(const fs::path& folder, Executor& executor,
                                 const std::function<void(const std::string&)>& note) {
  std::vector<KnownBug> known;
  for (StoredFinding& regression : read_regressions(folder, executor.engine_name())) {
    if (regression.finding.state == findings::State::kFixed) continue;
    KnownBug& bug = known.emplace_back(KnownBug{std::move(regression)});
    // All hangs have one signature, and a replay would cost every campaign a deadline.
    if (bug.finding.failure.kind == findings::Kind::kHang) continue;
    const findings::Failure recorded = bug.finding.failure;
    const bool flaky = bug.finding.replays == findings::Replays::kFlaky;
    // That a flaky bug kept quiet does not say that it is gone.
    bug.dormant = !refresh(bug.finding, executor) && !flaky;
    if (bug.dormant)
      note(bug.path.string() + " does not fail on this build, so it suppresses nothing");
    // A specific signature that is out of date could hide an unrelated bug.
    const bool may_return = recorded.vague || flaky;
    if (may_return && !findings::same_failure(recorded, bug.finding.failure)) bug.former = recorded;
  }
  return known;
}

Promotion promote(findings::Finding finding, const fs::path& folder) {
  const Likeness likeness(finding);
  const std::vector<StoredFinding> present = read_regressions(folder, finding.engine);
  for (auto [other, path] : present) {
    const bool open = other.state == findings::State::kOpen;
    if (other.steps != finding.steps && !(open && Likeness(other).same_bug(likeness))) continue;
    if (finding.issue.empty()) finding.issue = other.issue;
    if (other.state == finding.state && other.issue == finding.issue) {
      return {Promotion::Result::kPresent, path};
    }
    other.state = finding.state;
    other.issue = finding.issue;
    other.build_id.clear();  // its signature may be from before a fix
    findings::write_finding(path, other);
    return {Promotion::Result::kUpdated, path};
  }
  // A fixed bug with this signature and other steps keeps its file and its test.
  const std::string stem = finding.id;
  const auto path = [&] { return folder / finding.engine / (finding.id + ".yaml"); };
  for (int copy = 2; fs::exists(path()); ++copy) finding.id = stem + "-" + std::to_string(copy);
  finding.failure.log.clear();  // it names one machine's paths and addresses
  findings::write_finding(path(), finding);
  return {Promotion::Result::kAdded, path()};
}

}  // namespace dinkel::campaign
