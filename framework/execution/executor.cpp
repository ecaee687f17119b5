#include "execution/executor.h"

#include "cypher/history.h"
#include "cypher/parser.h"
#include "engine/facts/ask.h"
#include "engine/installing/checkout.h"
#include "execution/kills.h"

namespace dinkel::execution {
namespace {

constexpr std::size_t kScriptsRemembered = 256;

// A loaded machine slows a statement down by less than this.
constexpr int kPatience = 5;

constexpr std::chrono::seconds kSlowStart{8};

// What a read of stray memory finds depends on what was allocated and freed before.
cypher::Script heap_stirrer(std::size_t round) {
  std::string text = "RETURN 0 AS stirred";
  for (std::size_t i = 1; i <= round % 7; ++i) {
    text += ", '" + std::string(1 + round * i * 37 % 300, 'x') + "' AS stirred" + std::to_string(i);
  }
  return {cypher::parse_statement(text)};
}

}  // namespace

Executor::Executor(Target target)
    : target_(std::move(target)),
      engine_(target_.driver->open(target_.spec)),
      version_(engine_->version()),
      build_id_(engine_->build_id()),
      server_(target_.driver->server_version(*engine_)),
      commit_(engine::commit_around(target_.spec.artifact, *target_.driver)),
      dialect_(despite_kills([this] {
        return engine::ask_build(
            *engine_, target_.dialect(version_),
            std::chrono::ceil<engine::Duration>(target_.driver->statement_deadline() * kPatience *
                                                target_.spec.timeout_scale));
      })),
      oracles_(target_.make_oracles(target_.config, *target_.driver, dialect_)),
      all_oracles_(all_oracles(dialect_)),
      deadline_(std::chrono::ceil<engine::Duration>(target_.driver->statement_deadline() *
                                                    target_.spec.timeout_scale)) {}

Oracles Executor::all_oracles(const cypher::Dialect& dialect) const {
  Config config = target_.config;
  config.oracles.clear();
  return target_.make_oracles(config, *target_.driver, dialect);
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
  return run_with(options.checks.check.empty() ? oracles_ : all_oracles_, std::move(script),
                  options);
}

Verdict Executor::run_under(const cypher::Semantics& semantics, const cypher::Script& script) {
  Oracles& oracles = oracles_by_switches_[semantics.switches];
  if (oracles.empty()) {
    cypher::Dialect dialect = dialect_;
    dialect.semantics = semantics;
    oracles = all_oracles(dialect);
  }
  PlayOptions options = verdict_deadlines();
  options.checks.check = "model";
  return run_with(oracles, script, options);
}

Verdict Executor::run_with(const Oracles& oracles, cypher::Script script, PlayOptions options) {
  options.curfew = curfew_;
  fresh_ = false;
  ++runs_;
  auto done = options.shares_graph ? writes_done_of(script) : std::vector<engine::Outcome>();
  forget_graph();  // in case it is interrupted
  Verdict verdict = play(script, *engine_, oracles, options, std::move(done));
  if (verdict.earlier_crash) keep_reset_crash(*verdict.earlier_crash);
  remember_last_script();
  last_script_ = std::move(script);
  last_ = {.result = verdict.result, .step = verdict.step, .graph_lost = verdict.graph_lost};
  if (verdict.graph_stands && !verdict.graph_lost) last_.outcomes = verdict.outcomes;
  return verdict;
}

std::vector<engine::Outcome> Executor::writes_done_of(const cypher::Script& script) const {
  std::vector<engine::Outcome> done;
  for (std::size_t step = 0; step < last_.outcomes.size(); ++step) {
    const cypher::Statement& last = last_script_[step];
    if (!may_change_graph(last) && !last.prepared) continue;
    // The last step is the one under test.
    if (last_.outcomes[step].status != engine::Outcome::Status::kOk ||
        done.size() + 1 >= script.size() || script[done.size()] != last ||
        script[done.size()].spelling.text != last.spelling.text) {
      return {};
    }
    done.push_back(last_.outcomes[step]);
  }
  return cypher::is_history(script) ? std::vector<engine::Outcome>() : done;
}

void Executor::keep_reset_crash(const engine::Outcome& crash) {
  last_.graph_lost = true;
  if (reset_crash_) return;
  findings::Failure failure{.kind = findings::Kind::kCrash,
                            .oracle = "error",
                            .message = crash.message,
                            .frames = crash.frames,
                            .log = crash.log,
                            .code = crash.code};
  findings::sign(failure, {}, target_.driver->helper_frames());
  reset_crash_ = finding_of(last_script_, std::move(failure));
  reset_crash_->steps.push_back({.body = cypher::Reset{}});
}

// A replay of the history would stop at an earlier failure, and wait at each time-out.
void Executor::remember_last_script() {
  if (last_.graph_lost) return history_.clear();
  if (cypher::is_history(last_script_)) return;  // its steps would apply to all later scripts
  if (last_.result >= Verdict::Result::kTimeout) {
    last_script_.erase(last_script_.begin() + static_cast<std::ptrdiff_t>(last_.step),
                       last_script_.end());
  }
  if (last_script_.empty()) return;
  if (history_.size() == kScriptsRemembered) history_.pop_front();
  history_.push_back(std::move(last_script_));
}

bool Executor::restart_is_slow() const {
  return target_.driver->restart_is_slow() && target_.spec.url.empty();
}

void Executor::restart() {
  if (fresh_) return;
  curfew_.check(restart_is_slow() ? kSlowStart : Clock::duration());
  despite_kills([this] { engine_->restart(); });
  // Every other start is left as users get it.
  if (++restarts_ % 2 == 0) play(heap_stirrer(restarts_ / 2), *engine_, {}, fuzz_deadlines());
  history_.clear();
  last_script_.clear();
  last_ = {};
  fresh_ = true;
}

void Executor::restart_if_quick() {
  if (!restart_is_slow()) restart();
}

cypher::Script Executor::history() const {
  cypher::Script steps;
  for (const cypher::Script& script : history_) {
    steps.insert(steps.end(), script.begin(), script.end());
    steps.push_back({.body = cypher::Reset{}});
  }
  steps.insert(steps.end(), last_script_.begin(), last_script_.end());
  return steps;
}

findings::Finding Executor::finding_of(cypher::Script steps, findings::Failure failure) const {
  return {.steps = std::move(steps),
          .failure = std::move(failure),
          .engine = engine_name(),
          .engine_version = version_,
          .build_id = build_id_,
          .server = server_,
          .commit = commit_};
}

}  // namespace dinkel::execution
