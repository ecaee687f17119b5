#include "model/budget.h"

#include <algorithm>

#include "cypher/walk.h"
#include "model/commands.h"
#include "model/state.h"

namespace dinkel::model {
namespace {

constexpr std::int64_t kMostRowsWritten = 300'000;

// Enough to build a string of some kilobytes for each.
constexpr std::int64_t kStepsPerEntity = 1000;

// The lengths of the ranges with literal ends that it unwinds.
std::int64_t rows_unwound(const cypher::Query& query) {
  double rows = 0;
  const auto end_of = [](const cypher::Expr& expr) {
    const auto* literal = expr.as<cypher::Literal>();
    const auto* integer = literal != nullptr ? literal->value.as<std::int64_t>() : nullptr;
    return integer != nullptr ? static_cast<double>(*integer) : 0;
  };
  for (const cypher::Clause& clause : query.branches.front().clauses) {
    const auto* unwind = clause.as<cypher::Unwind>();
    const auto* call = unwind != nullptr ? unwind->list.as<cypher::FunctionCall>() : nullptr;
    if (call != nullptr && call->name == "range" && call->arguments.size() == 2)
      rows += std::max(end_of(call->arguments[1]) - end_of(call->arguments[0]), 0.0);
  }
  return rows <= kMostRowsWritten ? static_cast<std::int64_t>(rows) : 0;
}

}  // namespace

std::int64_t budget_for(const cypher::Statement& statement, const Store& graph) {
  std::int64_t entities = graph.next_id();
  if (const std::optional<Copy> copy = copy_in(statement)) entities += rows_unwound(copy->rows);
  if (const cypher::Query* query = statement.query(); query != nullptr && writes(*query))
    entities += rows_unwound(*query);
  return std::max(Options().budget, entities * kStepsPerEntity);
}

}  // namespace dinkel::model
