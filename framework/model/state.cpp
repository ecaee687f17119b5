#include "model/state.h"

#include <algorithm>

#include "cypher/analysis.h"
#include "cypher/walk.h"
#include "model/checks.h"
#include "model/clauses/clauses.h"
#include "model/expressions.h"
#include "model/ordering.h"

namespace dinkel::model {
namespace {

using namespace cypher;

// An engine may skip work whose result is not needed, so an error is in doubt unless shown
// otherwise.
template <class Action>
Verdict attempt(const Action& action) {
  try {
    action();
    return {};
  } catch (const Stop& stop) {
    return {stop.status, stop.kind, stop.what(), Doubt::kEvaluationOrder};
  }
}

// A RETURN's items are needed whenever all its rows are, and so is the outermost operation of each.
bool cannot_avoid_error(const Execution& run, const Clause& last, const Rows& input) {
  constexpr int kInsideOneExpression = 2;
  const auto* clause = last.as<Return>();
  if (clause == nullptr || clause->projection.paging != Paging{} || !input.doubts.empty())
    return false;
  const auto is_aggregating = [](const Item& item) { return contains_aggregate(item.value); };
  return run.depth() == kInsideOneExpression && run.relied().empty() &&
         std::ranges::none_of(clause->projection.items, is_aggregating);
}

std::vector<SchemaTarget> unique_keys(const Script& schema) {
  std::vector<SchemaTarget> targets;
  for (const Statement& statement : schema) {
    if (const auto* constraint = std::get_if<CreateConstraint>(&statement.body)) {
      targets.push_back(constraint->target);
    } else if (const auto* table = std::get_if<CreateTable>(&statement.body)) {
      for (const Column& column : table->columns) {
        if (column.primary_key) targets.push_back({false, table->name, {column.name}});
      }
    }
  }
  return targets;
}

void check_unique(Execution& run, const SchemaTarget& target) {
  Items keys;
  for (const Id id : target.relationship ? run.graph.relationships() : run.graph.nodes()) {
    if (!run.graph[id].has_label(target.label)) continue;
    Items values;
    for (const std::string& key : target.keys)
      values.push_back(run.graph[id].properties.field(key));
    if (std::ranges::none_of(values, &Datum::is_null))
      keys.push_back(Datum::of_list(std::move(values)));
  }
  if (equivalence_classes(run, keys).size() < keys.size()) {
    fail(ErrorKind::kConstraint, "a key of " + target.label + " is not unique");
  }
}

Verdict check_statically(Script script, const Statement& statement, const Dialect& dialect) {
  script.push_back(statement);
  const Analysis analysis = analyse(script, dialect).back();
  if (analysis.syntax == Formed::kIll) return {Status::kError, ErrorKind::kSyntax, analysis.reason};
  if (analysis.scope == Formed::kIll) return {Status::kError, ErrorKind::kScope, analysis.reason};
  if (analysis.types != Formed::kIll) return {};
  return {Status::kError, ErrorKind::kType, analysis.reason, Doubt::kEvaluationOrder};
}

bool has_column_type(const Datum& value, const std::string& type) {
  if (value.is(Kind::kList) && type.ends_with("[]")) {
    return std::ranges::all_of(value.list(), [&](const Datum& item) {
      return has_column_type(item, type.substr(0, type.size() - 2));
    });
  }
  return (value.is(Kind::kInteger) && type == "INT64") ||
         (value.is(Kind::kFloat) && type == "DOUBLE") ||
         (value.is(Kind::kString) && type == "STRING") ||
         (value.is(Kind::kBoolean) && type == "BOOLEAN");
}

// The model does not convert a value to the type of its column, as an engine does.
bool needs_conversion(const Store& graph, const Script& schema) {
  for (const Statement& statement : schema) {
    const auto* table = std::get_if<CreateTable>(&statement.body);
    for (Id id = 0; table != nullptr && id < graph.next_id(); ++id) {
      const auto is_converted = [&](const Column& column) {
        const Datum value = graph[id].properties.field(column.name);
        return !value.is_null() && !has_column_type(value, column.type);
      };
      if (graph[id].has_label(table->name) && std::ranges::any_of(table->columns, is_converted))
        return true;
    }
  }
  return false;
}

Doubts doubts_of_entities(const Datum& value, const Store& graph) {
  if (value.is_entity())
    return graph[value.id()].deleted ? graph.doubts | Doubt::kDeleted : graph.doubts;
  Doubts doubts;
  for (const Datum& part : value.parts()) doubts |= doubts_of_entities(part, graph);
  return doubts;
}

}  // namespace

Doubts Result::doubts() const {
  Doubts all = rows.doubts;
  for (const Row& row : rows.rows) {
    for (const Datum& value : row.values(rows.columns)) {
      all |= value.deep_doubts() | doubts_of_entities(value, graph);
    }
  }
  return all;
}

Table Result::table() const {
  Table result{rows.columns};
  for (const Row& row : rows.rows) {
    List& cells = result.rows.emplace_back();
    for (const Datum& value : row.values(rows.columns)) cells.push_back(graph.value_of(value));
  }
  return result;
}

State::State(Dialect dialect, Options options)
    : dialect_(std::make_shared<const Dialect>(std::move(dialect))),
      options_(options),
      schema_(std::make_shared<const Script>()),
      rows_(Rows::single()) {}

void State::begin(Map parameters) {
  parameters_ = std::move(parameters);
  rows_ = Rows::single();
}

void State::set_parameter(const std::string& name, Value value) {
  put(parameters_, name, std::move(value));
}

Verdict State::run(const Clause& clause) {
  Execution run(*dialect_, parameters_, graph_, options_.budget, options_.shuffle);
  return attempt([&] {
    rows_ = run_clause(run, clause, rows_);
    graph_ = std::move(run.graph);
  });
}

Evaluation State::evaluate(const Expr& expr, const Row& row) const {
  Execution run(*dialect_, parameters_, graph_, options_.budget, options_.shuffle);
  Evaluation result;
  result.verdict = attempt([&] { result.value = model::evaluate(run, expr, row); });
  return result;
}

Verdict State::check_commit() const {
  Execution run(*dialect_, parameters_, graph_, options_.budget, options_.shuffle);
  Verdict verdict = attempt([&] {
    if (graph_.has_dangling())
      fail(ErrorKind::kConstraint, "a deleted node still has relationships");
    for (const SchemaTarget& target : unique_keys(*schema_)) check_unique(run, target);
  });
  if (!verdict.ok()) verdict.doubts = graph_.doubts | run.relied();
  return verdict;
}

Verdict State::execute_query(const Statement& statement) {
  const auto has_option = [&](const char* option) {
    return std::ranges::find(statement.options, option) != statement.options.end();
  };
  if (has_option("EXPLAIN")) return {Status::kUnsupported, {}, "EXPLAIN"};
  const Query& query = *statement.query();
  Verdict verdict = attempt([&] { check_supported(query); });
  if (verdict.ok()) verdict = check_statically(*schema_, statement, *dialect_);
  if (verdict.ok()) verdict = attempt([&] { check_strictly(query); });
  if (!verdict.ok()) return verdict;

  Execution run(*dialect_, parameters_, graph_, options_.budget, options_.shuffle);
  if (query.branches.size() > 1) {
    verdict = attempt([&] { rows_ = run_query(run, query, rows_); });
  } else {
    for (const Clause& clause : query.branches.front().clauses) {
      verdict = attempt([&] { rows_ = run_clause(run, clause, rows_); });
      if (verdict.ok()) continue;
      if (cannot_avoid_error(run, clause, rows_)) verdict.doubts = {};
      break;
    }
  }
  graph_ = std::move(run.graph);
  if (needs_conversion(graph_, *schema_)) {
    graph_.doubts |= Doubt::kUnspecified;
    rows_.doubts |= Doubt::kUnspecified;
  }
  return verdict.ok() ? check_commit() : verdict;
}

Verdict State::change_schema(const Statement& statement) {
  if (const auto* table = std::get_if<CreateTable>(&statement.body)) {
    for (const Column& column : table->columns) {
      if (column.type == "SERIAL") graph_.invented_keys.push_back(column.name);
    }
  }
  Script schema = *schema_;
  schema.push_back(statement);
  schema_ = std::make_shared<const Script>(std::move(schema));
  return check_commit();
}

Result State::execute(const Statement& statement) {
  State next = *this;
  next.begin(statement.parameters);
  Verdict verdict;
  if (is_opaque(statement)) {
    verdict = {Status::kUnsupported, {}, "syntax that only the engine understands"};
  } else if (statement.query() != nullptr) {
    verdict = next.execute_query(statement);
  } else if (std::holds_alternative<Reset>(statement.body)) {
    next = State(*dialect_, options_);
  } else {
    verdict = next.change_schema(statement);
  }
  if (!verdict.ok()) return {verdict, {}, graph_};
  *this = std::move(next);
  return {verdict, rows_.returned ? rows_ : Rows(), graph_};
}

}  // namespace dinkel::model
