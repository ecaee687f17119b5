#include "campaign/worker.h"

#include <algorithm>
#include <bit>

#include "campaign/liveness.h"
#include "campaign/refusal.h"
#include "findings/signature.h"

namespace dinkel::campaign {
namespace {

// Slow restarts take at most this share of the time. Each also loses what a JVM has compiled.
constexpr int kWorkPerRestart = 40;

// Likewise, looking into failures that are probably known.
constexpr int kWorkPerOldBug = 4;

}  // namespace

Worker::Worker(Executor& executor, Ledger& ledger, Options options)
    : executor_(executor), ledger_(ledger), options_(std::move(options)) {}

Clock::time_point Worker::last_moment() const {
  return options_.end -
         (executor_.restart_is_slow() ? executor_.restart_time() : Clock::duration());
}

bool Worker::has_time() const {
  return !options_.stop.stop_requested() &&
         Clock::now() < (to_confirm_.empty() ? options_.end : last_moment());
}

Clock::duration Worker::hang_time_left() const {
  return options_.hang_allowance + (Clock::now() - start_) / 10 - spent_on_hangs_;
}

bool Worker::may_spend_on_hang() const {
  const Clock::duration confirmation = executor_.verdict_deadlines().deadline;
  return hang_time_left() > Clock::duration() && Clock::now() + 2 * confirmation < last_moment();
}

bool Worker::may_spend_on_old_bugs() const {
  return !options_.adapts || spent_on_old_bugs_ * kWorkPerOldBug < Clock::now() - start_;
}

Verdict Worker::judge(const PreparedCase& prepared) {
  PlayOptions options = executor_.fuzz_deadlines();
  options.wild = prepared.generated.wild;
  options.checks.comparisons = CheckSelection::kOne;
  if (may_spend_on_hang()) options.hang_deadline = executor_.verdict_deadlines().deadline;

  const Clock::time_point start = Clock::now();
  Verdict verdict = executor_.run(prepared.steps, options);
  const bool hang = verdict.failure && verdict.failure->kind == findings::Kind::kHang;
  if (options.hang_deadline && verdict.graph_lost && (hang || !verdict.failure)) {
    spent_on_hangs_ += Clock::now() - start;
  }
  return verdict;
}

// A script that the case was compared with may fail all by itself, which is the plainer evidence.
std::optional<findings::Finding> Worker::failure_in(const cypher::Script& steps,
                                                    const Verdict& verdict) {
  PlayOptions options = executor_.fuzz_deadlines();
  options.checks.comparisons = CheckSelection::kNone;
  for (const cypher::Script& lead : verdict.leads) {
    Verdict own = executor_.run(lead, options);
    if (own.failure) return executor_.finding_of(lead, *std::move(own.failure));
  }
  if (!verdict.failure) return examine_refusal(steps, verdict);
  return executor_.finding_of(steps, *verdict.failure);
}

std::optional<findings::Finding> Worker::examine_refusal(const cypher::Script& steps,
                                                         const Verdict& verdict) {
  if (!verdict.unexplained || !options_.reduce) return std::nullopt;
  const std::uint64_t seen = ++refusals_[findings::mask(verdict.outcome.message)];
  if (!options_.thorough && !(std::has_single_bit(seen) && (seen == 1 || may_spend_on_old_bugs())))
    return std::nullopt;
  const Clock::time_point start = Clock::now();
  auto finding =
      unfounded_refusal(steps, verdict, executor_,
                        std::min(options_.reduction_budget, last_moment() - start), options_.stop);
  spent_on_old_bugs_ += Clock::now() - start;
  return finding;
}

std::string Worker::run_case(const PreparedCase& prepared) {
  const cypher::Case& generated = prepared.generated;
  const std::uint64_t seed = generated.seed;
  if (options_.adapts) {
    const cypher::Constructs constructs = cypher::constructs_of(prepared.steps);
    if (!steering_.admits(constructs, seed)) {
      ledger_.count_case(prepared.number, {.passed_over = 1}, "");
      return "";
    }
    steering_.count_case(constructs);
  }
  Verdict verdict = judge(prepared);
  std::string id;
  if (std::optional<findings::Finding> finding = failure_in(prepared.steps, verdict)) {
    verdict.failure = finding->failure;
    finding->seed = seed;
    finding->profile = options_.profile;
    id = follow_up(*std::move(finding), generated.wild);
    if (options_.adapts) steering_.count_hit(id, ledger_.essentials_of(id));
  }
  Tally tally = prepared.tally(verdict);
  if (tally.valid > 0) count_liveness(tally, prepared, verdict, options_.first_seed, executor_);
  ledger_.count_case(prepared.number, tally, id);

  shrink_others();
  if (!executor_.restart_is_slow() ||
      Clock::now() - settled_ > kWorkPerRestart * executor_.restart_time()) {
    settle();
  }
  return id;
}

std::string Worker::follow_up(findings::Finding finding, bool wild) {
  using Next = Ledger::Match::Next;
  const Ledger::Match match = ledger_.see(finding);
  const bool unexplained = match.next == Next::kRecheck || match.next == Next::kRecognise;
  if (match.next == Next::kNothing ||
      (unexplained && !(options_.reduce && may_spend_on_old_bugs()))) {
    return match.id;
  }
  Suspect suspect{.finding = finding, .original = std::move(finding.steps), .wild = wild};
  if (match.next == Next::kRecognise) return follow_up_lookalike(std::move(suspect), match);
  suspect.history = executor_.history();
  const std::string id =
      unexplained ? recheck(std::move(suspect)) : shrink({std::move(suspect), match.id});
  return id.empty() ? match.id : id;
}

std::string Worker::follow_up_lookalike(Suspect suspect, const Ledger::Match& match) {
  const Clock::time_point start = Clock::now();
  std::string known = recognise(suspect.finding, match.lookalikes, executor_);
  spent_on_old_bugs_ += Clock::now() - start;
  if (!known.empty() && !ledger_.audit_is_due(known, options_.adapts && may_spend_on_old_bugs()))
    return known;
  std::string id = recheck(std::move(suspect));
  if (id.empty()) return known.empty() ? match.id : known;
  if (!known.empty()) ledger_.count_audit(known, id);
  return id;
}

std::string Worker::recheck(Suspect suspect) {
  const Clock::time_point start = Clock::now();
  const std::size_t waiting = to_confirm_.size();
  std::string id = shrink({std::move(suspect), ""});
  if (to_confirm_.size() == waiting) spent_on_old_bugs_ += Clock::now() - start;
  return id;
}

Investigator Worker::investigator_for(const Suspect& suspect) {
  Clock::time_point until = std::min(last_moment(), Clock::now() + options_.reduction_budget);
  if (suspect.finding.failure.kind == findings::Kind::kHang) {
    until =
        std::min(until - executor_.verdict_deadlines().deadline, Clock::now() + hang_time_left());
  }
  const auto on_other = [this, seed = suspect.finding.seed,
                         wild = suspect.wild](findings::Finding other) {
    other.seed = seed;
    other.profile = options_.profile;
    const Ledger::Match match = ledger_.see(other);
    if (match.next != Ledger::Match::Next::kInvestigate) return;
    to_shrink_.push_back({Suspect::met_on_the_way(other, wild), match.id});
  };
  return {executor_, {options_.reduce, until, options_.stop, on_other}};
}

// Returns the id under which it ends up; none for a recheck that showed nothing more.
std::string Worker::shrink(Open open) {
  const Clock::time_point start = Clock::now();
  const findings::Finding& finding = open.suspect.finding;
  investigator_for(open.suspect).shrink(open.suspect);
  if (finding.failure.kind == findings::Kind::kHang) spent_on_hangs_ += Clock::now() - start;
  if (open.id.empty() && !finding.reduced) return "";

  const Ledger::Filing filing = ledger_.file(finding, open.id);
  open.id = filing.id;
  if (filing.kept) to_confirm_.push_back(std::move(open));
  return filing.id;
}

void Worker::shrink_others() {
  while (!to_shrink_.empty()) {
    Open open = std::move(to_shrink_.front());
    to_shrink_.pop_front();
    shrink(std::move(open));
  }
}

void Worker::resume() {
  for (const findings::Finding& finding : ledger_.unfinished()) {
    to_shrink_.push_back({{.finding = finding, .original = finding.steps}, finding.id});
  }
  shrink_others();
}

void Worker::settle() {
  if (to_confirm_.empty() || options_.stop.stop_requested()) return;
  executor_.restart();
  while (!to_confirm_.empty()) {
    Open open = std::move(to_confirm_.front());
    to_confirm_.pop_front();
    const Clock::time_point start = Clock::now();
    const findings::Finding& finding = open.suspect.finding;
    investigator_for(open.suspect).confirm(open.suspect);
    if (finding.failure.kind == findings::Kind::kHang) spent_on_hangs_ += Clock::now() - start;
    const Ledger::Filing filing = ledger_.file(finding, open.id);
    const std::optional<Listed> listed = ledger_.listed(filing.id);
    if (filing.kept && listed && options_.on_finding) options_.on_finding(*listed);
    shrink_others();
  }
  settled_ = Clock::now();
}

}  // namespace dinkel::campaign
