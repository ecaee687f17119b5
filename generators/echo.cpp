#include "generators/echo.h"

#include <algorithm>

#include "cypher/edit/terms.h"
#include "cypher/walk.h"

namespace dinkel::generators {
namespace {

using namespace cypher;

constexpr std::size_t kMostEchoed = 10;

bool holds_pattern(const Expr& expr) {
  bool found = false;
  walk(expr, ConstVisitor{.expr = [&](const Expr& part) {
         found = found || part.is<PatternExpr>() || part.is<PatternComprehension>() ||
                 part.is<Subquery>();
         return !found;
       }});
  return found;
}

std::vector<Expr> computed_values(const Query& query) {
  std::vector<Expr> values;
  walk(query, ConstVisitor{.expr = [&](const Expr& expr) {
         const bool is_plain = expr.is<Literal>() || expr.is<Variable>() || expr.is<Parameter>() ||
                               expr.is<Property>() || expr.is<ListLiteral>() ||
                               expr.is<MapLiteral>() || expr.is<Lambda>();
         if (!is_plain && !contains_aggregate(expr) && !holds_pattern(expr)) values.push_back(expr);
         return true;
       }});
  return values;
}

// Some of the clauses before the first write. The last one loses its filter, so that the filter's
// condition is seen to fail too.
std::vector<Clause> first_clauses(const Query& query, Random& random) {
  const std::vector<Clause>& all = query.branches.front().clauses;
  const auto end = std::ranges::find_if(all, [](const Clause& clause) {
    return writes(clause) || clause.is<Return>() || clause.is<Finish>() || clause.is<When>() ||
           clause.is<Next>() || clause.is<Braces>();
  });
  std::vector<Clause> clauses(all.begin(), end);
  if (clauses.empty()) return clauses;
  clauses.erase(clauses.begin() + random.below(clauses.size()) + 1, clauses.end());
  Match* match = clauses.back().as<Match>();
  if (match != nullptr) match->hints.clear();
  if (std::optional<Expr>* where = edit::where_of(clauses.back())) where->reset();
  return clauses;
}

bool reads_only(const Expr& expr, const model::Names& scope) {
  model::Names known = scope;
  bool all_known = true;
  walk(expr, ConstVisitor{.name = [&](const std::string& name, NameRole role) {
         if (role == NameRole::kDeclaration) known.push_back(name);
         if (role == NameRole::kUse) all_known = all_known && std::ranges::count(known, name) > 0;
       }});
  return all_known;
}

bool is_determined_in_all_rows(const Expr& expr, const model::State& state) {
  return reads_only(expr, state.rows().columns) &&
         std::ranges::all_of(state.rows().rows, [&](const model::Row& row) {
           const model::Evaluation result = state.evaluate(expr, row);
           return result.verdict.ok() && result.value.deep_doubts().empty();
         });
}

Map parameters_in(const Statement& statement) {
  Map used;
  walk(*statement.query(), ConstVisitor{.name = [&](const std::string& name, NameRole role) {
    if (role == NameRole::kParameter) put(used, name, *find(statement.parameters, name));
  }});
  return used;
}

}  // namespace

std::optional<Statement> echo_of(const Statement& statement, const model::State& before,
                                 Random& random) {
  std::vector<Clause> clauses = first_clauses(*statement.query(), random);
  model::State state = before;
  state.begin(statement.parameters);
  for (const Clause& clause : clauses) {
    if (!state.run(clause).ok() || state.rows().rows.empty()) return std::nullopt;
  }
  Projection shown;
  for (Expr& value : computed_values(*statement.query())) {
    if (shown.items.size() < kMostEchoed && is_determined_in_all_rows(value, state)) {
      shown.items.push_back({std::move(value), "c" + std::to_string(shown.items.size())});
    }
  }
  if (shown.items.empty()) return std::nullopt;
  clauses.emplace_back(Return{std::move(shown)});
  Statement echo = statement;
  echo.body = edit::query_of(std::move(clauses));
  echo.parameters = parameters_in(echo);
  return echo;
}

}  // namespace dinkel::generators
