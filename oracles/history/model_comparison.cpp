#include "oracles/history/model_comparison.h"

#include <algorithm>

#include "cypher/analysis.h"
#include "cypher/history.h"
#include "cypher/walk.h"
#include "execution/history_engine.h"
#include "model/agreement.h"
#include "model/commands.h"
#include "model/determinacy.h"
#include "oracles/history/course.h"
#include "oracles/history/searches.h"
#include "oracles/model_verdicts.h"
#include "oracles/well_formed.h"

namespace dinkel::oracles {
namespace {

using cypher::Control;

// Each write that a kill interrupts doubles them, until a read tells them apart.
constexpr std::size_t kMostWorlds = 4;

// Each costs a whole graph from the engine.
constexpr int kMostReadings = 3;

// One state in which a correct engine may be.
struct World {
  model::State committed;
  std::optional<model::State> uncommitted;
  int writer = 0;  // the session that has made those changes

  model::State& view_of(int session) { return writer == session ? *uncommitted : committed; }
  void end_transaction(int session, bool commits) {
    if (writer != session) return;
    if (commits) committed = *uncommitted;
    uncommitted.reset();
    writer = 0;
  }
};

class HistoryComparison {
 public:
  HistoryComparison(const model::State& empty, execution::ScriptRun& played)
      : empty_(empty),
        played_(played),
        course_(played),
        analyser_(empty.dialect()),
        worlds_{World{empty}},
        reasons_(played.script.size()) {}

  execution::Judgement judge() {
    for (std::size_t step = 0; step < reasons_.size(); ++step) {
      if (verdict_.failure) reasons_[step] = "an earlier result was wrong";
      if (!verdict_.failure) follow(step);
    }
    if (!verdict_.failure) compare_stored(reasons_.size());
    verdict_.checked = verdict_.failure || compared_;
    verdict_.conclusive = !verdict_.failure && complete_;
    verdict_.why_unjudged = std::move(reasons_);
    return std::move(verdict_);
  }

 private:
  const cypher::Dialect& dialect() const { return empty_.dialect(); }
  bool succeeded(std::size_t step) const {
    return played_.outcomes[step].status == engine::Outcome::Status::kOk;
  }

  void leave_unjudged(std::size_t step, std::string reason) {
    if (reasons_[step].empty()) reasons_[step] = std::move(reason);
    complete_ = false;
  }

  void follow(std::size_t step) {
    const cypher::Statement& statement = played_.script[step];
    const int session = course_[step].session;
    const std::optional<cypher::HistoryStep> control = control_of(statement);
    if (std::holds_alternative<cypher::Reset>(statement.body)) {
      lose_graph(step);
      worlds_ = {World{empty_}};
      lost_ = false;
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
      note_failure(step);
    } else if (control) {
      apply(control->kind, session);
    } else {
      run(step);
    }
    worlds_.insert(worlds_.end(), without.begin(), without.end());
    if (worlds_.size() > kMostWorlds) lose_graph(step);
  }

  bool changes_graph(const cypher::Statement& statement) const {
    return execution::may_change_graph(statement) && !is_search(statement, dialect());
  }

  // Whether timing or the level of isolation decides what this write does.
  bool races(std::size_t step) const {
    const auto late = played_.overlapping.find(step);
    if (late != played_.overlapping.end()) {
      const auto is_other_work = [](const cypher::Statement& later) {
        return !is_step(later, Control::kKill) && !is_step(later, Control::kSession);
      };
      const std::size_t end = std::min(late->second + 1, played_.script.size());
      for (std::size_t later = step + 1; later < end; ++later) {
        if (is_other_work(played_.script[later])) return true;
      }
    }
    const int writer = worlds_.front().writer;
    return succeeded(step) && writer != 0 && writer != course_[step].session &&
           !control_of(played_.script[step]);
  }

  // An error that the interpreter does not raise is left to the durability oracle.
  void note_failure(std::size_t step) {
    const cypher::Statement& statement = played_.script[step];
    const int session = course_[step].session;
    reasons_[step] = "it failed";
    if (played_.outcomes[step].code != engine::kRefusedStep && course_[step].is_alone) {
      model::State trial = worlds_.front().view_of(session);
      if (execute_at_size(trial, statement).verdict.status != model::Status::kError)
        complete_ = false;
    }
    // A command, or a query that commits in batches, may have done a part of its work.
    if (!control_of(statement) && is_opaque(statement) && !model::copy_in(statement) &&
        !model::is_index_command(statement) && played_.outcomes[step].code != engine::kRefusedStep)
      lose_graph(step);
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
    if (lost_ && may_read_graph(statement) && !execution::may_write(statement)) regain_graph(step);
    if (!has_one_meaning(statement, analyser_, dialect()))
      return pass_over(step, "it is ill formed, or means different things to different engines");
    if (lost_ && may_read_graph(statement)) {
      return pass_over(step, raced_ ? "two sessions have written at once"
                                    : "the graph that it starts from is not known");
    }
    const std::vector<World> before = worlds_;
    std::vector<World> fitting;
    execution::Judgement misfit;
    for (World world : before) {
      const model::Result result = execute_at_size(state_for(world, step), statement);
      execution::Judgement judgement = difference(step, result);
      if (!judgement.failure && !result.verdict.ok())
        return pass_over(step, why_not_run(result.verdict));
      if (!lost_ && !result.graph.doubts.empty())
        return pass_over(step,
                         "Cypher leaves open what it writes: " + result.graph.doubts.describe());
      if (!judgement.failure) fitting.push_back(std::move(world));
      if (judgement.failure && !misfit.failure) misfit = std::move(judgement);
    }
    if (fitting.empty()) {
      verdict_ = std::move(misfit);
      verdict_.step = step;
      return;
    }
    worlds_ = std::move(fitting);
    if (execution::may_write(statement)) unverified_.push_back(step);
  }

  model::State& state_for(World& world, std::size_t step) const {
    const Course::Step& course = course_[step];
    if (course.in_transaction && world.writer == 0 && changes_graph(played_.script[step])) {
      world.writer = course.session;
      world.uncommitted = world.committed;
    }
    return world.view_of(course.session);
  }

  execution::Judgement difference(std::size_t step, const model::Result& result) {
    const cypher::Statement& statement = played_.script[step];
    if (!succeeded(step)) return {};
    // An engine may check its constraints only when the transaction commits.
    if (must_fail(result.verdict, dialect(), !lost_ && !course_[step].in_transaction))
      return missing_error(played_, result.verdict);
    if (!result.verdict.ok() || statement.query() == nullptr) return {};
    const engine::Outcome* outcome = adopted_ ? played_.outcome_of(step) : &played_.outcomes[step];
    if (outcome == nullptr || played_.overlapping.contains(step) ||
        model::asks_for_plan(statement)) {
      if (!execution::may_write(statement))
        leave_unjudged(step, "its rows depend on timing, or are a plan");
      return {};
    }
    const model::Agreement rows =
        compare_rows(result, outcome->result, hides_column_order(statement, dialect()));
    if (rows.answer == model::Agreement::kUndecided)
      leave_unjudged(step, "Cypher leaves its result open: " + rows.reason);
    compared_ = compared_ || rows.answer == model::Agreement::kSame;
    if (rows.answer != model::Agreement::kDifferent) return {};
    return wrong_rows(played_, result, outcome->result, rows.reason);
  }

  // The engine has run this step, and the interpreter has not.
  void pass_over(std::size_t step, std::string reason) {
    const cypher::Statement& statement = played_.script[step];
    leave_unjudged(step, std::move(reason));
    if (!changes_graph(statement)) return;
    lose_graph(step);
    for (World& world : worlds_) state_for(world, step).pass_over(statement);
  }

  // It is the last chance to compare the graphs. A campaign saves that second run of the script.
  void lose_graph(std::size_t step) {
    if (played_.checks.comparisons != execution::CheckSelection::kOne) compare_stored(step);
    forget_writes();
    worlds_.erase(worlds_.begin() + 1, worlds_.end());
    lost_ = true;
  }

  void forget_writes() {
    for (const std::size_t write : std::exchange(unverified_, {})) {
      if (write != verdict_.step)
        leave_unjudged(write, "what it wrote was not compared with the stored graph");
    }
  }

  // A second run of the script has to reach the same graph, so timing must have had no say in it.
  bool can_be_repeated(std::size_t step) const {
    return played_.overlapping.empty() || played_.overlapping.begin()->first >= step;
  }

  void regain_graph(std::size_t step) {
    if (raced_ || !course_[step].is_quiet || !can_be_repeated(step) || readings_++ >= kMostReadings)
      return;
    const std::optional<cypher::Graph> stored = played_.graph_before(step);
    adopted_ = true;
    lost_ = !stored || !worlds_.front().committed.adopt(*stored);
  }

  void compare_stored(std::size_t step) {
    const bool at_end = step == reasons_.size();
    if (lost_ || (unverified_.empty() && !at_end)) return forget_writes();
    if (!at_end && (!course_[step].is_quiet || !can_be_repeated(step))) return;
    if (adopted_ && !can_be_repeated(step)) return forget_writes();
    const std::optional<cypher::Graph> stored =
        at_end && !adopted_ ? played_.graph() : played_.graph_before(step);
    adopted_ = adopted_ || !at_end;
    if (!stored) return forget_writes();
    std::string reason;
    for (const World& world : worlds_) {
      model::Agreement graphs = compare_graphs(world.committed.graph(), *stored);
      if (graphs.answer == model::Agreement::kUndecided) return forget_writes();
      if (graphs.answer == model::Agreement::kSame) {
        compared_ = true;
        return unverified_.clear();
      }
      if (reason.empty()) reason = std::move(graphs.reason);
    }
    verdict_ = wrong_graph(played_, worlds_.front().committed.graph(), *stored, reason);
    verdict_.step = step - 1;
    unverified_.clear();
  }

  const model::State& empty_;
  execution::ScriptRun& played_;
  const Course course_;
  cypher::Analyser analyser_;
  std::vector<World> worlds_;
  execution::Judgement verdict_;
  std::vector<std::string> reasons_;     // see Judgement::why_unjudged
  std::vector<std::size_t> unverified_;  // the writes since the two graphs were last the same
  int readings_ = 0;
  bool lost_ = false;  // the interpreter's graph is not the engine's
  bool raced_ = false;
  bool adopted_ = false;  // the engine is in a second run of the script, whose answers count
  bool compared_ = false;
  bool complete_ = true;
};

}  // namespace

execution::Judgement compare_history(const model::State& empty, execution::ScriptRun& played) {
  return HistoryComparison(empty, played).judge();
}

}  // namespace dinkel::oracles
