#pragma once

// How a difference from the reference interpreter is told, for scripts and for histories.

#include <string>

#include "execution/oracle.h"
#include "model/state.h"

namespace dinkel::oracles {

findings::Mismatch by_model(const std::string& detail);

execution::Judgement wrong_rows(const execution::ScriptRun& played, const model::Result& expected,
                                const cypher::Table& actual, const std::string& detail);
execution::Judgement wrong_graph(const execution::ScriptRun& played, const model::Store& expected,
                                 const cypher::Graph& actual, const std::string& detail);
execution::Judgement missing_error(const execution::ScriptRun& played,
                                   const model::Verdict& verdict);

std::string why_not_run(const model::Verdict& verdict);

// Whether every correct engine refuses what got this verdict.
bool must_fail(const model::Verdict& verdict, const cypher::Dialect& dialect, bool knows_graph);

bool hides_column_order(const cypher::Statement& statement, const cypher::Dialect& dialect);

// Runs it with a budget that fits the size of the graph.
model::Result execute_at_size(model::State& state, const cypher::Statement& statement);

}  // namespace dinkel::oracles
