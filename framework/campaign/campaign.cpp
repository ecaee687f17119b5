#include "campaign/campaign.h"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "campaign/summary_file.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::campaign {
namespace {

using execution::Clock;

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

std::vector<std::string> warnings_about(const Config& config) {
  if (std::error_code ignored;
      config.regressions.empty() || fs::is_directory(config.regressions, ignored)) {
    return {};
  }
  return {"There is no folder " + config.regressions.string() + ", so no bug is known."};
}

}  // namespace

std::uint64_t cases_in(const Shard& shard, std::uint64_t cases) {
  return cases / shard.count + (shard.offset() < cases % shard.count ? 1 : 0);
}

Campaign::Campaign(execution::Target target, Options options)
    : target_(std::move(target)),
      options_(std::move(options)),
      lock_(lock_folder(target_.config.out)),
      build_(native_.listening_to(target_)),
      source_(target_.make_source(target_.config, build_.dialect())),
      known_(findings::read_regressions(target_.config.regressions_folder(), build_.engine_name()),
             build_.version()),
      ledger_(target_.config.out, open_folder()) {}

Summary Campaign::open_folder() {
  const Config& config = target_.config;
  run_ = {.engine_version = build_.version(),
          .build_id = build_.build_id(),
          .profile = config.profile,
          .settings = settings_digest(config, build_.dialect()),
          .seed = config.seed,
          .shard = options_.shard,
          .cases_asked = cases_in(options_.shard, config.cases.value_or(0)),
          .fail_on_change = options_.fail_on_change,
          .warnings = warnings_about(config)};
  try {
    if (config.baseline) reference_ = std::make_unique<triage::Reference>(build_);
  } catch (const RunError& error) {
    run_.reference_error = error.what();
  }
  if (reference_) run_.reference = reference_->executor().version();
  Summary start{.engine = build_.engine_name()};
  if (has_summary(config.out)) {
    Summary before = read_summary(config.out);
    const Run& run = before.runs.front();
    if (before.engine != start.engine || before.runs.size() > 1) {
      throw InputError(config.out.string() +
                       " holds a merge or another engine's campaign: choose another folder");
    }
    if (!run.finished && !options_.gating && run.same_campaign(run_) &&
        run.shard.offset() == run_.shard.offset() && run.reference == run_.reference) {
      options_.on_note(fmt::format("resuming after {} cases", run.tally.cases));
      run_.seconds = run.seconds;
      run_.done_below = run.done_below;
      run_.also_done = run.also_done;
      run_.tally = run.tally;
      start.findings = std::move(before.findings);
    }
  }
  start.runs = {run_};
  return start;
}

Worker::Options Campaign::worker_options(const std::stop_token& stop) const {
  using std::chrono::seconds;
  const Config& config = target_.config;
  Worker::Options options{.follow_up = {.profile = config.profile,
                                        .effort = {.reduce = options_.reduce, .stop = stop},
                                        .is_hunt = !config.cases,
                                        .on_finding = options_.on_finding},
                          .first_seed = run_.seed,
                          .confirms_hangs = !options_.gating};
  if (!config.cases && config.time) {
    Clock::duration& budget = options.follow_up.effort.budget;
    budget = std::clamp<Clock::duration>(*config.time / 4, seconds(10), budget);
  }
  return options;
}

void Campaign::start_survey() {
  const Coverage& blank = survey_.emplace(native_, *target_.driver, reference_ != nullptr).blank();
  ledger_.count_coverage(blank);
  if (blank.changed.empty() || !target_.config.cases || !target_.config.time) return;
  aim_.emplace(blank, Aim::Limits{survey_->cases_watched(), run_.cases_asked});
  next_to_aim_ = run_.cases_asked;
}

void Campaign::work(bool first, CaseFeed& feed, const Worker::Options& options) {
  NativeCode own_native;
  std::optional<execution::Executor> own_build;
  std::optional<triage::Reference> own_reference;
  execution::Executor& build = first ? build_ : own_build.emplace(own_native.listening_to(target_));
  triage::Reference* reference =
      first || !reference_ ? reference_.get() : &own_reference.emplace(build);
  Worker worker(build, reference, known_, ledger_, options);
  if (first) worker.check_fixed_bugs();
  const auto goes_on = [&] {
    return !options.follow_up.effort.stop.stop_requested() && Clock::now() < end_ &&
           !(options_.fail_fast && ledger_.is_red());
  };
  std::optional<Watch> watch;
  if (survey_) watch.emplace(*survey_, first ? native_ : own_native);
  const auto run_watched = [&](const PreparedCase& prepared) {
    if (watch) watch->before_case();
    worker.run_case(prepared);
    Coverage added = watch ? watch->after_case() : Coverage();
    if (aim_) aim_->learn(prepared.steps, added);
    return added;
  };
  for (std::optional<PreparedCase> next; goes_on() && (next = feed.next());)
    ledger_.count_coverage(run_watched(*next));

  const auto draw = [&] { return source_->generate(run_.seed_of(next_to_aim_++)); };
  const auto aims = [&] { return aim_ && watch->works() && goes_on() && !ledger_.is_red(); };
  if (first && aims()) options_.on_note("the time that is left goes to the changed functions");
  while (aims()) {
    std::optional<cypher::Case> next = aim_->choose(draw);
    if (!next) break;
    worker.stop_counting();
    Coverage added = run_watched({0, *std::move(next)});
    added.aimed_cases = 1;
    added.aimed_hits = added.changed.empty() ? 0 : 1;
    ledger_.count_coverage(added);
  }
  worker.finish();
}

Summary Campaign::run() {
  if (!run_.reference_error.empty()) return ledger_.summary();
  std::stop_source halt;
  const std::stop_callback forward(options_.stop, [&] { halt.request_stop(); });
  const Worker::Options options = worker_options(halt.get_token());
  if (const auto time = target_.config.time) {
    const std::chrono::duration<double> spent(run_.seconds);
    end_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(*time - spent);
  }
  if (options_.coverage) start_survey();
  const std::uint64_t cases = cases_in(run_.shard, target_.config.cases.value_or(UINT64_MAX));
  const auto claim = [&]() -> std::optional<CaseFeed::Order> {
    const std::uint64_t number = ledger_.claim_case();
    if (number >= cases) return std::nullopt;
    return CaseFeed::Order{number, run_.seed_of(number)};
  };
  CaseFeed feed(*source_, claim, target_.config.jobs);
  const auto job = [&](bool first) {
    try {
      work(first, feed, options);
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
        if (++ticks % kProgressPerCheckpoint == 0) ledger_.checkpoint();
        if (options_.on_progress) options_.on_progress(ledger_.summary());
      }
    }
  } catch (...) {
    halt.request_stop();
    throw;
  }
  ledger_.checkpoint(!halt.stop_requested());
  for (std::future<void>& ended : jobs) ended.get();
  Summary summary = ledger_.summary();
  if (const Coverage& coverage = summary.runs.front().tally.coverage;
      survey_ && coverage.unavailable.empty())
    write_file(target_.config.out / "not-reached.txt", survey_->not_reached(coverage));
  return summary;
}

std::vector<Listed> Campaign::run_case(std::uint64_t number) {
  std::vector<Listed> met;
  if (!stepper_) {
    stepper_ = std::make_unique<Worker>(build_, reference_.get(), known_, ledger_,
                                        worker_options(options_.stop));
    met = stepper_->check_fixed_bugs();
  }
  for (Listed& listed : stepper_->run_case({number, source_->generate(run_.seed_of(number))}))
    met.push_back(std::move(listed));
  return met;
}

Summary Campaign::finish() {
  if (stepper_) stepper_->finish();
  ledger_.checkpoint(true);
  return ledger_.summary();
}

}  // namespace dinkel::campaign
