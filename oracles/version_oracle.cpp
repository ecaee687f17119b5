// Compares two builds of one engine. A fix is a difference too, so other oracles have to say that
// the new build is the wrong one.

#include <utility>

#include "oracles/equivalence_oracle.h"
#include "oracles/result_oracles.h"
#include "support/error.h"

namespace dinkel::oracles {
namespace {

class VersionOracle : public execution::Oracle {
 public:
  VersionOracle(const cypher::Dialect& dialect, const engine::Driver& driver,
                engine::EngineSpec spec, execution::Oracles arbiters)
      : empty_(dialect), driver_(driver), spec_(std::move(spec)), arbiters_(std::move(arbiters)) {}

  std::string name() const override { return "version"; }
  Work work() const override { return Work::kComparison; }

  execution::Judgement judge_script(execution::ScriptRun& played) const override {
    if (!can_be_compared(empty_, played)) return {};
    const auto answer = execution::ScriptRun::run_on(baseline(), played.script, played.deadline);
    if (!answer) return {};
    execution::Judgement comparison = compare_with(played, *answer, {});
    if (!comparison.failure) return comparison;

    const execution::CheckSelection before = std::exchange(played.checks, {});
    execution::Judgement verdict{.checked = true, .differs = true};
    for (const auto& arbiter : arbiters_) {
      execution::Judgement judgement = arbiter->judge_script(played);
      if (!judgement.failure) continue;

      verdict = std::move(judgement);
      break;
    }
    played.checks = before;
    return verdict;
  }

 private:
  engine::Engine& baseline() const {
    try {
      if (!baseline_) baseline_ = driver_.open(spec_);
    } catch (const std::runtime_error& error) {
      throw RunError(std::string("the baseline does not start: ") + error.what());
    }
    return *baseline_;
  }

  model::State empty_;
  const engine::Driver& driver_;
  engine::EngineSpec spec_;
  execution::Oracles arbiters_;
  mutable std::unique_ptr<engine::Engine> baseline_;
};

}  // namespace

OraclePointer make_version_oracle(const cypher::Dialect& dialect, const engine::Driver& driver,
                                  engine::EngineSpec baseline, execution::Oracles arbiters) {
  return std::make_shared<VersionOracle>(dialect, driver, std::move(baseline), std::move(arbiters));
}

}  // namespace dinkel::oracles
