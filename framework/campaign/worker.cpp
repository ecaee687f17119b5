#include "campaign/worker.h"

#include <algorithm>

#include "cypher/metrics.h"
#include "findings/signature.h"

namespace dinkel::campaign {
namespace {

// Slow restarts take at most this share of the time.
constexpr int kWorkPerRestart = 15;

Tally tally_of(const cypher::Case& generated, const Verdict& verdict) {
  Tally tally{.cases = 1};
  for (const cypher::Statement& statement : generated.statements) {
    const cypher::Metrics metrics = cypher::measure(statement);
    ++tally.statements;
    tally.clauses += metrics.clauses;
    tally.dependencies += metrics.dependencies();
    tally.bytes += metrics.bytes;
  }
  tally.checks_by_oracle.insert(verdict.checks.begin(), verdict.checks.end());
  if (verdict.failure) {
    tally.failing = 1;
  } else if (verdict.result == Verdict::Result::kTimeout) {
    tally.timeouts = 1;
  } else if (generated.wild) {
    tally.wild = 1;
    if (!verdict.rule.empty()) tally.wild_by_rule[verdict.rule] = 1;
  } else if (verdict.result == Verdict::Result::kInvalid) {
    const std::string message = findings::mask(verdict.outcome.message);
    tally.invalid = tally.invalid_by_message[message] = tally.invalid_by_rule[verdict.rule] = 1;
    tally.example_seeds[message] = generated.seed;
  } else {
    tally.valid = 1;
    cypher::FeatureSet used;
    for (const cypher::Script* part : {&generated.setup, &generated.statements}) {
      for (const cypher::Statement& statement : *part) used = used | cypher::features_of(statement);
    }
    for (const cypher::Feature feature : used.members()) {
      tally.constructs.emplace(name_of(feature), 1);
    }
  }
  return tally;
}

}  // namespace

Worker::Worker(Bench& bench, const CaseSource& source, Ledger& ledger, Options options)
    : bench_(bench), source_(source), ledger_(ledger), options_(std::move(options)) {}

Clock::time_point Worker::last_moment() const {
  return options_.end - (bench_.restart_is_slow() ? bench_.restart_time() : Clock::duration());
}

bool Worker::has_time() const {
  return !options_.stop.stop_requested() &&
         Clock::now() < (to_confirm_.empty() ? options_.end : last_moment());
}

Clock::duration Worker::hang_time_left() const {
  return options_.hang_allowance + (Clock::now() - start_) / 10 - spent_on_hangs_;
}

bool Worker::may_spend_on_hang() const {
  const Clock::duration confirmation = bench_.patient().deadline;
  return hang_time_left() > Clock::duration() && Clock::now() + 2 * confirmation < last_moment();
}

std::string Worker::run_case(std::uint64_t number, std::uint64_t seed) {
  const cypher::Case generated = source_.generate(seed);
  ReplayOptions options = bench_.brisk();
  options.wild = generated.wild;
  if (may_spend_on_hang()) options.hang_deadline = bench_.patient().deadline;

  const Clock::time_point start = Clock::now();
  const Verdict verdict = bench_.run(generated.steps(), options);
  const bool hang = verdict.failure && verdict.failure->kind == findings::Kind::kHang;
  if (options.hang_deadline && verdict.graph_lost && (hang || !verdict.failure)) {
    spent_on_hangs_ += Clock::now() - start;
  }
  std::string id = verdict.failure ? follow_up(generated, *verdict.failure) : "";
  ledger_.count_case(number, tally_of(generated, verdict), id);

  shrink_others();
  if (!bench_.restart_is_slow() ||
      Clock::now() - settled_ > kWorkPerRestart * bench_.restart_time()) {
    settle();
  }
  return id;
}

std::string Worker::follow_up(const cypher::Case& generated, findings::Failure failure) {
  using Next = Ledger::Match::Next;
  findings::Finding finding = bench_.finding_of(generated.steps(), std::move(failure));
  finding.seed = generated.seed;
  finding.profile = options_.profile;
  const Ledger::Match match = ledger_.see(finding);
  if (match.next == Next::kNothing || (match.next == Next::kRecheck && !options_.reduce)) {
    return match.id;
  }
  const std::string id = shrink({.suspect = {.finding = std::move(finding),
                                             .original = generated.steps(),
                                             .history = bench_.history(),
                                             .wild = generated.wild},
                                 .id = match.next == Next::kInvestigate ? match.id : ""});
  return id.empty() ? match.id : id;
}

Investigator Worker::investigator_for(const Suspect& suspect) {
  Clock::time_point until = std::min(last_moment(), Clock::now() + options_.reduction_budget);
  if (suspect.finding.failure.kind == findings::Kind::kHang) {
    until = std::min(until - bench_.patient().deadline, Clock::now() + hang_time_left());
  }
  const auto on_other = [this, seed = suspect.finding.seed,
                         wild = suspect.wild](findings::Finding other) {
    other.seed = seed;
    other.profile = options_.profile;
    const Ledger::Match match = ledger_.see(other);
    if (match.next != Ledger::Match::Next::kInvestigate) return;
    to_shrink_.push_back({Suspect::met_on_the_way(other, wild), match.id});
  };
  return {bench_, {options_.reduce, until, options_.stop, on_other}};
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
  bench_.restart();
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
