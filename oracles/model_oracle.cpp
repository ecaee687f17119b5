// Compares rows and the stored graph with the reference interpreter. A session sees what is
// committed and its own writes, and a plain script is a history of one session. Where the
// interpreter cannot tell what a statement wrote, it goes on from the graph that the engine stored.

#include <algorithm>

#include "cypher/history.h"
#include "cypher/metrics.h"
#include "cypher/parser.h"
#include "cypher/switches.h"
#include "cypher/walk.h"
#include "execution/history_engine.h"
#include "model/agreement.h"
#include "model/budget.h"
#include "model/commands.h"
#include "model/determinacy.h"
#include "oracles/history/course.h"
#include "oracles/history/searches.h"
#include "oracles/result_oracles.h"
#include "oracles/results.h"
#include "oracles/well_formed.h"

namespace dinkel::oracles {
namespace {

using cypher::Control;
using execution::Judgement;
using execution::ScriptRun;
using model::Agreement;

// How many entities may be read back from the engine, so that the time stays linear in the script.
constexpr std::int64_t kEntitiesRead = 20'000;
constexpr std::int64_t kEntitiesReadPerStep = 10;

// Each write that a kill interrupts doubles them, until a read tells them apart.
constexpr std::size_t kMostWorlds = 4;

// One state in which a correct engine may be.
struct World {
  model::State committed;
  std::optional<model::State> uncommitted;
  int writer = 0;  // the session that has made those changes

  model::State& view_of(int session) { return writer == session ? *uncommitted : committed; }
  void end_transaction(int session, bool commits) {
    if (writer != session || !uncommitted) return;
    if (commits) committed = *uncommitted;
    uncommitted.reset();
    writer = 0;
  }
};

findings::Mismatch by_model(const std::string& detail) {
  return {"model", "The reference interpreter gives this, and Cypher leaves nothing open here: " +
                       detail + "."};
}

model::Result execute_at_size(model::State& state, const cypher::Statement& statement) {
  state.set_budget(model::budget_for(statement, state.graph()));
  return state.execute(statement);
}

std::string why_not_run(const model::Verdict& verdict) {
  if (verdict.status == model::Status::kUnsupported)
    return "the reference interpreter does not follow " + verdict.message;
  if (verdict.status == model::Status::kOverBudget)
    return "it is too much for the reference interpreter: " + verdict.message;
  return "the engine runs what the reference interpreter refuses: " + verdict.message;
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

// One script's way through the interpreter.
class Comparison {
 public:
  Comparison(const model::State& empty, ScriptRun& played)
      : empty_(empty),
        played_(played),
        course_(played),
        analyser_(empty.dialect()),
        is_history_(cypher::is_history(played.script)),
        samples_(played.checks.comparisons == execution::CheckSelection::kOne),
        worlds_{World{empty}},
        reasons_(played.script.size()),
        readable_(kEntitiesRead + kEntitiesReadPerStep * std::ssize(played.script)) {}

  Judgement judge() && {
    std::optional<Judgement> wrong_read;  // the first. Those after it can still be found right
    for (std::size_t step = 0; step < reasons_.size(); ++step) {
      if (!verdict_.failure) follow(step);
      if (!verdict_.failure) continue;
      if (wrong_read || verdict_.step != step) reasons_[step] = "an earlier result was wrong";
      if (is_history_ || verdict_.step != step || changes_graph(played_.script[step])) continue;
      if (!wrong_read) wrong_read = verdict_;
      verdict_ = {};
    }
    if (wrong_read) verdict_ = *std::move(wrong_read);
    if (!verdict_.failure) finish();
    forget_writes();
    if (verdict_.step) reasons_[*verdict_.step].clear();
    // A case tests its last step, and a history all of them.
    verdict_.checked = verdict_.failure || (is_history_ ? compared_ : reasons_.back().empty());
    verdict_.conclusive = !verdict_.failure && complete_;
    verdict_.why_unjudged = std::move(reasons_);
    return std::move(verdict_);
  }

 private:
  const cypher::Dialect& dialect() const { return empty_.dialect(); }
  bool succeeded(std::size_t step) const {
    return played_.outcomes[step].status == engine::Outcome::Status::kOk;
  }
  bool changes_graph(const cypher::Statement& statement) const {
    return execution::may_change_graph(statement) && !is_search(statement, dialect()) &&
           !model::is_index_command(statement);
  }

  // A driver may turn it into the engine's own command, whose rules the integrity oracle knows.
  bool is_translated(const cypher::Statement& statement) const {
    const bool has_own = std::holds_alternative<cypher::CreateIndex>(statement.body)
                             ? !dialect().history.indexes.empty()
                             : std::holds_alternative<cypher::CreateConstraint>(statement.body) &&
                                   dialect().history.has_constraints;
    return has_own && !lacked_by_engine(statement).empty();
  }

  std::string lacked_by_engine(const cypher::Statement& statement) const {
    const auto lacked =
        cypher::features_of(statement) - dialect().features - dialect().opt_in.added;
    return lacked.empty() ? "" : std::string(name_of(lacked.members().front()));
  }

  void leave_unjudged(std::size_t step, std::string reason) {
    if (reasons_[step].empty()) reasons_[step] = std::move(reason);
    complete_ = false;
  }

  // ---- The steps

  void follow(std::size_t step) {
    const cypher::Statement& statement = played_.script[step];
    const std::optional<cypher::HistoryStep> control = control_of(statement);
    if (std::holds_alternative<cypher::Reset>(statement.body)) {
      lose_graph(step);
      analyser_.next(statement);
      worlds_ = {World{empty_}};
      lost_ = raced_ = false;
      return;
    }
    const bool changes = control ? control->kind == Control::kCommit : changes_graph(statement);
    if (changes && races(step)) {
      lose_graph(step);
      raced_ = true;
    }
    const bool in_doubt = played_.outcomes[step].message == execution::kInterrupted && changes;
    const std::vector<World> without = in_doubt ? worlds_ : std::vector<World>();
    if (!succeeded(step) && !in_doubt) {
      note_failure(step, changes && !control);
    } else if (control) {
      apply(control->kind, course_[step].session);
    } else if (!model::is_index_command(statement) && !is_translated(statement)) {
      run(step);
    }
    worlds_.insert(worlds_.end(), without.begin(), without.end());
    if (worlds_.size() > kMostWorlds) lose_graph(step);
  }

  // Whether timing or the level of isolation decides what this write does.
  bool races(std::size_t step) const {
    const auto late = played_.overlapping.find(step);
    if (late != played_.overlapping.end()) {
      const std::size_t end = std::min(late->second + 1, played_.script.size());
      for (std::size_t later = step + 1; later < end; ++later) {
        const cypher::Statement& work = played_.script[later];
        if (!is_step(work, Control::kKill) && !is_step(work, Control::kSession)) return true;
      }
    }
    const int writer = worlds_.front().writer;
    return succeeded(step) && writer != 0 && writer != course_[step].session &&
           !control_of(played_.script[step]);
  }

  // The integrity oracle sees to what a failed statement of a script leaves behind, and the
  // durability oracle to an error in a history that the interpreter does not raise.
  void note_failure(std::size_t step, bool changes) {
    const cypher::Statement& statement = played_.script[step];
    const int session = course_[step].session;
    const std::string lacked = is_translated(statement) ? "" : lacked_by_engine(statement);
    reasons_[step] = lacked.empty() ? "it failed" : "the engine lacks " + lacked;
    if (played_.outcomes[step].code != engine::kRefusedStep) {
      model::State trial = worlds_.front().view_of(session);
      complete_ = complete_ && is_history_ &&
                  (!course_[step].is_alone ||
                   execute_at_size(trial, statement).verdict.status == model::Status::kError);
      // A command, or a query that commits in batches, may have done a part of its work.
      if (is_history_ ? changes && is_opaque(statement) && !model::copy_in(statement)
                      : changes || may_be_in_transaction_)
        lose_graph(step);
    }
    if (course_[step + 1].in_transaction) return;
    for (World& world : worlds_) world.end_transaction(session, false);
  }

  void apply(Control step, int session) {
    for (World& world : worlds_) {
      if (ends_connections(step)) world.end_transaction(world.writer, false);
      if (step == Control::kCommit || step == Control::kRollback)
        world.end_transaction(session, step == Control::kCommit);
    }
  }

  void run(std::size_t step) {
    const cypher::Statement& statement = played_.script[step];
    if (std::string reason = why_not_comparable(step); !reason.empty())
      return pass_over(step, std::move(reason));
    std::vector<World> fitting;
    Judgement misfit;
    model::Doubts doubts;
    for (World world : worlds_) {
      const model::Result result = execute_at_size(state_for(world, step), statement);
      Judgement judgement = difference(step, result);
      if (!judgement.failure && !result.verdict.ok())
        return pass_over(step, why_not_run(result.verdict));
      if (!lost_) doubts |= result.graph.doubts;
      if (!judgement.failure) fitting.push_back(std::move(world));
      if (judgement.failure && !misfit.failure) misfit = std::move(judgement);
    }
    if (fitting.empty()) {
      verdict_ = std::move(misfit);
      verdict_.step = step;
      return;
    }
    if (!doubts.empty()) {
      reasons_[step].clear();
      leave_unjudged(step, "Cypher leaves open what it writes: " + doubts.describe());
      lose_graph(step);
    } else if (statement.query() != nullptr
                   ? execution::may_write(statement)
                   : std::holds_alternative<cypher::Verbatim>(statement.body)) {
      unverified_.push_back(step);
    }
    worlds_ = std::move(fitting);
  }

  // Empty if the interpreter knows what the statement means, and the graph that it starts from.
  std::string why_not_comparable(std::size_t step) {
    const cypher::Statement& statement = played_.script[step];
    const bool is_plain = has_one_meaning(statement, analyser_, dialect());
    if (std::ranges::count(statement.options, "EXPLAIN") > 0)
      return statement.prepared ? "it is only prepared" : "it returns a plan";
    if (const std::string lacked = lacked_by_engine(statement); !is_plain && !lacked.empty())
      return "the engine runs " + lacked + ", which its dialect does not list";
    if (!is_plain) return "it is ill formed, or means different things to different engines";
    if (!may_read_graph(statement)) return {};
    if (course_[step].may_see_snapshot) return "its transaction may see an older graph";
    return lost_ ? regain_graph(step) : "";
  }

  model::State& state_for(World& world, std::size_t step) const {
    const Course::Step& course = course_[step];
    if (course.in_transaction && world.writer == 0 && changes_graph(played_.script[step])) {
      world.writer = course.session;
      world.uncommitted = world.committed;
    }
    return world.view_of(course.session);
  }

  // The engine has run this step, and the interpreter has not.
  void pass_over(std::size_t step, std::string reason) {
    const cypher::Statement& statement = played_.script[step];
    leave_unjudged(step, std::move(reason));
    if (!changes_graph(statement)) return;
    may_be_in_transaction_ = may_be_in_transaction_ || statement.query() == nullptr;
    lose_graph(step);
    state_for(worlds_.front(), step).pass_over(statement);
  }

  // ---- Rows

  // Engines are more lenient than the interpreter with types and arguments, and that harms no data.
  // A strictly typed one may compute in a wider type. Constraints may wait for the commit.
  bool must_fail(std::size_t step, const model::Verdict& verdict) const {
    if (verdict.status != model::Status::kError || !verdict.doubts.empty()) return false;
    if (verdict.error == model::ErrorKind::kConstraint)
      return !lost_ && !course_[step].in_transaction;
    return verdict.error == model::ErrorKind::kArithmetic &&
           !dialect().has(cypher::Trait::kStrictTypes);
  }

  Judgement difference(std::size_t step, const model::Result& result) {
    if (!succeeded(step)) {
      leave_unjudged(step, "it was interrupted");
      return {};
    }
    if (must_fail(step, result.verdict)) {
      Judgement wrong = wrong_result(played_, "no error", by_model(result.verdict.message), {}, {});
      wrong.failure->mismatch->expected = "an error: " + result.verdict.message;
      wrong.failure->mismatch->actual = "no error";
      return wrong;
    }
    const cypher::Statement& statement = played_.script[step];
    if (!result.verdict.ok() || statement.query() == nullptr) return {};
    const engine::Outcome* outcome = played_.outcome_of(step);
    if (model::asks_for_plan(statement)) {
      leave_unjudged(step, "it returns a plan");
    } else if (outcome == nullptr) {
      leave_unjudged(step, "the script ran differently a second time");
    } else if (!played_.overlapping.contains(step)) {
      return compare_answer(step, result, outcome->result);
    } else if (result.rows.returned) {
      leave_unjudged(step, "its rows depend on timing");
    }
    return {};
  }

  Judgement compare_answer(std::size_t step, const model::Result& result,
                           const cypher::Table& actual) {
    const bool any_order = dialect().semantics.has(cypher::Switch::kColumnsHaveNoNames) &&
                           cypher::features_of(played_.script[step]).has(cypher::Feature::kStar);
    const Agreement rows = compare_rows(result, actual, any_order);
    if (rows.answer == Agreement::kUndecided)
      leave_unjudged(step, "Cypher leaves its result open: " + rows.reason);
    compared_ = compared_ || rows.answer == Agreement::kSame;
    if (rows.answer != Agreement::kDifferent) return {};
    const cypher::Table due = result.determined_table();
    const bool reordered = rows_text(due, actual) == rows_text(actual, due) && due.rows.size() > 1;
    return wrong_result(played_, reordered ? "row order" : difference_between(due, actual),
                        by_model(rows.reason), due, actual);
  }

  // ---- The stored graph

  // From this step on the interpreter's graph is not the engine's, so it is the last chance to
  // compare them. A campaign saves that second run of the script.
  void lose_graph(std::size_t step) {
    if (!samples_ && !lost_ && !unverified_.empty() && course_[step].is_quiet) {
      const std::size_t latest = unverified_.back();
      if (const auto stored = read_graph(step)) compare_stored(*stored);
      if (verdict_.failure) verdict_.step = latest;
    }
    forget_writes();
    worlds_.erase(worlds_.begin() + 1, worlds_.end());
    lost_ = true;
  }

  void forget_writes() {
    for (const std::size_t write : std::exchange(unverified_, {}))
      leave_unjudged(write, "what it wrote was not compared with the stored graph");
  }

  // Empty, or why it cannot be done.
  std::string regain_graph(std::size_t step) {
    model::State& state = worlds_.front().committed;
    const model::Verdict trial = model::State(state).execute(played_.script[step]).verdict;
    if (raced_) return "two sessions have written at once";
    if (!course_[step].is_quiet) return "the graph that it starts from is not known";
    if (trial.status == model::Status::kUnsupported) return why_not_run(trial);
    forget_writes();
    const std::optional<cypher::Graph> stored = read_graph(step);
    lost_ = !stored || !state.adopt(*stored);
    if (!lost_) return {};
    return readable_ < 0 ? "the stored graph is too large to be read once more"
                         : "the graph that it starts from could not be read";
  }

  // A second run of the script has to reach the same graph, so timing must have had no say in it.
  bool can_be_repeated(std::size_t step) const {
    return played_.overlapping.empty() || played_.overlapping.begin()->first >= step;
  }

  std::optional<cypher::Graph> read_graph(std::size_t step) {
    if (readable_ < 0 || !can_be_repeated(step)) return std::nullopt;
    has_read_ = true;
    std::optional<cypher::Graph> graph = played_.graph_before(step);
    if (graph) readable_ -= std::ssize(graph->nodes) + std::ssize(graph->relationships);
    return graph;
  }

  void compare_stored(const cypher::Graph& stored) {
    std::string reason;
    for (const World& world : worlds_) {
      Agreement graphs = compare_graphs(world.committed.graph(), stored);
      if (graphs.answer == Agreement::kUndecided) return;
      if (graphs.answer == Agreement::kSame) {
        compared_ = true;
        return unverified_.clear();
      }
      if (reason.empty()) reason = std::move(graphs.reason);
    }
    unverified_.clear();
    verdict_ = wrong_result(played_, kStoredGraph, by_model(reason),
                            as_rows(worlds_.front().committed.graph().dump()), as_rows(stored));
  }

  // A damaged graph can crash the engine when it is read, and still be counted.
  void compare_sizes() {
    const auto hops = played_.ask(cypher::parse_statement("MATCH ()-[r]->() RETURN count(r)"));
    const cypher::Table due{{}, {{std::ssize(worlds_.front().committed.graph().relationships())}}};
    if (!hops || hops->rows.size() != 1 || hops->rows == due.rows) return;
    verdict_ = wrong_result(played_, kStoredGraph,
                            by_model("the graph cannot be read, and has another size"), due, *hops);
    verdict_.failure->mismatch->expected += " relationships";
    verdict_.failure->mismatch->actual += " relationships";
  }

  // In a history, a step that is no write can harm the graph too.
  void finish() {
    const std::size_t end = reasons_.size();
    if (lost_ || (has_read_ && !can_be_repeated(end))) return;
    if (!is_history_) {
      if (unverified_.empty() || (samples_ && !played_.ran_without_error())) return;
      if (samples_ && reasons_.back().empty() && only_reads_plain_set_up(played_.script))
        return unverified_.clear();
    }
    if (const auto stored = played_.graph_before(end)) {
      compare_stored(*stored);
    } else if (!is_history_ && played_.repeats()) {
      compare_sizes();
    }
    if (verdict_.failure) verdict_.step = end - 1;
  }

  const model::State& empty_;
  ScriptRun& played_;
  const Course course_;
  cypher::Analyser analyser_;
  bool is_history_;
  bool samples_;
  std::vector<World> worlds_;
  Judgement verdict_;
  std::vector<std::string> reasons_;     // see Judgement::why_unjudged
  std::vector<std::size_t> unverified_;  // the writes since the two graphs were last the same
  std::int64_t readable_;
  bool lost_ = false;  // the interpreter's graph is not the engine's
  bool raced_ = false;
  bool may_be_in_transaction_ = false;  // that a command began, and that an error would undo
  bool has_read_ = false;               // so the engine may be in a second run of the script
  bool compared_ = false;
  bool complete_ = true;
};

class ModelOracle : public execution::Oracle {
 public:
  explicit ModelOracle(const cypher::Dialect& dialect) : empty_(dialect) {}

  std::string name() const override { return "model"; }
  Work work() const override { return Work::kScript; }
  bool judges_histories() const override { return true; }
  Judgement judge_script(ScriptRun& played) const override {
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
