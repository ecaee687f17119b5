#include "execution/executor.h"

#include <algorithm>

#include "execution/kills.h"

namespace dinkel::execution {
namespace {

constexpr std::size_t kScriptsRemembered = 256;

// A loaded machine slows a statement down by less than this.
constexpr int kPatience = 5;

// Later restarts are measured. Opening is not, as it may include an installation.
constexpr std::chrono::seconds kUsualSlowRestart{15};

Config with_all_oracles(Config config) {
  config.oracles.clear();
  return config;
}

}  // namespace

Executor::Executor(const Target& target)
    : engine_(target.driver->open(target.spec)),
      engine_name_(target.driver->name()),
      version_(engine_->version()),
      build_id_(engine_->build_id()),
      dialect_(target.dialect(version_)),
      oracles_(target.make_oracles(target.config, *target.driver, version_)),
      all_oracles_(target.make_oracles(with_all_oracles(target.config), *target.driver, version_)),
      deadline_(std::chrono::ceil<engine::Duration>(target.driver->statement_deadline() *
                                                    target.spec.timeout_scale)),
      restart_is_slow_(target.driver->restart_is_slow() && target.spec.url.empty()) {
  if (restart_is_slow_) restart_time_ = kUsualSlowRestart;
}

PlayOptions Executor::fuzz_deadlines() const { return {.deadline = deadline_}; }

PlayOptions Executor::verdict_deadlines() const {
  return {.deadline = deadline_ * kPatience, .hang_deadline = deadline_ * kPatience * 2};
}

PlayOptions Executor::options_for(const findings::Failure& failure) const {
  PlayOptions options{.deadline = deadline_ * kPatience, .checks = focus_on(failure)};
  if (failure.kind == findings::Kind::kHang) options.hang_deadline = options.deadline;
  return options;
}

Verdict Executor::run(cypher::Script script, const PlayOptions& options) {
  forget_what_ended_badly();
  fresh_ = false;
  ++runs_;
  Verdict verdict =
      play(script, *engine_, options.checks.check.empty() ? oracles_ : all_oracles_, options);
  if (history_.size() == kScriptsRemembered) history_.pop_front();
  history_.push_back(std::move(script));
  last_ = {.result = verdict.result, .step = verdict.step, .graph_lost = verdict.graph_lost};
  return verdict;
}

// A replay of the history would stop at an earlier failure, and wait at each time-out.
void Executor::forget_what_ended_badly() {
  if (last_.graph_lost) {
    history_.clear();
  } else if (last_.result >= Verdict::Result::kTimeout) {
    cypher::Script& script = history_.back();
    script.erase(script.begin() + static_cast<std::ptrdiff_t>(last_.step), script.end());
  }
  last_ = {};
}

void Executor::restart() {
  if (fresh_) return;
  const Clock::time_point start = Clock::now();
  despite_kills([this] { engine_->restart(); });
  restart_time_ = Clock::now() - start;
  history_.clear();
  last_ = {};
  fresh_ = true;
}

cypher::Script Executor::history() const {
  cypher::Script steps;
  for (const cypher::Script& script : history_) {
    if (!steps.empty() && !script.empty()) steps.push_back({.body = cypher::Reset{}});
    steps.insert(steps.end(), script.begin(), script.end());
  }
  return steps;
}

findings::Finding Executor::finding_of(cypher::Script steps, findings::Failure failure) const {
  return {.steps = std::move(steps),
          .failure = std::move(failure),
          .engine = engine_name_,
          .engine_version = version_,
          .build_id = build_id_};
}

}  // namespace dinkel::execution
