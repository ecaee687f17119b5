#include "oracles/error_oracle.h"

#include <re2/re2.h>

#include <deque>

#include "cypher/analysis.h"
#include "cypher/edit/terms.h"
#include "cypher/metrics.h"
#include "cypher/walk.h"
#include "findings/signature.h"
#include "model/state.h"
#include "oracles/well_formed.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::oracles {
namespace {

using findings::Failure;
using findings::Kind;
using Meaning = engine::ErrorRule::Meaning;

struct CompiledRule {
  explicit CompiledRule(const engine::ErrorRule& source)
      : rule(source), code(source.code, RE2::Quiet), message(source.message, RE2::Quiet) {
    if (!code.ok() || !message.ok()) {
      throw InputError("error rule '" + rule.name + "': " + code.error() + message.error());
    }
  }

  bool matches(const engine::Outcome& outcome) const {
    return (rule.code.empty() || RE2::FullMatch(outcome.code, code)) &&
           RE2::PartialMatch(valid_utf8(outcome.message), message);
  }

  engine::ErrorRule rule;
  RE2 code;
  RE2 message;
};

Failure failure_of(Kind kind, const execution::Observation& step, const std::string& helpers = "") {
  const engine::Outcome& outcome = step.outcome;
  Failure failure{
      .kind = kind, .message = outcome.message, .frames = outcome.frames, .log = outcome.log};
  if (failure.message.empty()) failure.message = outcome.code;
  findings::sign(failure, findings::names_in(step.statement), helpers);
  return failure;
}

// A hang is caught at any point of its loop, by the clock or by the memory limit.
Failure hang_of(const execution::Observation& step) {
  Failure failure = failure_of(Kind::kHang, step);
  failure.signature = "no answer";
  failure.vague = true;
  return failure;
}

// The place that raises a static error is shared by all its causes, so frames say nothing.
Failure rejection_of(const execution::Observation& step) {
  Failure failure = failure_of(Kind::kInternalError, step);
  failure.signature =
      "well formed, but: " + findings::mask(failure.message, findings::names_in(step.statement));
  failure.vague = true;
  return failure;
}

// An engine may compute an expression for rows that the model has dropped by then, but it writes
// for just the model's rows. So where nothing is computed, the model's success holds for every
// engine.
bool only_writes_can_fail(const cypher::Statement& statement) {
  using namespace cypher;
  if (statement.query() == nullptr || !writes(*statement.query())) return false;
  const std::set<const Expr*> targets = cypher::edit::fixed_expressions(statement);
  bool computes = false;
  walk(*statement.query(), ConstVisitor{.expr = [&](const Expr& expr) {
    computes = computes || !(expr.is<Literal>() || expr.is<Variable>() || expr.is<ListLiteral>() ||
                             targets.contains(&expr));
    return !computes;
  }});
  return !computes;
}

class ErrorOracle : public execution::Oracle {
 public:
  ErrorOracle(cypher::Dialect dialect, const std::vector<engine::ErrorRule>& rules,
              std::string helpers)
      : empty_(std::move(dialect)),
        rules_(rules.begin(), rules.end()),
        helpers_(std::move(helpers)) {}

  std::string name() const override { return "error"; }

  execution::Judgement judge_step(const execution::Observation& step,
                                  engine::Engine&) const override {
    using Status = engine::Outcome::Status;
    switch (step.outcome.status) {
      case Status::kOk: return {.checked = true};
      case Status::kError: return judge_error(step);
      case Status::kCrash: return {true, failure_of(Kind::kCrash, step, helpers_)};
      case Status::kUnresponsive: return {true, hang_of(step)};
      case Status::kTimeout:
      case Status::kKilled: break;
    }
    return {};
  }

 private:
  execution::Judgement judge_error(const execution::Observation& step) const {
    for (const CompiledRule& compiled : rules_) {
      if (!compiled.matches(step.outcome)) continue;
      execution::Judgement judgement{.checked = true, .rule = compiled.rule.name};
      if (compiled.rule.meaning == Meaning::kInternal) {
        judgement.failure = failure_of(Kind::kInternalError, step, helpers_);
        return judgement;
      }
      const Ground ground = ground_for(compiled.rule.meaning, step);
      if (ground == Ground::kNone) judgement.failure = rejection_of(step);
      judgement.unexplained = ground == Ground::kDoubtful;
      return judgement;
    }
    return {true, failure_of(Kind::kInternalError, step, helpers_)};
  }

  enum class Ground { kFirm, kDoubtful, kNone };

  Ground ground_for(Meaning meaning, const execution::Observation& step) const {
    using cypher::Formed;
    if (step.wild || meaning == Meaning::kUnsupported) return Ground::kFirm;
    cypher::Script script;
    for (const cypher::Statement* earlier : step.earlier) script.push_back(*earlier);
    script.push_back(step.statement);
    const cypher::Analysis analysis = cypher::analyse(script, empty_.dialect()).back();
    if (analysis.overall() == Formed::kIll) return Ground::kFirm;

    const bool scoped = analysis.syntax == Formed::kWell && analysis.scope == Formed::kWell;
    if ((meaning == Meaning::kSyntax && analysis.syntax == Formed::kWell) ||
        (meaning == Meaning::kScope && scoped) ||
        (meaning == Meaning::kType && scoped && analysis.types == Formed::kWell)) {
      return Ground::kNone;
    }
    if (!has_patterns_only_as_conditions(step.statement)) return Ground::kFirm;
    model::State state = empty_;
    for (const cypher::Statement& statement : script) {
      const model::Verdict verdict = state.execute(statement).verdict;
      if (verdict.status == model::Status::kUnsupported && meaning != Meaning::kValue)
        return Ground::kDoubtful;
      if (!verdict.ok() || !state.graph().doubts.empty()) return Ground::kFirm;
    }
    // A filter that is a constant of another type is refused before any row comes.
    const bool odd_filter = analysis.types != Formed::kWell &&
                            cypher::features_of(step.statement).has(cypher::Feature::kWhere);
    const bool certain = scoped && !odd_filter &&
                         !empty_.dialect().has(cypher::Trait::kStrictTypes) &&
                         only_writes_can_fail(step.statement);
    return certain ? Ground::kNone : Ground::kDoubtful;
  }

  model::State empty_;
  std::deque<CompiledRule> rules_;  // RE2 cannot be moved
  std::string helpers_;
};

}  // namespace

std::shared_ptr<const execution::Oracle> make_error_oracle(
    const cypher::Dialect& dialect, const std::vector<engine::ErrorRule>& rules,
    std::string helpers) {
  return std::make_shared<ErrorOracle>(dialect, rules, std::move(helpers));
}

}  // namespace dinkel::oracles
