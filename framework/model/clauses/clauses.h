#pragma once

#include <functional>
#include <span>

#include "model/execution.h"

namespace dinkel::model {

// Each clause takes all rows of the one before it, and finishes before the next one starts.
Rows run_clause(Execution& run, const cypher::Clause& clause, const Rows& input);
Rows run_clauses(Execution& run, std::span<const cypher::Clause> clauses, Rows rows);
Rows run_query(Execution& run, const cypher::Query& query, const Rows& input);

// ---- One for each kind of clause; only run_clause() calls them.

// reading.cpp
Rows perform(Execution& run, const cypher::Match& match, const Rows& input);
Rows perform(Execution& run, const cypher::Unwind& unwind, const Rows& input);
Rows perform(Execution& run, const cypher::Let& let, const Rows& input);
Rows perform(Execution& run, const cypher::Filter& filter, const Rows& input);
Rows perform(Execution& run, const cypher::Finish& finish, const Rows& input);
Rows perform(Execution& run, const cypher::CallProcedure& call, const Rows& input);
Rows perform(Execution& run, const cypher::LoadCsv& load, const Rows& input);

// projecting.cpp
Rows perform(Execution& run, const cypher::With& with, const Rows& input);
Rows perform(Execution& run, const cypher::Return& clause, const Rows& input);
Rows perform(Execution& run, const cypher::Paging& paging, const Rows& input);

// creating.cpp
Rows perform(Execution& run, const cypher::Create& create, const Rows& input);
Rows perform(Execution& run, const cypher::Merge& merge, const Rows& input);

// updating.cpp
Rows perform(Execution& run, const cypher::Set& set, const Rows& input);
Rows perform(Execution& run, const cypher::Remove& remove, const Rows& input);
Rows perform(Execution& run, const cypher::Delete& clause, const Rows& input);

// nesting.cpp
Rows perform(Execution& run, const cypher::Foreach& loop, const Rows& input);
Rows perform(Execution& run, const cypher::CallSubquery& call, const Rows& input);
Rows perform(Execution& run, const cypher::When& when, const Rows& input);
Rows perform(Execution& run, const cypher::Next& next, const Rows& input);
Rows perform(Execution& run, const cypher::Braces& braces, const Rows& input);

// ---- Shared by the clauses that write

// Calls `write` for each row, and doubts the graph if another order could have another outcome.
void write_each(Execution& run, const std::vector<Row>& rows,
                const std::function<void(const Row&)>& write);

void apply_updates(Execution& run, const std::vector<cypher::Update>& items, const Row& row);

// Raises an error unless a property can hold the value.
void check_storable(Execution& run, const Datum& value);

}  // namespace dinkel::model
