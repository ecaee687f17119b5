#include "campaign/campaign.h"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "campaign/summary_file.h"
#include "engine/facts/ask.h"
#include "support/error.h"
#include "support/text.h"
#include "triage/costs.h"

namespace dinkel::campaign {
namespace {

using execution::Clock;

constexpr std::chrono::milliseconds kProgressPeriod{500};
constexpr int kProgressPerCheckpoint = 2;

// For a verdict, where the source has no first round that says more.
constexpr std::uint64_t kFewestCases = 100;

// After --time, a case under way has this long. The rest of the promised tenth and five seconds is
// for the engines to stop.
Clock::duration grace_after(Clock::duration time) { return time / 20 + std::chrono::seconds(2); }

// A download is no part of --time, and the start of an engine is.
Clock::time_point once_installed(const execution::Target& target) {
  for (const auto& spec : {std::optional(target.spec), target.config.baseline}) {
    const std::string usual = target.driver->default_version();
    if (!spec || !spec->artifact.empty() || !spec->url.empty() || usual.empty()) continue;
    try {
      target.driver->install(spec->version.empty() ? usual : spec->version);
    } catch (const std::runtime_error&) {
      break;  // opening it says why
    }
  }
  return Clock::now();
}

std::vector<findings::StoredFinding> known_files(const Config& config, const std::string& engine) {
  auto own = findings::read_regressions(config.regressions_folder(), engine);
  return config.regressions.empty() ? findings::with_shipped_bugs(std::move(own), engine) : own;
}

std::string settings_digest(const Config& config, const cypher::Dialect& dialect,
                            const std::vector<findings::StoredFinding>& known) {
  std::string text =
      fmt::format("{} {} {} {}", findings::dinkel_version(), join(config.oracles, ","),
                  config.continue_probability.value_or(-1), config.max_clauses.value_or(-1));
  text += config.corpus.string();
  for (const auto feature : dialect.features.members()) text += name_of(feature);
  for (const auto trait : dialect.traits.members()) text += name_of(trait);
  for (const cypher::Function& function : dialect.functions) text += function.name;
  for (const engine::ErrorRule& rule : config.error_rules) text += rule.code + rule.message;
  for (const findings::StoredFinding& file : known)
    text += file.finding.id + std::to_string(static_cast<int>(file.finding.state));
  return hex_digest(text);
}

std::string flag_text(const char* flag, const std::string& value) {
  return value.empty() ? "" : fmt::format(" {} {}", flag, shell_quote(value));
}

std::string replay_flags_of(const execution::Target& target) {
  const engine::EngineSpec base = target.config.baseline.value_or(engine::EngineSpec());
  return flag_text("--engine", target.config.engine) +
         flag_text("--artifact", target.spec.artifact.string()) +
         flag_text("--baseline", base.artifact.empty() ? base.version : base.artifact.string());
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
      start_(once_installed(target_)),
      build_(native_.listening_to(target_)),
      source_(target_.make_source(target_.config, build_.dialect())),
      files_(known_files(target_.config, build_.engine_name())),
      known_(files_, build_.version()),
      ledger_(target_.config.out, open_folder()) {}

Summary Campaign::open_folder() {
  const Config& config = target_.config;
  run_ = {.engine_version = build_.version(),
          .build_id = build_.build_id(),
          .profile = config.profile,
          .settings = settings_digest(config, build_.dialect(), files_),
          .seed = config.seed,
          .shard = options_.shard,
          .cases_asked = cases_in(options_.shard, config.cases.value_or(0)),
          .fail_on_change = options_.fail_on_change && config.baseline,
          .fail_on_cost = triage::names_cost(config),
          .warnings = warnings_about(config),
          .aims = source_->aims(),
          .replay_flags = replay_flags_of(target_),
          .promote_flags = flag_text("--regressions", config.regressions.string())};
  std::vector<std::string> off;
  const cypher::FeatureSet always_off = target_.driver->dialect(build_.version()).inquiry.refused;
  for (const cypher::Feature feature : (build_.dialect().inquiry.refused - always_off).members()) {
    off.emplace_back(name_of(feature));
  }
  if (!off.empty())
    run_.warnings.push_back("Switched off, so not tested: " + join(off, ", ") + ".");
  try {
    builds_.emplace(build_);
  } catch (const RunError& error) {
    run_.reference_error = error.what();
  }
  if (const execution::Executor* reference = builds_ ? builds_->reference() : nullptr) {
    cypher::Dialect dialect = build_.dialect();
    engine::mark_news(dialect, reference->dialect());
    source_ = target_.make_source(config, dialect);
    run_.aims = source_->aims();
    run_.reference = reference->version();
    run_.reference_id = reference->build_id();
    if (run_.reference_id == run_.build_id && config.url.empty())
      run_.warnings.emplace_back("The build and the reference are the same bytes.");
  }
  if (builds_ && triage::measures_cost(config, !config.cases))
    run_.measures = triage::bench_for(build_, builds_->reference()).measures();
  if (config.cases || config.baseline) {
    const std::uint64_t round = std::max(source_->first_round(), kFewestCases);
    run_.cases_needed = cases_in(run_.shard, std::min(config.cases.value_or(round), round));
  }
  if (!run_.aims.empty()) run_.settings = hex_digest(run_.settings + join(run_.aims, "\n"));
  Summary start{.engine = build_.engine_name()};
  if (has_summary(config.out)) {
    Summary before = read_summary(config.out);
    const Run& run = before.runs.front();
    if (before.engine != start.engine || before.runs.size() > 1) {
      throw InputError(config.out.string() +
                       " holds a merge or another engine's campaign: choose another folder");
    }
    if (!run.finished && options_.resumes && run.same_campaign(run_) &&
        run.shard.offset() == run_.shard.offset()) {
      options_.on_note(fmt::format("resuming after {} cases", run.tally.cases));
      run_.seconds = run.seconds;
      run_.done_below = run.done_below;
      run_.also_done = run.also_done;
      run_.tally = run.tally;
      start.findings = std::move(before.findings);
      std::erase_if(start.findings, [](const Listed& listed) {
        if (listed.status == Status::kPending) remove_unless_edited(listed.path);
        return listed.status == Status::kPending;  // its case runs again
      });
    }
  }
  start.runs = {run_};
  return start;
}

Worker::Options Campaign::worker_options() const {
  const Config& config = target_.config;
  Worker::Options options{config.profile,         run_.seed,
                          options_.reduce,        options_.on_finding,
                          !run_.measures.empty(), options_.fail_fast};
  // One bug that depends on the heap can take thousands of runs, and must not take a short hunt.
  if (config.time && !config.cases && !config.baseline) {
    options.budget = std::max<Clock::duration>(
        std::min<Clock::duration>(*config.time / 40, std::chrono::minutes(2)),
        build_.fuzz_deadlines().deadline * 3);
  }
  return options;
}

void Campaign::work(bool first, CaseFeed& feed, const execution::Curfew& curfew) {
  NativeCode own_native;
  std::optional<execution::Executor> own_build;
  std::optional<triage::Builds> own_builds;
  triage::Builds& builds =
      first ? *builds_ : own_builds.emplace(own_build.emplace(own_native.listening_to(target_)));
  builds.set_curfew(curfew);
  Worker worker(builds, known_, ledger_, worker_options());
  std::optional<Watch> watch;
  if (survey_) watch.emplace(*survey_, first ? native_ : own_native);
  const auto goes_on = [&] { return Clock::now() < end_ && !worker.has_failed_fast(); };
  try {
    if (first) worker.check_stored_files();
    for (std::optional<PreparedCase> next; goes_on() && (next = feed.next());) {
      if (watch) watch->before_case();
      worker.run_case(*next);
      if (watch) ledger_.count({.coverage = watch->after_case()});
    }
    worker.finish();
  } catch (const execution::Interrupted&) {
    return;  // the worker has filed what it was looking into
  }
}

Summary Campaign::run() {
  if (!run_.reference_error.empty()) return ledger_.summary();
  std::stop_source halt;
  const std::stop_callback forward(options_.stop, [&] { halt.request_stop(); });
  execution::Curfew curfew{halt.get_token()};
  if (const auto time = target_.config.time) {
    const auto left = std::chrono::duration_cast<Clock::duration>(
        *time - std::chrono::duration<double>(run_.seconds));
    // However long the engines took to start, they get half of the time.
    end_ = std::max(start_ + left, Clock::now() + left / 2);
    curfew.end = end_ + grace_after(*time);
  }
  if (options_.coverage) {
    survey_.emplace(native_, *target_.driver, builds_->reference() != nullptr);
    ledger_.count({.coverage = survey_->blank()});
  }
  const std::uint64_t cases = cases_in(run_.shard, target_.config.cases.value_or(UINT64_MAX));
  const auto claim = [&]() -> std::optional<CaseFeed::Order> {
    const std::uint64_t number = ledger_.claim_case();
    if (number >= cases) return std::nullopt;
    return CaseFeed::Order{number, run_.seed_of(number)};
  };
  CaseFeed feed(*source_, claim, target_.config.jobs);
  const auto job = [&](bool first) {
    try {
      work(first, feed, curfew);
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
    stepper_ = std::make_unique<Worker>(*builds_, known_, ledger_, worker_options());
    met = stepper_->check_stored_files();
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
