#include "campaign/worker.h"

#include <fmt/core.h>

#include <algorithm>

#include "campaign/liveness.h"
#include "cypher/history.h"
#include "findings/key.h"
#include "reduce/without.h"
#include "triage/costs.h"
#include "triage/follow.h"
#include "triage/padding.h"

namespace dinkel::campaign {
namespace {

using execution::CheckSelection;
using execution::Verdict;
using triage::Look;
using triage::Relation;
using triage::Suspect;

// Cases that an oracle has found right are compared only to show what a build has fixed. That is
// not worth a whole sweep.
constexpr std::uint64_t kRightCasesPerComparison = 7;

// An ordinary error whose cause has come to light this often is not looked into again.
constexpr int kMostIdleDoubts = 3;

// Running so many once more costs less than one run more without them.
constexpr std::size_t kFewReads = 3;

// A workload's statements are short to begin with.
constexpr std::chrono::seconds kBudgetOfCost{15};

// On disk while it is looked into, so that not even SIGKILL loses it.
class PendingFile {
 public:
  PendingFile(const fs::path& folder, findings::Finding finding, std::uint64_t seed)
      : path_(folder / "pending" / (std::to_string(seed) + ".yaml")) {
    finding.id = findings::id_for(finding);
    findings::write_finding(path_, finding);
  }
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile() {
    if (std::error_code ignored; std::uncaught_exceptions() == 0) fs::remove(path_, ignored);
  }

 private:
  fs::path path_;
};

// Then the difference and the bug each need a verdict. After a write that only the build has run,
// they can be judged apart only if the reference has the same error or crash without that write.
bool parts_before_its_bug(const Suspect& suspect, triage::Builds& builds) {
  if (suspect.relation != Relation::kBothFail || *suspect.last_step >= suspect.verdict.step)
    return false;
  const std::size_t parting = *suspect.last_step;
  if (!suspect.reference_fails || !execution::may_change_graph(suspect.finding.steps[parting]))
    return true;
  if (suspect.finding.failure.mismatch) return false;
  cypher::Script steps = suspect.finding.steps;
  steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(parting));
  const Suspect rest = builds.examine(steps, suspect, Look::kProbe);
  return rest.verdict.step + 1 == suspect.verdict.step &&
         findings::same_failure(rest.finding.failure, suspect.finding.failure) &&
         (rest.relation == Relation::kOld || parts_before_its_bug(rest, builds));
}

// Leaves the reference only the reads that no oracle has found right, as if the build had run no
// others. A sweep has dozens, and on Neo4j each costs a plan.
void drop_right_reads(cypher::Script& steps, Verdict& verdict, std::size_t first) {
  // A failure may need an earlier read, whose plan the engine has kept.
  if (verdict.failure || cypher::is_history(steps)) return;
  for (std::size_t step = std::min(verdict.outcomes.size(), steps.size() - 1); step-- > first;) {
    if (execution::may_change_graph(steps[step]) || steps[step].prepared ||
        !verdict.is_right_at(step))
      continue;
    steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(step));
    verdict.outcomes.erase(verdict.outcomes.begin() + static_cast<std::ptrdiff_t>(step));
    const auto moved = [&](std::size_t other) { return other > step ? other - 1 : other; };
    verdict.step = moved(verdict.step);
    for (execution::Unjudged& open : verdict.unjudged) open.step = moved(open.step);
    for (auto& [at, rule] : std::exchange(verdict.rules, {})) verdict.rules[moved(at)] = rule;
  }
}

// A sweep has dozens of reads, and each look at its bug would run them all, even one that hangs.
std::optional<Suspect> without_other_reads(const Suspect& suspect, triage::Builds& builds) {
  const cypher::Script& steps = suspect.finding.steps;
  const Verdict& verdict = suspect.verdict;
  if (suspect.step >= verdict.outcomes.size() || cypher::is_history(steps)) return std::nullopt;
  const cypher::Script behind = execution::steps_behind(steps, verdict, suspect.step);
  if (behind.size() + kFewReads >= steps.size()) return std::nullopt;
  // An oracle may tell who is right, now that no later step ends the script.
  const bool is_change = suspect.relation == Relation::kChanged;
  Suspect alone = builds.examine(behind, suspect, is_change ? Look::kThorough : Look::kCut);
  const bool stands = keeps(suspect, alone) || (is_change && alone.relation == Relation::kFixed);
  return stands ? std::optional(std::move(alone)) : std::nullopt;
}

}  // namespace

Worker::Worker(triage::Builds& builds, triage::KnownBugs& known, Ledger& ledger, Options options)
    : builds_(builds),
      build_(builds.build()),
      known_(known),
      ledger_(ledger),
      options_(std::move(options)),
      bench_(triage::bench_for(build_, builds.reference())),
      seed_(options_.first_seed) {}

std::vector<Listed> Worker::check_stored_files() {
  for (const fs::path& path : known_.expired(builds_))
    ledger_.warn("The accepted change " + path.string() + " has expired, and can be deleted.");
  std::vector<Listed> met;
  for (const findings::Finding& finding : known_.returned(build_))
    met.push_back(file({.finding = finding, .witness = finding.failure.cost.has_value()}));
  build_.take_reset_crash();
  return met;
}

std::vector<Listed> Worker::run_case(const PreparedCase& prepared) {
  const cypher::Case& generated = prepared.generated;
  Verdict own = build_.run(prepared.steps,
                           builds_.options(generated.wild, {.comparisons = CheckSelection::kOne}));
  take_reset_crash();
  seed_ = generated.seed;
  case_start_ = execution::Clock::now();
  wild_ = generated.wild;
  setup_steps_ = generated.setup.size();

  Suspect suspect{.verdict = own};
  const bool is_sample =
      seed_ % kRightCasesPerComparison == 0 && generated.statements.size() <= kFewReads;
  if (!own.determined || own.failure || is_sample) {
    suspect = is_sample ? builds_.compare(prepared.steps, own, wild_, Look::kThorough)
                        : compare_open_steps(prepared.steps, own);
    // A reference is bound to refuse what the change adds.
    if (builds_.reference() != nullptr && generated.origin.empty()) {
      tally_.compared = tally_.checks_by_oracle["version"] = 1;
      tally_.reference_failed = suspect.reference_fails ? 1 : 0;
    }
  }
  // A script that the case was compared with may fail all by itself, which is the plainer evidence.
  for (const cypher::Script& lead : own.leads) {
    Suspect other = look_at(lead);
    if (!other.verdict.failure) continue;
    suspect = std::move(other);
    break;
  }
  const std::optional<Listed> hit = take(suspect, true);
  const bool is_difference =
      hit && (hit->status == Status::kChanged || hit->status == Status::kFixed);
  if (hit && !is_difference) own.failure = hit->finding.failure;
  tally_ += prepared.tally(own);
  tally_.old = hit && hit->status == Status::kOld ? 1 : 0;
  tally_.baseline_differences = is_difference ? 1 : 0;
  tally_.ended = own.failure && !own.failure->mismatch ? 1 : 0;
  if (tally_.valid > 0) count_liveness(tally_, prepared, own, options_.first_seed, build_);
  work_off_queue();
  if (options_.measures_cost && !has_failed_fast()) measure_cost(prepared);
  ledger_.count_case(prepared.number, std::exchange(tally_, {}));
  return std::exchange(met_, {});
}

std::vector<Listed> Worker::finish() {
  build_.run({}, build_.fuzz_deadlines());
  take_reset_crash();
  ledger_.count(std::exchange(tally_, {}));
  return std::exchange(met_, {});
}

Suspect Worker::look_at(const cypher::Script& steps, bool is_rest) {
  execution::PlayOptions options = builds_.options(wild_, {.comparisons = CheckSelection::kNone});
  options.shares_graph = is_rest;
  Verdict own = build_.run(steps, options);
  if (own.determined && !own.failure) return {.verdict = std::move(own)};
  return compare_open_steps(steps, std::move(own));
}

Suspect Worker::compare_open_steps(cypher::Script steps, Verdict own) {
  if (builds_.reference() != nullptr) drop_right_reads(steps, own, setup_steps_);
  return builds_.compare(steps, std::move(own), wild_, Look::kThorough);
}

// It belongs to the case before, whose graph was being removed.
void Worker::take_reset_crash() {
  const std::optional<findings::Finding> crash = build_.take_reset_crash();
  if (!crash) return;
  const Suspect again = look_at(crash->steps);
  take(again.verdict.failure ? again : Suspect{Relation::kUnconfirmed, *crash}, true);
  queue_.clear();
  build_.take_reset_crash();
}

void Worker::measure_cost(const PreparedCase& prepared) {
  const bool is_aside =
      builds_.reference() == nullptr && !triage::names_cost(build_.target().config);
  cost::Workload workload = cost::workload_for(seed_, build_.dialect()).value_or(cost::Workload());
  // No workload knows an engine's own procedures and indexes.
  if (prepared.generated.is_engines_own) workload.sequence = prepared.steps;
  if (workload.shapes.empty() && workload.sequence.empty()) return;
  // Cost ranks below other bugs, so a hunt that did not ask for it gives it a tenth of its time.
  const auto begun = execution::Clock::now();
  if (is_aside && 10 * cost_time_ > begun - start_) return;
  build_.run({}, build_.fuzz_deadlines());
  take_reset_crash();
  ledger_.set_activity(fmt::format("measuring seed {}", seed_));
  for (const cost::Costly& costly : bench_.check(workload)) {
    const Listed& hit = met_.emplace_back(classify(costly));
    tally_.sightings[hit.finding.id] = {1, seed_, hit.sighting.first_seen};
  }
  ledger_.set_activity("");
  cost_time_ += execution::Clock::now() - begun;
  tally_.checks_by_oracle["cost"] = workload.shapes.size() + (workload.sequence.empty() ? 0 : 1);
  if (bench_.is_slower_overall()) {
    ledger_.warn(
        "The build takes more work than the reference for most statements, as a debug "
        "build does. Only those that stand out from that are reported.");
  }
  wild_ = false;
  for (cypher::Script& crash : bench_.take_crashes()) queue_.push_back({std::move(crash), false});
  work_off_queue();
}

Listed Worker::classify(const cost::Costly& costly) {
  Suspect suspect{builds_.reference() != nullptr ? Relation::kWitness : Relation::kBug,
                  triage::finding_of(costly, build_)};
  const auto listed = [&]() -> std::optional<Listed> {
    if (auto met = ledger_.find(listed_of(suspect))) return met;
    auto cause = known_.explain(suspect, builds_);
    if (!cause) return std::nullopt;
    return file({std::move(cause->bug.finding), Status::kKnown, cause->bug.path});
  };
  const bool is_named = findings::has_key(suspect.finding);
  if (auto hit = is_named ? listed() : std::nullopt) return *std::move(hit);
  try {
    if (options_.reduce)
      suspect.finding = triage::finding_of(bench_.reduced(costly, kBudgetOfCost), build_);
  } catch (const execution::Interrupted&) {
    file(listed_of(suspect));
    throw;
  }
  suspect.finding.reduced = options_.reduce;
  if (auto hit = is_named ? std::nullopt : listed()) return *std::move(hit);
  return file(listed_of(suspect));
}

void Worker::work_off_queue() {
  if (queue_.empty()) return;
  for (; !queue_.empty() && !has_failed_fast(); queue_.pop_front()) {
    const Input next = queue_.front();
    const Suspect suspect = look_at(next.steps, next.is_rest);
    if (next.is_of_case && suspect.verdict.results_judged) tally_.ended = 0;
    take(suspect, next.is_of_case);
  }
  build_.take_reset_crash();
}

std::optional<Listed> Worker::take(const Suspect& suspect, bool is_of_case) {
  const auto rests = [&] { return std::ranges::count(queue_, true, &Input::is_of_case); };
  const auto queued = rests();
  std::optional<Listed> hit;
  std::optional<Suspect> alone;
  if (suspect.relation == Relation::kOld) {
    hit = file(listed_of(suspect));
  } else if (parts_before_its_bug(suspect, builds_)) {
    alone = suspect;
    alone->finding.steps.resize(*suspect.last_step + 1);
    queue_.push_back({alone->finding.steps, is_of_case});
  } else if (suspect.relation > Relation::kOld) {
    alone = without_other_reads(suspect, builds_);
    const Suspect& plain = alone ? *alone : suspect;
    hit = recognise(plain, is_of_case);
    // A fix decides nothing, and a good one shows in dozens of cases.
    if (!hit && (plain.relation == Relation::kUnconfirmed || plain.relation == Relation::kFixed))
      hit = file(listed_of(plain));
    if (!hit) hit = investigate(plain, is_of_case);
  }
  // A gate has its verdict now, while a hunt wants all that the case holds. What was queued on the
  // way stands for the rest, if it came from the whole script.
  const bool is_decided = hit && hit->status <= Status::kChanged && builds_.reference() != nullptr;
  if (is_of_case && !is_decided && (alone || rests() == queued)) queue_rest(suspect);
  if (!hit) return hit;
  met_.push_back(*hit);
  if (is_of_case) tally_.sightings[hit->finding.id] = {1, seed_, hit->sighting.first_seen};
  return hit;
}

// A step that ends the script on either build would hide what the others have to show. Those before
// it run apart from those after it, or each further such step would have them run again.
void Worker::queue_rest(const Suspect& suspect) {
  if (!suspect.last_step || *suspect.last_step < setup_steps_) return;
  const cypher::Script& steps = suspect.finding.steps;
  const std::size_t last = *suspect.last_step;
  const std::size_t settled = std::max(suspect.settled_steps, setup_steps_);
  const auto queue = [&](std::size_t first, std::size_t end) {
    cypher::Script rest;
    bool has_news = false;
    for (std::size_t step = 0; step < end; ++step) {
      // An error has been judged, and has left nothing behind. Before the last it was compared too.
      const bool failed =
          suspect.verdict.rules.contains(step) && (step < last || builds_.reference() == nullptr);
      const bool is_open = step >= first && !failed && !suspect.verdict.is_right_at(step);
      const bool builds =
          step < setup_steps_ || (!failed && execution::may_change_graph(steps[step]));
      if (step == last || (!is_open && !builds)) continue;
      rest.push_back(steps[step]);
      has_news = has_news || is_open;
    }
    if (has_news) queue_.push_back({.steps = std::move(rest), .is_rest = true});
  };
  const bool is_split = settled + kFewReads < last && !cypher::is_history(steps);
  if (is_split) queue(settled, last);
  queue(is_split ? last : settled, steps.size());
}

// Puts the suspect down to a stored file, or to a finding of this campaign, if evidence allows.
std::optional<Listed> Worker::recognise(const Suspect& suspect, bool queues_rest) {
  const bool is_plain =
      suspect.relation != Relation::kBothFail && suspect.relation != Relation::kDoubt;
  if (is_plain && (findings::has_key(suspect.finding) || !options_.reduce)) {
    if (auto listed = ledger_.find(listed_of(suspect))) return listed;
  }
  // The reference has had this very fault, with other data.
  if (triage::is_heap_fault(suspect.finding.failure)) {
    auto old = ledger_.find(listed_of({Relation::kOld, suspect.finding}));
    if (old && triage::same_fault(old->finding.failure, suspect.finding.failure)) return old;
  }
  const auto keep = [&](std::optional<cypher::Script> rest) {
    if (rest && queues_rest) queue_.push_back({*std::move(rest)});
  };
  if (auto cause = known_.explain(suspect, builds_)) {
    keep(std::move(cause->rest));
    return file({std::move(cause->bug.finding), Status::kKnown, cause->bug.path});
  }
  for (Listed& cause : is_plain ? ledger_.reduced_findings() : std::vector<Listed>()) {
    const bool is_old_cause = cause.status == Status::kOld && suspect.relation == Relation::kBug;
    if (!is_old_cause && cause.status != status_of(suspect.relation)) continue;
    // One that needs no construct at all strikes nearly everywhere.
    const bool is_everywhere =
        cause.witness && findings::trigger_of(cause.finding).empty() &&
        findings::same_failure(cause.finding.failure, suspect.finding.failure);
    auto rest = is_everywhere ? std::nullopt : without_cause(suspect, cause.finding, builds_);
    if (!rest && !is_everywhere) continue;
    keep(std::move(rest));
    return std::move(cause);
  }
  return std::nullopt;
}

std::optional<Listed> Worker::investigate(const Suspect& suspect, bool is_of_case) {
  const bool is_doubt = suspect.relation == Relation::kDoubt;
  int& idle = idle_doubts_[is_doubt ? suspect.finding.failure.signature : ""];
  if (is_doubt && (!options_.reduce || idle >= kMostIdleDoubts)) return std::nullopt;

  std::optional<Listed> hit;
  triage::Effort effort{.reduce = options_.reduce, .history = build_.history()};
  // Corrupted memory gives one case several failures, and each would take a whole budget.
  if (options_.budget)
    std::tie(effort.budget, effort.since) = std::tie(*options_.budget, case_start_);
  effort.is_listed = [&](const Suspect& now) { return (hit = recognise(now, false)).has_value(); };
  effort.is_predicted = [&](const Suspect& cut) {
    return known_.predict(cut, builds_).has_value();
  };
  effort.on_stage = [&](std::string_view stage) {
    ledger_.set_activity(fmt::format("{} seed {}", stage, seed_));
  };
  Suspect start = suspect;
  // What follows a wrong result in a history only costs time.
  if (start.relation == Relation::kBug && start.finding.failure.mismatch &&
      cypher::is_history(start.finding.steps)) {
    start.finding.steps.resize(start.verdict.step + 1);
  }
  triage::Followed done;
  {
    const PendingFile pending(ledger_.folder(), suspect.finding, seed_);
    done = follow(start, builds_, effort);
  }
  ledger_.set_activity("");
  const Relation relation = done.suspect.relation;
  if (done.cut_short) {
    Listed listed = listed_of(done.suspect);
    if (relation != Relation::kWitness || !done.repeated) listed.status = Status::kPending;
    if (relation != Relation::kDoubt && relation > Relation::kFixed) file(std::move(listed));
    throw execution::Interrupted();
  }
  if (is_doubt) idle = relation == Relation::kNothing ? idle + 1 : 0;
  if (!hit && relation > Relation::kOld) hit = recognise(done.suspect, false);
  if (!hit && relation >= Relation::kOld) {
    Listed listed = listed_of(done.suspect);
    if (options_.budget && options_.reduce && !findings::has_key(listed.finding))
      listed.status = Status::kPending;
    hit = file(std::move(listed));
  }
  if (!is_of_case) return hit;
  // The reduction may have dropped a second cause, which nobody has accepted.
  if (hit && hit->status == Status::kKnown && builds_.reference() != nullptr) {
    for (const std::string& construct : findings::trigger_of(hit->finding)) {
      if (auto rest = reduce::without(suspect.finding.steps, construct, build_.dialect());
          rest && *rest != suspect.finding.steps) {
        queue_.push_back({*std::move(rest)});
        break;
      }
    }
  }
  for (cypher::Script& other : done.others) queue_.push_back({std::move(other), false});
  return hit;
}

Listed Worker::listed_of(Suspect suspect) const {
  suspect.finding.seed = seed_;
  suspect.finding.profile = options_.profile;
  return {.finding = std::move(suspect.finding),
          .status = status_of(suspect.relation),
          .witness = suspect.relation == Relation::kWitness};
}

Listed Worker::file(Listed listed) {
  Ledger::Filing filing = ledger_.file(std::move(listed), seed_);
  if (filing.is_news && options_.on_finding) options_.on_finding(filing.entry);
  return std::move(filing.entry);
}

}  // namespace dinkel::campaign
