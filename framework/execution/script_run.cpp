#include "execution/script_run.h"

#include <algorithm>

#include "cypher/parser.h"
#include "cypher/printer.h"
#include "cypher/walk.h"
#include "engine/breakdown.h"
#include "engine/graph_dump.h"
#include "execution/history_engine.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::execution {
namespace {

bool succeeded(const engine::Outcome& outcome) {
  return outcome.status == engine::Outcome::Status::kOk;
}

bool may_be_bug(const engine::Outcome& outcome) {
  using enum engine::Outcome::Status;
  return outcome.status == kError || outcome.status == kCrash;
}

// A second run has to end as the first did, or an oracle's question becomes a step of it.
void settle_if_history(engine::Engine& engine) {
  if (auto* history = dynamic_cast<HistoryEngine*>(&engine)) history->settle();
}

}  // namespace

engine::Outcome empty_graph(engine::Engine& engine) {
  try {
    engine.reset();
    return {};
  } catch (const engine::CrashedOnReset& crash) {
    engine.reset();
    return crash.outcome;
  }
}

engine::Outcome perform(engine::Engine& engine, const cypher::Statement& step,
                        engine::Duration deadline) {
  return std::holds_alternative<cypher::Reset>(step.body) ? empty_graph(engine)
                                                          : engine.execute(step, deadline);
}

bool may_write(const cypher::Statement& statement) {
  return statement.query() == nullptr || cypher::writes(*statement.query());
}

ScriptRun::ScriptRun(const cypher::Script& script, std::span<const engine::Outcome> outcomes,
                     engine::Engine& engine, engine::Duration deadline, CheckSelection checks)
    : script(script),
      outcomes(outcomes),
      deadline(deadline),
      checks(std::move(checks)),
      engine_(engine) {}

bool ScriptRun::ran_without_error() const { return std::ranges::all_of(outcomes, succeeded); }

std::uint64_t ScriptRun::dice() const {
  // The low bits of the hash mix poorly.
  if (!dice_) dice_ = stable_hash(cypher::print(script.back())) >> 16;
  return *dice_;
}

void ScriptRun::start_afresh() {
  intact_ = false;
  if (succeeded(empty_graph(engine_))) return;
  leads.push_back(script);
  leads.back().push_back({.body = cypher::Reset{}});
}

bool ScriptRun::play_again(std::size_t steps) {
  start_afresh();
  for (std::size_t i = 0; i < steps; ++i) {
    if (perform(engine_, script[i], deadline).status != outcomes[i].status) return false;
  }
  intact_ = steps == script.size();
  if (intact_) settle_if_history(engine_);
  return true;
}

void ScriptRun::note_unreadable(cypher::Script steps) {
  intact_ = false;
  for (const char* query : {engine::kAllNodes, engine::kAllRelationships})
    steps.push_back(cypher::parse_statement(query));
  leads.push_back(std::move(steps));
}

std::optional<cypher::Graph> ScriptRun::dump(const cypher::Script& after) {
  try {
    return engine_.dump();
  } catch (const RunError&) {
    note_unreadable(after);
    return std::nullopt;
  }
}

const std::optional<cypher::Graph>& ScriptRun::graph() {
  if (!graph_) graph_.emplace(intact_ || play_again(script.size()) ? dump(script) : std::nullopt);
  return *graph_;
}

bool ScriptRun::rerun_up_to(std::size_t steps) {
  for (; !rerun_->strayed && rerun_->steps < steps; ++rerun_->steps) {
    rerun_->latest = perform(engine_, script[rerun_->steps], deadline);
    rerun_->strayed = rerun_->latest.status != outcomes[rerun_->steps].status;
  }
  intact_ = !rerun_->strayed && rerun_->steps == script.size();
  if (intact_) settle_if_history(engine_);
  return !rerun_->strayed;
}

std::optional<cypher::Graph> ScriptRun::graph_before(std::size_t step) {
  const auto rest = script.begin() + static_cast<std::ptrdiff_t>(step);
  if (!rerun_) {
    if (std::none_of(rest, script.end(), may_change_graph)) return graph();
    start_afresh();
    graph_.reset();
    rerun_ = Rerun();
  }
  if (!rerun_up_to(step)) return std::nullopt;
  if (intact_) return graph();
  try {
    return engine_.dump();
  } catch (const RunError&) {
    note_unreadable({script.begin(), rest});
    rerun_->strayed = true;
    return std::nullopt;
  }
}

const engine::Outcome* ScriptRun::outcome_of(std::size_t step) {
  if (!rerun_) return &outcomes[step];
  return rerun_up_to(step + 1) ? &rerun_->latest : nullptr;
}

std::optional<cypher::Table> ScriptRun::ask(const cypher::Statement& query) {
  refusal_ = {};
  if (!intact_ && !play_again(script.size())) return std::nullopt;
  engine::Outcome outcome = engine_.execute(query, deadline);
  if (succeeded(outcome)) return std::move(outcome.result);
  refusal_ = outcome;
  intact_ = outcome.status == engine::Outcome::Status::kError;
  crashed_when_asked_ = crashed_when_asked_ || outcome.status == engine::Outcome::Status::kCrash;
  if (may_be_bug(outcome)) {
    leads.push_back(script);
    leads.back().push_back(query);
  }
  return std::nullopt;
}

std::optional<ScriptRun::Answer> ScriptRun::run(const cypher::Script& other) {
  const bool same_graph =
      intact_ && !may_write(script.back()) && !may_write(other.back()) &&
      std::equal(script.begin(), script.end() - 1, other.begin(), other.end() - 1);
  if (!same_graph) {
    if (may_write(script.back())) graph();
    start_afresh();
  }
  engine::Outcome outcome;
  for (const cypher::Statement& step :
       std::span(other).subspan(same_graph ? other.size() - 1 : 0)) {
    outcome = perform(engine_, step, deadline);
    if (succeeded(outcome)) continue;
    intact_ = false;
    if (may_be_bug(outcome)) leads.push_back(other);
    return std::nullopt;
  }
  return Answer{std::move(outcome.result), may_write(other.back()) ? dump(other) : std::nullopt};
}

std::optional<ScriptRun::Answer> ScriptRun::run_on(engine::Engine& engine,
                                                   const cypher::Script& script,
                                                   engine::Duration deadline) {
  ScriptRun played(script, {}, engine, deadline, {});
  played.intact_ = false;
  played.graph_.emplace();
  return played.run(script);
}

std::optional<std::pair<cypher::Graph, cypher::Graph>> ScriptRun::graphs_around(std::size_t step) {
  cypher::Script steps(script.begin(), script.begin() + static_cast<std::ptrdiff_t>(step));
  std::optional<cypher::Graph> before = play_again(step) ? dump(steps) : std::nullopt;
  if (!before || perform(engine_, script[step], deadline).status != outcomes[step].status)
    return std::nullopt;
  steps.push_back(script[step]);
  std::optional<cypher::Graph> after = dump(steps);
  if (!after) return std::nullopt;
  return std::pair(*std::move(before), *std::move(after));
}

}  // namespace dinkel::execution
