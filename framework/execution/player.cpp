#include "execution/player.h"

#include <algorithm>

#include "execution/history_engine.h"
#include "execution/kills.h"

namespace dinkel::execution {
namespace {

// Once a case is known to be right, a comparison is only one more case, and a similar one.
constexpr std::uint64_t kSettledPerComparison = 5;

// The statements of a history are bulk writes, and some wait for a lock or for the disk.
constexpr int kPatienceWithHistories = 5;

// Beyond the plain CREATE of a set-up, whose graph the rows of the later steps show.
bool has_writes_to_compare(const cypher::Script& script) {
  return may_write(script.back()) || std::ranges::any_of(script, [](const cypher::Statement& step) {
           const cypher::Query* query = step.query();
           if (query == nullptr || !may_write(step)) return false;
           const auto& clauses = query->branches.front().clauses;
           return clauses.size() > 1 || !clauses.front().is<cypher::Create>();
         });
}

// One pass over a script.
class Playback {
 public:
  Playback(engine::Engine& engine, const Oracles& oracles, const PlayOptions& options)
      : engine_(engine),
        history_(dynamic_cast<HistoryEngine*>(&engine)),
        oracles_(oracles),
        options_(options),
        deadline_(options.deadline * (history_ != nullptr ? kPatienceWithHistories : 1)),
        notes_(oracles.size()) {}

  Verdict run(const cypher::Script& script, std::vector<engine::Outcome> done = {}) {
    engine::Outcome removal = done.empty() ? empty_graph(engine_) : engine::Outcome();
    if (removal.status == Status::kCrash) verdict_.earlier_crash = std::move(removal);
    verdict_.shares_graph = !done.empty();
    verdict_.graph_stands = history_ == nullptr;
    run_and_judge(script, history_ != nullptr ? run_history(script) : std::move(done));
    options_.curfew.check();
    list_unjudged(script);
    verdict_.outcomes = std::move(outcomes_);
    return std::move(verdict_);
  }

 private:
  using Status = engine::Outcome::Status;
  using Result = Verdict::Result;

  engine::Duration deadline() const {
    options_.curfew.check();
    return std::min(deadline_,
                    std::chrono::ceil<engine::Duration>(options_.curfew.end - Clock::now()));
  }

  engine::Outcome perform_in_time(const cypher::Statement& step) {
    return perform(engine_, step, deadline());
  }

  // A step may end after later ones, so a history runs whole before any step is judged.
  std::vector<engine::Outcome> run_history(const cypher::Script& script) {
    std::vector<engine::Outcome> outcomes;
    std::size_t first = 0;
    const auto settle = [&] {
      for (HistoryEngine::LateStep& late : history_->settle()) {
        outcomes.at(first + late.step) = std::move(late.outcome);
        overlapping_[first + late.step] = first + late.ended_after;
      }
    };
    for (const cypher::Statement& step : script) {
      if (std::holds_alternative<cypher::Reset>(step.body)) {
        settle();
        first = outcomes.size() + 1;
      }
      outcomes.push_back(perform_in_time(step));
      if (has_lost_graph(outcomes.back())) break;
    }
    settle();
    return outcomes;
  }

  void run_and_judge(const cypher::Script& script, std::vector<engine::Outcome> played) {
    for (const cypher::Statement& statement : script) {
      outcomes_.push_back(outcomes_.size() < played.size() ? std::move(played[outcomes_.size()])
                                                           : perform_in_time(statement));
      if (std::holds_alternative<cypher::Reset>(statement.body) &&
          outcomes_.back().status == Status::kOk) {
        earlier_.clear();
        notes_.assign(oracles_.size(), {});
        continue;
      }
      if (outcomes_.back().status == Status::kKilled) {
        throw engine::Killed(
            "something keeps killing the engine or its connection: is memory short?");
      }
      judge_step(statement, outcomes_.back());
      if (verdict_.failure || verdict_.graph_lost) return;
    }
    // A wild case has no right answer.
    if (verdict_.result < Result::kTimeout && !script.empty() && !options_.wild &&
        reports_results(script)) {
      judge_script(script);
    }
  }

  bool applies(const Oracle& oracle) const {
    return history_ == nullptr || oracle.judges_histories();
  }

  void judge_step(const cypher::Statement& statement, const engine::Outcome& outcome) {
    const bool unresponsive = outcome.status == Status::kUnresponsive;
    const bool hang = options_.hang_deadline && *options_.hang_deadline <= options_.deadline;
    verdict_.graph_lost = unresponsive || outcome.status == Status::kCrash;
    rule_.clear();
    unexplained_ = false;
    for (std::size_t i = 0; i < oracles_.size(); ++i) {
      if (verdict_.failure || (unresponsive && !hang)) break;
      if (!applies(*oracles_[i])) continue;
      const Observation step{earlier_, statement, outcome, options_.wild, &notes_[i]};
      accept(*oracles_[i], oracles_[i]->judge_step(step, engine_));
    }
    if (!rule_.empty()) verdict_.rules[outcomes_.size() - 1] = rule_;
    if (outcome.status == Status::kOk) {
      earlier_.push_back(&statement);
    } else {
      worsen(unresponsive || outcome.status == Status::kTimeout ? Result::kTimeout
                                                                : Result::kInvalid);
    }
  }

  // An engine behind the process protocol need not.
  bool reports_results(const cypher::Script& script) const {
    for (std::size_t i = 0; i < script.size(); ++i) {
      const cypher::Query* query = script[i].query();
      const bool returns =
          query != nullptr && query->branches.back().clauses.back().is<cypher::Return>();
      const bool explains = std::ranges::count(script[i].options, "EXPLAIN") > 0;
      if (returns && !explains && outcomes_[i].status == Status::kOk &&
          outcomes_[i].result.columns.empty())
        return false;
    }
    return true;
  }

  std::vector<const Oracle*> oracles_doing(Oracle::Work work) const {
    const std::string only = options_.checks.oracle();
    std::vector<const Oracle*> chosen;
    for (const auto& oracle : oracles_) {
      if (oracle->work() == work && applies(*oracle) && (only.empty() || oracle->name() == only))
        chosen.push_back(oracle.get());
    }
    return chosen;
  }

  Judgement consult(const Oracle& oracle, ScriptRun& played) {
    played.rewind();
    Judgement judgement = oracle.judge_script(played);
    if (!judgement.checked) ++verdict_.abstentions[oracle.name()];
    verdict_.results_judged =
        verdict_.results_judged || (judgement.checked && !judgement.ignores_rows);
    if (!judgement.why_unjudged.empty()) why_unjudged_ = std::move(judgement.why_unjudged);
    accept(oracle, judgement);
    return judgement;
  }

  void judge_script(const cypher::Script& script) {
    const CheckSelection::Comparisons wanted = options_.checks.comparisons;
    ScriptRun played(script, outcomes_, engine_, deadline(), options_.checks);
    played.overlapping = overlapping_;
    if (options_.keep_graph && history_ == nullptr && has_writes_to_compare(script))
      verdict_.graph = played.graph();
    bool settled = false;
    for (const Oracle* oracle : oracles_doing(Oracle::Work::kScript)) {
      if (!verdict_.failure) settled = consult(*oracle, played).conclusive || settled;
    }

    verdict_.determined = settled;

    const std::vector<const Oracle*> costly = oracles_doing(Oracle::Work::kComparison);
    const bool samples = wanted == CheckSelection::kOne && !costly.empty();
    const bool skips = wanted == CheckSelection::kNone ||
                       (samples && settled && played.dice() % kSettledPerComparison != 0);
    const std::size_t first = samples && !skips ? played.dice() / kSettledPerComparison : 0;
    for (std::size_t i = 0; i < costly.size() && !skips && !verdict_.failure; ++i) {
      const bool checked = consult(*costly[(first + i) % costly.size()], played).checked;
      if (checked && samples && history_ == nullptr) break;
    }
    verdict_.leads = std::move(played.leads);
    verdict_.graph_stands = verdict_.graph_stands && played.is_intact();
  }

  // Empty if the step's result was checked.
  std::string why_unjudged(std::size_t step) const {
    if (step >= outcomes_.size()) return "it was not run";
    if (verdict_.failure && step == verdict_.step) return {};
    if (outcomes_[step].status == Status::kError) {
      if (!why_unjudged_.empty() && why_unjudged_[step].starts_with("the engine lacks"))
        return why_unjudged_[step];
      const auto rule = verdict_.rules.find(step);
      return "it failed with an ordinary error" +
             (rule == verdict_.rules.end() ? "" : ": " + rule->second);
    }
    if (outcomes_[step].status != Status::kOk) return "it ran out of time or memory";
    if (!why_unjudged_.empty()) return why_unjudged_[step];
    if (verdict_.result >= Result::kTimeout)
      return "no results were compared, because of step " + std::to_string(verdict_.step + 1);
    return "its result was not compared with the reference interpreter's";
  }

  void list_unjudged(const cypher::Script& script) {
    for (std::size_t step = 0; step < script.size(); ++step) {
      std::string reason = why_unjudged(step);
      if (!reason.empty()) verdict_.unjudged.push_back({step, std::move(reason)});
    }
  }

  void accept(const Oracle& oracle, Judgement judgement) {
    if (judgement.checked) ++verdict_.checks[oracle.name()];
    if (!judgement.rule.empty()) rule_ = std::move(judgement.rule);
    unexplained_ = unexplained_ || judgement.unexplained;
    if (!judgement.failure) return;
    verdict_.failure = std::move(judgement.failure);
    const std::string& found_by = options_.checks.found_by;
    verdict_.failure->oracle =
        verdict_.failure->mismatch && !found_by.empty() ? found_by : oracle.name();
    worsen(Result::kFailure);
    if (!judgement.step) return;
    verdict_.step = *judgement.step;
    verdict_.outcome = outcomes_[verdict_.step];
  }

  void worsen(Result result) {
    if (result < verdict_.result || (result == verdict_.result && !verdict_.graph_lost)) return;
    verdict_.result = result;
    verdict_.step = outcomes_.size() - 1;
    verdict_.rule = rule_;
    verdict_.unexplained = unexplained_;
    verdict_.outcome = outcomes_.back();
  }

  engine::Engine& engine_;
  HistoryEngine* history_;  // the same, if the script is a history
  const Oracles& oracles_;
  const PlayOptions& options_;
  engine::Duration deadline_;
  std::map<std::size_t, std::size_t> overlapping_;
  std::vector<std::any> notes_;  // of each oracle
  std::vector<std::string> why_unjudged_;
  std::vector<const cypher::Statement*> earlier_;
  std::vector<engine::Outcome> outcomes_;
  std::string rule_;
  bool unexplained_ = false;
  Verdict verdict_;
};

Verdict play_until_undisturbed(const cypher::Script& script, engine::Engine& engine,
                               const Oracles& oracles, const PlayOptions& options,
                               std::vector<engine::Outcome> done = {}) {
  return despite_kills([&] {
    if (!cypher::is_history(script))
      return Playback(engine, oracles, options).run(script, std::exchange(done, {}));
    HistoryEngine history(engine, cypher::controls_in(script));
    return Playback(history, oracles, options).run(script);
  });
}

}  // namespace

void Curfew::check(Clock::duration needed) const {
  if (stop.stop_requested() || end - Clock::now() <= needed) throw Interrupted();
}

cypher::Script steps_behind(const cypher::Script& script, const Verdict& verdict,
                            std::size_t last) {
  cypher::Script steps;
  for (std::size_t step = 0; step < last; ++step) {
    if (verdict.outcomes[step].status == engine::Outcome::Status::kOk && may_write(script[step]))
      steps.push_back(script[step]);
  }
  steps.push_back(script[last]);
  return steps;
}

CheckSelection focus_on(const findings::Failure& failure) {
  if (failure.mismatch) return {.check = failure.mismatch->check, .found_by = failure.oracle};
  return {.check = failure.oracle.empty() ? "error" : failure.oracle};
}

std::string_view name_of(const Verdict& verdict) {
  if (verdict.failure) return findings::name_of(verdict.failure->kind);
  if (verdict.result == Verdict::Result::kOk) return "ok";
  return verdict.result == Verdict::Result::kInvalid ? "invalid" : "timeout";
}

Verdict play(const cypher::Script& script, engine::Engine& engine, const Oracles& oracles,
             const PlayOptions& options, std::vector<engine::Outcome> done) {
  Verdict verdict = play_until_undisturbed(script, engine, oracles, options, std::move(done));
  if (verdict.outcome.status == engine::Outcome::Status::kUnresponsive && options.hang_deadline &&
      *options.hang_deadline > options.deadline) {
    PlayOptions patient = options;
    patient.deadline = *options.hang_deadline;
    verdict = play_until_undisturbed(script, engine, oracles, patient);
    verdict.graph_lost = true;
  }
  return verdict;
}

}  // namespace dinkel::execution
