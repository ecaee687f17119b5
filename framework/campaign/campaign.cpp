#include "campaign/campaign.h"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "campaign/baseline.h"
#include "campaign/summary_file.h"
#include "findings/input.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::campaign {
namespace {

constexpr std::chrono::milliseconds kProgressPeriod{500};
constexpr int kProgressPerCheckpoint = 2;

std::string settings_digest(const Config& config, const cypher::Dialect& dialect) {
  std::string text =
      fmt::format("{} {} {} {}", findings::dinkel_version(), join(config.oracles, ","),
                  config.continue_probability.value_or(-1), config.max_clauses.value_or(-1));
  text += config.corpus.string();
  for (const auto feature : dialect.features.members()) text += name_of(feature);
  for (const auto trait : dialect.traits.members()) text += name_of(trait);
  for (const cypher::Function& function : dialect.functions) text += function.name;
  for (const engine::ErrorRule& rule : config.error_rules) text += rule.code + rule.message;
  return hex_digest(text);
}

}  // namespace

std::uint64_t cases_in(const Shard& shard, std::uint64_t cases) {
  return cases / shard.count + (shard.offset() < cases % shard.count ? 1 : 0);
}

void require_tested(const Summary& summary) {
  const Tally total = summary.total();
  if (total.tested_something()) return;
  const auto commonest =
      std::ranges::max_element(total.invalid_by_message, {}, &Counts::value_type::second);
  throw RunError(fmt::format(
      "nothing was tested: of {} cases none was valid, and {} timed out{}", total.cases,
      total.timeouts,
      total.invalid_by_message.empty() ? "" : "; the commonest error is: " + commonest->first));
}

Campaign::Campaign(Target target, Options options)
    : target_(std::move(target)),
      options_(std::move(options)),
      lock_(lock_folder(target_.config.out)),
      executor_(std::make_unique<Executor>(target_)),
      source_(target_.make_source(target_.config, executor_->dialect())),
      run_{.engine_version = executor_->version(),
           .build_id = executor_->build_id(),
           .profile = target_.config.profile,
           .settings = settings_digest(target_.config, executor_->dialect()),
           .seed = target_.config.seed,
           .shard = options_.shard},
      ledger_(std::make_unique<Ledger>(open_folder())) {}

Ledger::Options Campaign::open_folder() {
  const Config& config = target_.config;
  if (const std::optional<Summary> before = read_runs(config.out)) {
    const Run& run = before->runs.front();
    if (before->engine != executor_->engine_name() || before->runs.size() > 1) {
      throw InputError(config.out.string() +
                       " holds a merge or another engine's campaign: choose another folder");
    }
    if (!run.finished && !options_.gating && run.same_campaign(run_) &&
        run.shard.offset() == run_.shard.offset()) {
      run_ = run;
      options_.on_note(fmt::format("resuming after {} cases", run.tally.cases));
    }
  }
  // A run of a fixed size reduces nearly every unexplained hit, so that its result does not depend
  // on how it is split.
  const bool thorough = !config.time && !options_.gating && !executor_->restart_is_slow();
  Ledger::Options options{
      .folder = config.out,
      .engine = executor_->engine_name(),
      .run = run_,
      .known = known_bugs(config.regressions_folder(), *executor_, options_.on_note),
      .rechecks = thorough ? 30U : 2U};
  for (const fs::path& path : findings::finding_files(config.out / "findings")) {
    findings::Finding finding = findings::read_finding(path);
    const bool ours = path == finding_path(config.out, finding.id, Status::kNew);
    if (ours && refresh(finding, *executor_)) options.stored.push_back({std::move(finding), path});
  }
  return options;
}

Worker::Options Campaign::worker_options() const {
  using std::chrono::seconds;
  Worker::Options options{.profile = target_.config.profile,
                          .first_seed = run_.seed,
                          .reduce = options_.reduce,
                          .thorough = !target_.config.time && !options_.gating,
                          .reduction_budget = seconds(120),
                          .hang_allowance = seconds(options_.gating ? 5 : 20),
                          .stop = options_.stop,
                          .on_finding = options_.on_finding};
  if (const auto time = target_.config.time) {
    options.adapts = !target_.config.cases;
    const std::chrono::duration<double> spent(run_.seconds);
    options.end = Clock::now() + std::chrono::duration_cast<Clock::duration>(*time - spent);
    options.hang_allowance = std::min<Clock::duration>(options.hang_allowance, *time / 20);
    options.reduction_budget = std::clamp<Clock::duration>(*time / 4, seconds(10), seconds(120));
  }
  return options;
}

void Campaign::work(Executor& executor, bool first, CaseFeed& feed,
                    const Worker::Options& options) {
  Worker worker(executor, *ledger_, options);
  if (first) worker.resume();
  for (std::optional<PreparedCase> next; worker.has_time() && (next = feed.next());)
    worker.run_case(*next);
  worker.settle();
}

Summary Campaign::run() {
  std::stop_source halt;
  const std::stop_callback forward(options_.stop, [&] { halt.request_stop(); });
  Worker::Options options = worker_options();
  options.stop = halt.get_token();
  const std::uint64_t cases = cases_in(run_.shard, target_.config.cases.value_or(UINT64_MAX));
  const auto claim = [&]() -> std::optional<CaseFeed::Order> {
    const std::uint64_t number = ledger_->claim_case();
    if (number >= cases) return std::nullopt;
    return CaseFeed::Order{number, run_.seed_of(number)};
  };
  CaseFeed feed(*source_, claim, target_.config.jobs);
  const auto job = [&](bool first) {
    try {
      const std::unique_ptr<Executor> own = first ? nullptr : std::make_unique<Executor>(target_);
      work(first ? *executor_ : *own, first, feed, options);
    } catch (...) {
      halt.request_stop();
      throw;
    }
  };
  std::vector<std::future<void>> jobs;
  try {
    for (int i = 0; i < target_.config.jobs; ++i) {
      jobs.push_back(std::async(std::launch::async, job, i == 0));
    }
    int ticks = 0;
    for (const std::future<void>& running : jobs) {
      while (running.wait_for(kProgressPeriod) == std::future_status::timeout) {
        if (++ticks % kProgressPerCheckpoint == 0) ledger_->checkpoint();
        if (options_.on_progress) options_.on_progress(ledger_->summary());
      }
    }
  } catch (...) {
    halt.request_stop();
    throw;
  }
  ledger_->checkpoint(!halt.stop_requested());
  for (std::future<void>& ended : jobs) ended.get();
  if (options_.baseline) compare_with_baseline();
  return ledger_->summary();
}

void Campaign::compare_with_baseline() {
  ledger_->set_in_baseline({});  // before a resume, the baseline may have been another
  ledger_->set_in_baseline(
      bugs_in_baseline(ledger_->summary(), target_, *options_.baseline, options_.on_note));
}

std::vector<Listed> Campaign::run_case(std::uint64_t number) {
  if (!stepper_) {
    Worker::Options options = worker_options();
    options.on_finding = [this](const Listed& listed) { met_.push_back(listed); };
    stepper_ = std::make_unique<Worker>(*executor_, *ledger_, options);
    stepper_->resume();
  }
  const std::string id = stepper_->run_case({number, source_->generate(run_.seed_of(number))});
  stepper_->settle();
  if (const std::optional<Listed> hit = ledger_->listed(id)) {
    std::erase_if(met_, [&](const Listed& other) { return other.finding.id == hit->finding.id; });
    met_.insert(met_.begin(), *hit);
  }
  return std::exchange(met_, {});
}

Summary Campaign::finish() {
  ledger_->checkpoint(true);
  return ledger_->summary();
}

}  // namespace dinkel::campaign
