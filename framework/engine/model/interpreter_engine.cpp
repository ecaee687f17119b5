#include "engine/model/interpreter_engine.h"

#include <mutex>

#include "cypher/printer.h"
#include "engine/effects.h"
#include "engine/history_server.h"
#include "model/budget.h"
#include "model/state.h"

namespace dinkel::engine::model {
namespace {

namespace interpreter = dinkel::model;
using cypher::Control;

std::string code_of(const interpreter::Verdict& verdict) {
  if (verdict.status == interpreter::Status::kUnsupported) return "unsupported";
  switch (verdict.error) {
    case interpreter::ErrorKind::kSyntax: return "syntax";
    case interpreter::ErrorKind::kScope: return "scope";
    case interpreter::ErrorKind::kType: return "type";
    default: return "value";
  }
}

// The step budget stands in for the deadline, so that an outcome never depends on the clock.
Outcome interpret(interpreter::State& state, const cypher::Statement& statement, bool shuffles) {
  state.set_budget(interpreter::budget_for(statement, state.graph()));
  const interpreter::Result result = state.execute(statement);
  // An engine has no doubt about what it has stored, and the shuffle would act on one.
  if (shuffles && !state.graph().doubts.empty()) state.adopt(state.graph().dump());
  if (result.verdict.ok()) return {.result = result.table()};
  if (result.verdict.status == interpreter::Status::kOverBudget) {
    return {.status = Outcome::Status::kTimeout, .message = result.verdict.message};
  }
  return {.status = Outcome::Status::kError,
          .code = code_of(result.verdict),
          .message = result.verdict.message};
}

struct Database {
  interpreter::State committed;
  bool shuffles = false;
  std::mutex mutex;
  const HistoryConnection* writer = nullptr;
  std::optional<interpreter::State> uncommitted;  // the writer's
};

class InterpreterConnection : public HistoryConnection {
 public:
  explicit InterpreterConnection(Database& database) : database_(database) {}

  Outcome execute(const cypher::Statement& step, Duration /*deadline*/) override {
    const std::scoped_lock lock(database_.mutex);
    if (const auto control = control_of(step)) return run_control(control->kind);
    if (may_change_graph(step) && database_.writer != this) {
      if (database_.writer != nullptr) return refused_step("one-writer");
      if (in_transaction_) {
        database_.writer = this;
        database_.uncommitted = database_.committed;
      }
    }
    return interpret(database_.writer == this ? *database_.uncommitted : database_.committed, step,
                     database_.shuffles);
  }

 private:
  Outcome run_control(Control step) {
    if (step == Control::kCheckpoint) return {};
    if ((step == Control::kBegin) == in_transaction_) return refused_step("transaction-state");
    in_transaction_ = step == Control::kBegin;
    if (database_.writer != this) return {};
    if (step == Control::kCommit) database_.committed = *database_.uncommitted;
    database_.writer = nullptr;
    return {};
  }

  Database& database_;
  bool in_transaction_ = false;
};

class InterpreterEngine final : public Engine, private HistoryServer {
 public:
  InterpreterEngine(cypher::Dialect dialect, bool shuffles)
      : empty_(std::move(dialect)), database_{empty_, shuffles} {}

  std::string version() override { return database_.shuffles ? kShuffled : kModelVersion; }
  void restart() override { reset(); }
  cypher::Graph dump() override { return database_.committed.graph().dump(); }
  HistoryServer* history_server() override { return this; }

  void reset() override {
    database_.committed = empty_;
    database_.writer = nullptr;
    if (database_.shuffles) database_.committed.set_shuffle(++resets_);
  }

  Outcome execute(const cypher::Statement& statement, Duration /*deadline*/) override {
    return interpret(database_.committed, statement, database_.shuffles);
  }

  // The plan is the clauses as they are written.
  std::optional<std::string> explain(const cypher::Statement& statement) override {
    if (statement.query() == nullptr) return std::nullopt;
    std::string plan;
    for (const cypher::Branch& branch : statement.query()->branches) {
      for (const cypher::Clause& clause : branch.clauses) plan += cypher::print(clause) + "\n";
    }
    return plan;
  }

 private:
  bool has(Control /*step*/) const override { return true; }
  void begin_history(cypher::EnumSet<Control> /*steps*/) override { reset(); }
  Outcome diagnose(Outcome failure) override { return failure; }
  void kill() override {}

  std::unique_ptr<HistoryConnection> connect() override {
    return std::make_unique<InterpreterConnection>(database_);
  }

  Outcome recover(Control /*step*/) override {
    database_.writer = nullptr;
    return {};
  }

  interpreter::State empty_;
  Database database_;
  std::uint64_t resets_ = 0;
};

}  // namespace

std::unique_ptr<Engine> open_interpreter(cypher::Dialect dialect, bool shuffles) {
  return std::make_unique<InterpreterEngine>(std::move(dialect), shuffles);
}

}  // namespace dinkel::engine::model
