#include "campaign/worker.h"

#include "campaign/liveness.h"

namespace dinkel::campaign {
namespace {

using execution::CheckSelection;
using execution::Verdict;

bool is_difference(Status status) { return status == Status::kChanged || status == Status::kFixed; }

}  // namespace

Worker::Worker(execution::Executor& build, triage::Reference* reference, triage::KnownBugs& known,
               Ledger& ledger, const Options& options)
    : build_(build),
      has_reference_(reference != nullptr),
      known_(known),
      ledger_(ledger),
      options_(options),
      follow_up_(build, reference, known, ledger, options.follow_up),
      last_seed_(options.first_seed) {}

std::vector<Listed> Worker::check_fixed_bugs() {
  std::vector<Listed> met;
  for (findings::Finding& finding : known_.returned(build_)) {
    const Ledger::Filing filing = ledger_.file({std::move(finding)}, options_.first_seed);
    if (filing.is_news && options_.follow_up.on_finding)
      options_.follow_up.on_finding(filing.entry);
    met.push_back(filing.entry);
  }
  build_.take_reset_crash();
  return met;
}

Verdict Worker::judge(const FollowUp::Input& input, CheckSelection::Comparisons wanted) {
  execution::PlayOptions options = build_.fuzz_deadlines();
  options.wild = input.wild;
  options.checks.comparisons = wanted;
  options.keep_graph = has_reference_;
  if (options_.confirms_hangs && !has_reference_)
    options.hang_deadline = build_.verdict_deadlines().deadline;
  return build_.run(input.steps, options);
}

// A script that the case was compared with may fail all by itself, which is the plainer evidence.
void Worker::prefer_failing_lead(FollowUp::Input& input, Verdict& verdict) {
  for (const cypher::Script& lead : verdict.leads) {
    Verdict own = judge({lead}, CheckSelection::kNone);
    if (!own.failure) continue;
    input.steps = lead;
    verdict = std::move(own);
    return;
  }
}

void Worker::count_hit(const Listed& hit, std::uint64_t seed) {
  if (counts_cases_ || hit.status != Status::kFlaky) ledger_.count_hit(hit.finding.id, seed);
}

void Worker::queue_reset_crash() {
  if (std::optional<findings::Finding> crash = build_.take_reset_crash())
    queue_.push_back({{crash->steps, last_seed_}, crash});
}

// An old bug ends a script, and would hide what its other statements have to show.
void Worker::queue_rest(const FollowUp::Input& input, const Verdict& verdict,
                        const FollowUp::Result& result) {
  const bool ended = verdict.failure && !verdict.failure->mismatch;
  if (!ended || !result.hit || result.hit->status != Status::kOld) return;
  if (verdict.step < setup_steps_ || input.steps.size() <= setup_steps_ + 1) return;
  FollowUp::Input rest = input;
  rest.steps.erase(rest.steps.begin() + static_cast<std::ptrdiff_t>(verdict.step));
  queue_.push_back({std::move(rest)});
}

std::vector<Listed> Worker::run_case(const PreparedCase& prepared) {
  const cypher::Case& generated = prepared.generated;
  setup_steps_ = generated.setup.size();
  FollowUp::Input input{prepared.steps, generated.seed, generated.wild};
  Verdict own = judge(input, CheckSelection::kOne);
  queue_reset_crash();
  last_seed_ = generated.seed;
  Verdict verdict = own;
  prefer_failing_lead(input, verdict);
  FollowUp::Result result = follow_up_.take(input, verdict);
  if (options_.follow_up.effort.stop.stop_requested() && !result.hit) return {};

  std::vector<Listed> met;
  own.failure = verdict.failure;
  if (result.hit) {
    met.push_back(*result.hit);
    count_hit(*result.hit, generated.seed);
    if (!is_difference(result.hit->status)) own.failure = result.hit->finding.failure;
  }
  Tally tally = prepared.tally(own);
  if (result.compared) tally.checks_by_oracle["version"] = 1;
  if (result.compared && tally.valid > 0) tally.judged = 1;
  tally.old = result.hit && result.hit->status == Status::kOld ? 1 : 0;
  tally.baseline_differences = result.hit && is_difference(result.hit->status) ? 1 : 0;
  tally.shortcuts = result.skipped ? 1 : 0;
  if (counts_cases_) {
    if (tally.valid > 0) count_liveness(tally, prepared, own, options_.first_seed, build_);
    ledger_.count_case(prepared.number, tally);
  }

  if (input.steps == prepared.steps) queue_rest(input, verdict, result);
  for (cypher::Script& other : result.others)
    queue_.push_back({{std::move(other), input.seed, input.wild}});
  work_off_queue(met);
  return met;
}

// What these meet in turn is not followed, or one corrupted heap would never let go.
void Worker::work_off_queue(std::vector<Listed>& met) {
  const bool was_empty = queue_.empty();
  for (; !queue_.empty() && !options_.follow_up.effort.stop.stop_requested(); queue_.pop_front()) {
    const Queued next = queue_.front();
    const Verdict verdict = judge(next.input, CheckSelection::kNone);
    FollowUp::Result result = follow_up_.take(next.input, verdict);
    if (next.seen && !verdict.failure)
      result.hit = follow_up_.file({*next.seen, triage::Relation::kUnconfirmed}, next.input.seed);
    if (!result.hit) continue;
    if (next.seen) count_hit(*result.hit, next.input.seed);
    if (!next.seen) queue_rest(next.input, verdict, result);
    met.push_back(*std::move(result.hit));
  }
  if (!was_empty) build_.take_reset_crash();
}

std::vector<Listed> Worker::finish() {
  std::vector<Listed> met;
  build_.run({}, build_.fuzz_deadlines());
  queue_reset_crash();
  work_off_queue(met);
  return met;
}

}  // namespace dinkel::campaign
