// Compares rows and the stored graph with the reference interpreter. Where that cannot tell what a
// statement wrote, it goes on from the graph that the engine has stored.

#include <algorithm>

#include "cypher/history.h"
#include "cypher/metrics.h"
#include "cypher/parser.h"
#include "model/agreement.h"
#include "model/commands.h"
#include "model/determinacy.h"
#include "oracles/history/model_comparison.h"
#include "oracles/model_verdicts.h"
#include "oracles/result_oracles.h"
#include "oracles/results.h"
#include "oracles/well_formed.h"

namespace dinkel::oracles {
namespace {

using execution::Judgement;
using execution::ScriptRun;
using model::Agreement;

// How many entities may be read back from the engine, so that the time stays linear in the script.
constexpr std::int64_t kEntitiesRead = 20'000;
constexpr std::int64_t kEntitiesReadPerStep = 10;

// A damaged graph can crash the engine when it is read, and still be counted.
Judgement compare_sizes(ScriptRun& played, const model::Store& graph) {
  const auto hops = played.ask(cypher::parse_statement("MATCH ()-[r]->() RETURN count(r)"));
  const cypher::Table due{{}, {{std::ssize(graph.relationships())}}};
  if (!hops || hops->rows.size() != 1 || hops->rows == due.rows) return {};
  Judgement judgement = wrong_result(
      played, kStoredGraph, by_model("the graph cannot be read, and has another size"), due, *hops);
  judgement.failure->mismatch->expected += " relationships";
  judgement.failure->mismatch->actual += " relationships";
  return judgement;
}

// A campaign's set-up is too plain to be worth a dump, when the rows read from it are right.
bool only_reads_plain_set_up(const cypher::Script& script) {
  return !execution::may_write(script.back()) &&
         std::ranges::all_of(script, [](const cypher::Statement& step) {
           const cypher::Query* query = step.query();
           if (query == nullptr || !execution::may_write(step)) return true;
           const auto& clauses = query->branches.front().clauses;
           return clauses.size() == 1 && clauses.front().is<cypher::Create>();
         });
}

// One script's way through the model.
class Comparison {
 public:
  Comparison(const model::State& empty, ScriptRun& played)
      : state_(empty),
        analyser_(empty.dialect()),
        played_(played),
        samples_(played.checks.comparisons == execution::CheckSelection::kOne),
        reasons_(played.script.size()),
        readable_(kEntitiesRead + kEntitiesReadPerStep * std::ssize(played.script)) {}

  Judgement judge() {
    const std::size_t steps = played_.script.size();
    for (std::size_t step = 0; step < steps; ++step) {
      follow(step);
      if (!verdict_.failure) continue;
      for (std::size_t later = step; later < steps; ++later) {
        if (later != verdict_.step) reasons_[later] = "an earlier result was wrong";
      }
      break;
    }
    if (!verdict_.failure) finish();
    for (const std::size_t step : unverified_)
      leave_unjudged(step, "what it wrote was not compared with the stored graph");
    verdict_.checked = verdict_.failure || reasons_.back().empty();
    verdict_.conclusive = !verdict_.failure && std::ranges::all_of(reasons_, &std::string::empty);
    verdict_.why_unjudged = std::move(reasons_);
    return std::move(verdict_);
  }

 private:
  const cypher::Dialect& dialect() const { return state_.dialect(); }

  void leave_unjudged(std::size_t step, const std::string& reason) {
    if (reasons_[step].empty() && !(verdict_.failure && verdict_.step == step))
      reasons_[step] = reason;
  }

  void fail_at(std::size_t step, Judgement failure) {
    verdict_ = std::move(failure);
    verdict_.step = step;
    reasons_[step].clear();
  }

  void follow(std::size_t step) {
    const cypher::Statement& statement = played_.script[step];
    if (played_.outcomes[step].status != engine::Outcome::Status::kOk) {
      reasons_[step] = "it failed";
      // What it leaves behind is the integrity oracle's business. It may also end a transaction.
      if (execution::may_change_graph(statement) || passed_over_) lose_graph(step, state_.graph());
    } else if (!has_one_meaning(statement, analyser_, dialect())) {
      pass_over(step, "it is ill formed, or means different things to different engines");
    } else if (std::holds_alternative<cypher::Reset>(statement.body)) {
      lose_graph(step, state_.graph());
      state_.execute(statement);
      lost_ = false;
    } else if (!lost_ || !may_read_graph(statement) || regain_graph(step)) {
      compare(step);
    }
  }

  void compare(std::size_t step) {
    const cypher::Statement& statement = played_.script[step];
    const model::Store before = state_.graph();
    const model::Result result = execute_at_size(state_, statement);
    if (must_fail(result.verdict, dialect(), !lost_))
      return fail_at(step, missing_error(played_, result.verdict));
    if (!result.verdict.ok()) return pass_over(step, why_not_run(result.verdict));
    const bool changes_rows = std::holds_alternative<cypher::Verbatim>(statement.body) &&
                              !model::is_index_command(statement) && !lost_;
    if (statement.query() == nullptr && !changes_rows) return;

    if (!lost_ && !result.graph.doubts.empty()) {
      reasons_[step] = "Cypher leaves open what it writes: " + result.graph.doubts.describe();
      lose_graph(step, before);
      if (verdict_.failure) return;
    } else if (execution::may_write(statement)) {
      unverified_.push_back(step);
    }
    if (statement.query() == nullptr) return;
    if (model::asks_for_plan(statement)) return leave_unjudged(step, "it returns a plan");
    const engine::Outcome* outcome = played_.outcome_of(step);
    if (outcome == nullptr) return leave_unjudged(step, "the script ran differently a second time");
    const Agreement rows =
        compare_rows(result, outcome->result, hides_column_order(statement, dialect()));
    if (rows.answer == Agreement::kUndecided)
      leave_unjudged(step, "Cypher leaves its result open: " + rows.reason);
    if (rows.answer == Agreement::kDifferent)
      fail_at(step, wrong_rows(played_, result, outcome->result, rows.reason));
  }

  // The engine has run this step, and the model has not.
  void pass_over(std::size_t step, std::string reason) {
    const cypher::Statement& statement = played_.script[step];
    reasons_[step] = std::move(reason);
    passed_over_ = passed_over_ || statement.query() == nullptr;
    state_.pass_over(statement);
    if (execution::may_change_graph(statement)) lose_graph(step, state_.graph());
  }

  // From this step on the model's graph is not the engine's, so it is the last chance to compare.
  // A campaign saves that second run of the script.
  void lose_graph(std::size_t step, const model::Store& before) {
    if (!unverified_.empty() && !samples_) {
      const std::size_t latest = unverified_.back();
      if (const auto stored = read_graph(step)) verify_writes(before, *stored);
      if (verdict_.failure) verdict_.step = latest;
    }
    for (const std::size_t write : std::exchange(unverified_, {}))
      leave_unjudged(write, "what it wrote was not compared with the stored graph");
    lost_ = true;
  }

  bool regain_graph(std::size_t step) {
    const model::Verdict trial = model::State(state_).execute(played_.script[step]).verdict;
    if (trial.status == model::Status::kUnsupported) {
      pass_over(step, why_not_run(trial));
    } else if (const auto stored = read_graph(step); stored && state_.adopt(*stored)) {
      lost_ = false;
    } else {
      pass_over(step, readable_ < 0 ? "the stored graph is too large to be read once more"
                                    : "the graph that it starts from could not be read");
    }
    return !lost_;
  }

  std::optional<cypher::Graph> read_graph(std::size_t step) {
    std::optional<cypher::Graph> graph = readable_ < 0 ? std::nullopt : played_.graph_before(step);
    if (graph) readable_ -= std::ssize(graph->nodes) + std::ssize(graph->relationships);
    return graph;
  }

  void verify_writes(const model::Store& expected, const cypher::Graph& stored) {
    const Agreement graphs = compare_graphs(expected, stored);
    if (graphs.answer == Agreement::kUndecided) return;
    unverified_.clear();
    if (graphs.answer == Agreement::kSame) return;
    verdict_ = wrong_graph(played_, expected, stored, graphs.reason);
  }

  void finish() {
    if (unverified_.empty() || (samples_ && !played_.ran_without_error())) return;
    if (samples_ && reasons_.back().empty() && only_reads_plain_set_up(played_.script))
      return unverified_.clear();
    if (const auto stored = played_.graph_before(played_.script.size())) {
      verify_writes(state_.graph(), *stored);
    } else if (played_.repeats()) {
      verdict_ = compare_sizes(played_, state_.graph());
    }
  }

  model::State state_;
  cypher::Analyser analyser_;
  ScriptRun& played_;
  bool samples_;
  Judgement verdict_;
  std::vector<std::string> reasons_;     // see Judgement::why_unjudged
  std::vector<std::size_t> unverified_;  // the writes since the two graphs were last the same
  std::int64_t readable_;
  bool lost_ = false;         // the model's graph is not the engine's
  bool passed_over_ = false;  // a command has run, which may have begun a transaction
};

class ModelOracle : public execution::Oracle {
 public:
  explicit ModelOracle(const cypher::Dialect& dialect) : empty_(dialect) {}

  std::string name() const override { return "model"; }
  Work work() const override { return Work::kScript; }
  bool judges_histories() const override { return true; }
  Judgement judge_script(ScriptRun& played) const override {
    if (cypher::is_history(played.script)) return compare_history(empty_, played);
    return Comparison(empty_, played).judge();
  }

 private:
  model::State empty_;
};

}  // namespace

OraclePointer make_model_oracle(const cypher::Dialect& dialect) {
  return std::make_shared<ModelOracle>(dialect);
}

}  // namespace dinkel::oracles
