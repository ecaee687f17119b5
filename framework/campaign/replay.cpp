#include "campaign/replay.h"

#include "support/error.h"

namespace dinkel::campaign {
namespace {

constexpr int kAttemptsWhenKilled = 4;

// One pass over a script.
class Playback {
 public:
  Playback(engine::Engine& engine, const Oracles& oracles, const ReplayOptions& options)
      : engine_(engine), oracles_(oracles), options_(options) {}

  // None if the engine was killed from outside.
  std::optional<Verdict> play(const cypher::Script& script) {
    engine_.reset();
    for (const cypher::Statement& statement : script) {
      if (std::holds_alternative<cypher::Reset>(statement.body)) {
        engine_.reset();
        earlier_.clear();
        outcomes_.emplace_back();
        continue;
      }
      outcomes_.push_back(engine_.execute(statement, options_.deadline));
      if (outcomes_.back().status == Status::kKilled) return std::nullopt;
      judge_step(statement, outcomes_.back());
      if (verdict_.failure || verdict_.graph_lost) return std::move(verdict_);
    }
    for (const auto& oracle : oracles_) {
      if (verdict_.result != Result::kOk || script.empty()) break;
      accept(*oracle, oracle->judge_script(script, outcomes_, engine_, options_.deadline));
    }
    return std::move(verdict_);
  }

 private:
  using Status = engine::Outcome::Status;
  using Result = Verdict::Result;

  void judge_step(const cypher::Statement& statement, const engine::Outcome& outcome) {
    const bool unresponsive = outcome.status == Status::kUnresponsive;
    const bool hang = options_.hang_deadline && *options_.hang_deadline <= options_.deadline;
    verdict_.graph_lost = unresponsive || outcome.status == Status::kCrash;
    rule_.clear();
    for (const auto& oracle : oracles_) {
      if (verdict_.failure || (unresponsive && !hang)) break;
      accept(*oracle, oracle->judge_step({earlier_, statement, outcome, options_.wild}, engine_));
    }
    if (outcome.status == Status::kOk) {
      earlier_.push_back(&statement);
    } else {
      worsen(unresponsive || outcome.status == Status::kTimeout ? Result::kTimeout
                                                                : Result::kInvalid);
    }
  }

  void accept(const Oracle& oracle, Judgement judgement) {
    if (judgement.checked) ++verdict_.checks[oracle.name()];
    if (!judgement.rule.empty()) rule_ = std::move(judgement.rule);
    if (!judgement.failure) return;
    verdict_.failure = std::move(judgement.failure);
    verdict_.failure->oracle = oracle.name();
    worsen(Result::kFailure);
  }

  void worsen(Result result) {
    if (result < verdict_.result || (result == verdict_.result && !verdict_.graph_lost)) return;
    verdict_.result = result;
    verdict_.step = outcomes_.size() - 1;
    verdict_.rule = rule_;
    verdict_.outcome = outcomes_.back();
  }

  engine::Engine& engine_;
  const Oracles& oracles_;
  const ReplayOptions& options_;
  std::vector<const cypher::Statement*> earlier_;
  std::vector<engine::Outcome> outcomes_;
  std::string rule_;
  Verdict verdict_;
};

Verdict play_until_undisturbed(const cypher::Script& script, engine::Engine& engine,
                               const Oracles& oracles, const ReplayOptions& options) {
  for (int attempt = 0; attempt < kAttemptsWhenKilled; ++attempt) {
    if (auto verdict = Playback(engine, oracles, options).play(script)) return std::move(*verdict);
  }
  throw RunError("something keeps killing the engine or its connection: is memory short?");
}

}  // namespace

std::string_view name_of(const Verdict& verdict) {
  if (verdict.failure) return findings::name_of(verdict.failure->kind);
  if (verdict.result == Verdict::Result::kOk) return "ok";
  return verdict.result == Verdict::Result::kInvalid ? "invalid" : "timeout";
}

Verdict replay(const cypher::Script& script, engine::Engine& engine, const Oracles& oracles,
               const ReplayOptions& options) {
  Verdict verdict = play_until_undisturbed(script, engine, oracles, options);
  if (verdict.outcome.status == engine::Outcome::Status::kUnresponsive && options.hang_deadline &&
      *options.hang_deadline > options.deadline) {
    ReplayOptions patient = options;
    patient.deadline = *options.hang_deadline;
    verdict = play_until_undisturbed(script, engine, oracles, patient);
    verdict.graph_lost = true;
  }
  return verdict;
}

}  // namespace dinkel::campaign
