#include <algorithm>
#include <optional>

#include "cypher/walk.h"
#include "model/clauses/clauses.h"
#include "model/expressions.h"
#include "model/ordering.h"

namespace dinkel::model {
namespace {

using namespace cypher;

// The columns that a query returns, found by running it on no rows.
Rows shape_of(Execution& run, const Query& query, const Rows& input) {
  const bool outer_mode = std::exchange(run.columns_only, true);
  const Doubts graph_doubts = run.graph.doubts;
  Rows shape = run_query(run, query, input.without_rows());
  run.graph.doubts = graph_doubts;
  run.columns_only = outer_mode;
  if (!shape.returned) shape.columns.clear();
  return shape;
}

// Runs a body for each row. Its rows can depend on what it wrote for other rows.
void run_each(Execution& run, const std::vector<Row>& rows, bool body_writes,
              const std::function<void(const Row&)>& body) {
  if (!body_writes) return (void)std::ranges::for_each(rows, body);
  write_each(run, rows, body);
  run.rely(run.graph.doubts);
}

Rows subquery_input(const CallSubquery& call, const Branch& branch, const Rows& input,
                    const Row& row) {
  if (call.scope == CallSubquery::Scope::kAll) return Rows::single(row);
  if (call.scope == CallSubquery::Scope::kListed)
    return Rows::single(Row().with_all(call.imports, row));
  if (branch.clauses.empty() || !branch.clauses.front().is<With>()) return Rows::single();
  return {input.columns, {row}};
}

Rows remove_duplicates(Execution& run, const Rows& input) {
  return perform(run, Return{Projection{.star = true, .distinct = true}}, input);
}

bool holds_entity(const Datum& value) {
  return value.is_entity() || std::ranges::any_of(value.parts(), holds_entity);
}

// An engine may send a row's entities before or after a later branch changes them.
void doubt_entities(Rows& rows) {
  for (Row& row : rows.rows) {
    for (const std::string& name : rows.columns) {
      if (holds_entity(row.at(name)))
        row = row.with(name, row.at(name).doubted(Doubt::kWriteOrder));
    }
  }
}

Rows run_union(Execution& run, const Query& query,
               const std::function<Rows(const Branch&)>& input_of) {
  Rows result;
  for (const Branch& branch : query.branches) {
    Rows part = run_clauses(run, branch.clauses, input_of(branch));
    if (&branch == &query.branches.front()) {
      result = std::move(part);
      continue;
    }
    if (branch.union_all != query.branches[1].union_all)
      fail(ErrorKind::kSyntax, "UNION is mixed with UNION ALL");
    if (part.returned != result.returned ||
        (part.returned && !std::ranges::is_permutation(part.columns, result.columns))) {
      fail(ErrorKind::kSyntax, "the branches of a UNION return different columns");
    }
    if (result.returned &&
        std::ranges::any_of(branch.clauses, [](const Clause& c) { return writes(c); })) {
      doubt_entities(result);
    }
    result.rows.insert(result.rows.end(), part.rows.begin(), part.rows.end());
    result.doubts |= part.doubts;
    result.forget_order();
  }
  if (query.branches.size() > 1 && !query.branches[1].union_all && result.returned) {
    const Doubts doubts = run.isolate([&] { result = remove_duplicates(run, result); });
    result.doubts |= doubts;
  }
  run.shuffle_ties(result.rows);
  return result;
}

}  // namespace

Rows run_clause(Execution& run, const Clause& clause, const Rows& input) {
  Rows output;
  const Doubts relied = run.isolate([&] {
    run.spend(1 + input.rows.size());
    output = clause.visit([&](const auto& kind) { return perform(run, kind, input); });
  });
  output.doubts |= relied;
  const Doubts doubts = input.doubts | relied;
  if (!doubts.empty() && writes(clause)) run.graph.doubts |= doubts;
  run.shuffle_ties(output.rows);
  return output;
}

Rows run_clauses(Execution& run, std::span<const Clause> clauses, Rows rows) {
  for (const Clause& clause : clauses) rows = run_clause(run, clause, rows);
  return rows;
}

Rows run_query(Execution& run, const Query& query, const Rows& input) {
  return run_union(run, query, [&](const Branch&) { return input; });
}

Rows perform(Execution& run, const Foreach& loop, const Rows& input) {
  std::vector<Row> rounds;
  const Doubts doubts = run.isolate([&] {
    write_each(run, input.rows, [&](const Row& row) {
      rounds.clear();
      for (Datum& item : items_to_iterate(operand(run, loop.list, row))) {
        rounds.push_back(row.with(loop.variable, std::move(item)));
      }
      write_each(run, rounds,
                 [&](const Row& round) { run_clauses(run, loop.body, Rows::single(round)); });
    });
  });
  run.graph.doubts |= doubts;
  Rows output = input;
  output.forget_order();
  return output;
}

Rows perform(Execution& run, const CallSubquery& call, const Rows& input) {
  const Row placeholder = input.outer.with_nulls(input.columns);
  const Rows shape = shape_of(run, call.body,
                              subquery_input(call, call.body.branches.front(), input, placeholder));
  Rows output = input.without_rows();
  for (const std::string& name : shape.columns) output.declare(name);
  run_each(run, input.rows, writes(call.body), [&](const Row& row) {
    const Rows result = run_union(run, call.body, [&](const Branch& branch) {
      return subquery_input(call, branch, input, row);
    });
    if (!shape.returned) return output.rows.push_back(row);
    run.rely(result.doubts);
    for (const Row& inner : result.rows) output.rows.push_back(row.with_all(shape.columns, inner));
    if (result.rows.empty() && call.optional) output.rows.push_back(row.with_nulls(shape.columns));
  });
  output.forget_order();
  return output;
}

Rows perform(Execution& run, const When& when, const Rows& input) {
  Rows output = shape_of(run, when.branches.front().body, input);
  output.doubts = input.doubts;
  const bool any_writes =
      std::ranges::any_of(when.branches, [](const WhenBranch& b) { return writes(b.body); });
  run_each(run, input.rows, any_writes, [&](const Row& row) {
    const auto taken = std::ranges::find_if(
        when.branches, [&](const WhenBranch& branch) { return holds(run, branch.condition, row); });
    if (taken == when.branches.end()) return;
    const Rows result = run_query(run, taken->body, {input.columns, {row}, input.outer});
    run.rely(result.doubts);
    output.rows.insert(output.rows.end(), result.rows.begin(), result.rows.end());
  });
  output.forget_order();
  return output;
}

Rows perform(Execution& run, const Next& next, const Rows& input) {
  Rows rows = input;
  for (const Query& stage : next.stages) {
    if (&stage != &next.stages.front()) {
      if (!rows.returned) rows = Rows::single(input.outer);
      rows.returned = false;
      rows.forget_order();
    }
    // Releases differ on whether a composed stage runs once, or once for each row.
    const bool composed =
        stage.branches.size() > 1 || stage.branches[0].clauses.front().is<Braces>();
    if (composed && rows.rows.size() != 1) rows.doubts |= Doubt::kUnspecified;
    rows = run_query(run, stage, rows);
  }
  return rows;
}

Rows perform(Execution& run, const Braces& braces, const Rows& input) {
  return run_query(run, braces.body, input);
}

}  // namespace dinkel::model
