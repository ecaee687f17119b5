#include "campaign/follow_up.h"

#include "cypher/history.h"
#include "findings/key.h"
#include "triage/investigate.h"
#include "triage/refusal.h"
#include "triage/witness.h"

namespace dinkel::campaign {
namespace {

using execution::Clock;
using triage::Relation;
using triage::Suspect;

// Cases that an oracle has found right are compared only to show what a build has fixed.
constexpr std::uint64_t kRightCasesPerComparison = 7;

Listed as_listed(Suspect suspect) {
  const Status status = triage::classify(suspect.relation, suspect.finding.replays, false);
  return {.finding = std::move(suspect.finding),
          .status = status,
          .witness = suspect.relation == Relation::kWitness};
}

// What follows a wrong result in a history only costs time.
cypher::Script up_to_fault(cypher::Script steps, const execution::Verdict& verdict) {
  if (verdict.failure->mismatch && cypher::is_history(steps)) steps.resize(verdict.step + 1);
  return steps;
}

// On disk while it is looked into, so that no end of Dinkel loses it.
class PendingFile {
 public:
  PendingFile(const fs::path& folder, findings::Finding finding, std::stop_token stop)
      : path_(folder / "pending" / (std::to_string(finding.seed.value_or(0)) + ".yaml")),
        stop_(std::move(stop)) {
    finding.id = findings::id_for(finding);
    findings::write_finding(path_, finding);
  }
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile() {
    std::error_code ignored;
    if (!stop_.stop_requested() && std::uncaught_exceptions() == 0) fs::remove(path_, ignored);
  }

 private:
  fs::path path_;
  std::stop_token stop_;
};

}  // namespace

FollowUp::FollowUp(execution::Executor& build, triage::Reference* reference,
                   triage::KnownBugs& known, Ledger& ledger, Options options)
    : build_(build),
      reference_(reference),
      known_(known),
      ledger_(ledger),
      options_(std::move(options)) {}

FollowUp::Result FollowUp::take(const Input& input, const execution::Verdict& verdict) {
  Result result;
  if (reference_ != nullptr) {
    if (verdict.determined && !verdict.failure && input.seed % kRightCasesPerComparison != 0)
      return result;
    const triage::Comparison comparison = reference_->compare(input.steps, verdict, input.wild);
    result.compared = true;
    if (comparison.suspect.relation != Relation::kNothing)
      take_suspect(comparison.suspect, &comparison, input, result);
  } else if (verdict.failure) {
    take_suspect({build_.finding_of(up_to_fault(input.steps, verdict), *verdict.failure)}, nullptr,
                 input, result);
  } else if (verdict.unexplained && options_.effort.reduce) {
    take_refusal(input, verdict, result);
  }
  return result;
}

void FollowUp::take_refusal(const Input& input, const execution::Verdict& verdict, Result& result) {
  Suspect refusal{
      build_.finding_of(input.steps, {.signature = findings::mask(verdict.outcome.message)})};
  if (may_skip(refusal)) return;
  const Clock::time_point start = Clock::now();
  if (auto found = triage::unfounded_refusal(input.steps, verdict, build_, options_.effort))
    take_suspect({*std::move(found)}, nullptr, input, result);
  refusal.finding.steps.clear();  // so that all errors with its message look alike
  rationing_.count_duplicate(refusal.finding, Clock::now() - start);
}

void FollowUp::take_suspect(Suspect suspect, const triage::Comparison* comparison,
                            const Input& input, Result& result) {
  suspect.wild = input.wild;
  suspect.finding.seed = input.seed;
  if (suspect.relation == Relation::kOld) {
    result.hit = file(std::move(suspect), input.seed);
    return;
  }
  triage::Effort effort = options_.effort;
  effort.is_listed = [&](const Suspect& now) {
    result.hit = listed_already(now, input.seed);
    return result.hit.has_value();
  };
  effort.history = build_.history();
  if (effort.is_listed(suspect)) return;
  result.skipped = may_skip(suspect);
  if (result.skipped) return;

  const PendingFile pending(ledger_.folder(), suspect.finding, effort.stop);
  const Clock::time_point start = Clock::now();
  std::vector<findings::Finding> others;
  if (comparison != nullptr) suspect = investigate_difference(*comparison, *reference_, effort);
  if (suspect.relation == Relation::kUndecided) {
    triage::Investigation done = triage::investigate(std::move(suspect), build_, effort);
    suspect = std::move(done.suspect);
    others = std::move(done.others);
  }
  if (effort.stop.stop_requested() || suspect.relation == Relation::kNothing) return;

  const bool is_duplicate = result.hit.has_value();
  if (is_duplicate) {
    rationing_.count_duplicate(suspect.finding, Clock::now() - start);
  } else {
    result.hit = file(std::move(suspect), input.seed);
  }
  // Beside a bug that is listed, only what has a key without a reduction of its own is followed.
  for (findings::Finding& other : others) {
    if (!is_duplicate || findings::has_key(other)) result.others.push_back(std::move(other.steps));
  }
}

std::optional<findings::StoredFinding> FollowUp::known_bug(const Suspect& suspect) {
  switch (suspect.relation) {
    case Relation::kUndecided:
    case Relation::kUnconfirmed: return known_.find(suspect.finding, build_);
    case Relation::kWitness: return known_.find(suspect.finding, build_, &reference_->executor());
    default: return std::nullopt;
  }
}

std::optional<Listed> FollowUp::listed_already(const Suspect& suspect, std::uint64_t seed) {
  const bool may_get_key = options_.effort.reduce && !findings::has_key(suspect.finding);
  if (may_get_key || suspect.relation == Relation::kBothFail) return std::nullopt;
  if (const auto id = ledger_.id_of(as_listed(suspect))) return ledger_.listed(*id);
  return known_bug(suspect) ? std::optional(file(suspect, seed)) : std::nullopt;
}

bool FollowUp::may_skip(const Suspect& suspect) const {
  const bool colour_is_settled =
      reference_ != nullptr && (suspect.relation == Relation::kFixed || ledger_.is_red());
  const bool is_hunt = options_.is_hunt && reference_ == nullptr;
  return (is_hunt || colour_is_settled) && rationing_.skips(suspect.finding);
}

Listed FollowUp::file(Suspect suspect, std::uint64_t seed) {
  std::optional<findings::StoredFinding> bug = known_bug(suspect);
  suspect.finding.seed = seed;
  suspect.finding.profile = options_.profile;
  const Status status =
      triage::classify(suspect.relation, suspect.finding.replays, bug.has_value());
  Ledger::Filing filing = ledger_.file(
      bug ? Listed{std::move(bug->finding), status, bug->path} : as_listed(std::move(suspect)),
      seed);
  if (filing.is_news && options_.on_finding) options_.on_finding(filing.entry);
  return std::move(filing.entry);
}

}  // namespace dinkel::campaign
