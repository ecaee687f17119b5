#include "oracles/error_oracle.h"

#include <re2/re2.h>

#include <deque>

#include "cypher/analysis.h"
#include "findings/signature.h"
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

Failure failure_of(Kind kind, const campaign::Observation& step) {
  const engine::Outcome& outcome = step.outcome;
  Failure failure{
      .kind = kind, .message = outcome.message, .frames = outcome.frames, .log = outcome.log};
  if (failure.message.empty()) failure.message = outcome.code;
  findings::sign(failure, findings::names_in(step.statement));
  return failure;
}

// A hang is caught at any point of its loop, by the clock or by the memory limit.
Failure hang_of(const campaign::Observation& step) {
  Failure failure = failure_of(Kind::kHang, step);
  failure.signature = "no answer";
  failure.vague = true;
  return failure;
}

// The place that raises a static error is shared by all its causes, so frames say nothing.
Failure rejection_of(const campaign::Observation& step) {
  Failure failure = failure_of(Kind::kInternalError, step);
  failure.signature =
      "well formed, but: " + findings::mask(failure.message, findings::names_in(step.statement));
  failure.vague = true;
  return failure;
}

class ErrorOracle : public campaign::Oracle {
 public:
  ErrorOracle(cypher::Dialect dialect, const std::vector<engine::ErrorRule>& rules)
      : dialect_(std::move(dialect)), rules_(rules.begin(), rules.end()) {}

  std::string name() const override { return "error"; }

  campaign::Judgement judge_step(const campaign::Observation& step,
                                 engine::Engine&) const override {
    using Status = engine::Outcome::Status;
    switch (step.outcome.status) {
      case Status::kOk: return {.checked = true};
      case Status::kError: return judge_error(step);
      case Status::kCrash: return {true, failure_of(Kind::kCrash, step)};
      case Status::kUnresponsive: return {true, hang_of(step)};
      case Status::kTimeout:
      case Status::kKilled: break;
    }
    return {};
  }

 private:
  campaign::Judgement judge_error(const campaign::Observation& step) const {
    for (const CompiledRule& compiled : rules_) {
      if (!compiled.matches(step.outcome)) continue;
      campaign::Judgement judgement{.checked = true, .rule = compiled.rule.name};
      if (compiled.rule.meaning == Meaning::kInternal) {
        judgement.failure = failure_of(Kind::kInternalError, step);
      } else if (is_unfounded(compiled.rule.meaning, step)) {
        judgement.failure = rejection_of(step);
      }
      return judgement;
    }
    return {true, failure_of(Kind::kInternalError, step)};
  }

  bool is_unfounded(Meaning meaning, const campaign::Observation& step) const {
    using cypher::Formed;
    if (step.wild || meaning == Meaning::kValue || meaning == Meaning::kUnsupported) return false;
    cypher::Script script;
    for (const cypher::Statement* earlier : step.earlier) script.push_back(*earlier);
    script.push_back(step.statement);
    const cypher::Analysis analysis = cypher::analyse(script, dialect_).back();
    if (analysis.overall() == Formed::kIll || analysis.syntax != Formed::kWell) return false;
    if (meaning == Meaning::kSyntax) return true;
    return analysis.scope == Formed::kWell &&
           (meaning == Meaning::kScope || analysis.types == Formed::kWell);
  }

  cypher::Dialect dialect_;
  std::deque<CompiledRule> rules_;  // RE2 cannot be moved
};

}  // namespace

std::shared_ptr<const campaign::Oracle> make_error_oracle(
    const cypher::Dialect& dialect, const std::vector<engine::ErrorRule>& rules) {
  return std::make_shared<ErrorOracle>(dialect, rules);
}

}  // namespace dinkel::oracles
