#pragma once

// Value-aware generation: the reference interpreter runs each clause as it is generated. Every
// function here does nothing, and refuses nothing, for a draft that has no model.

#include <memory>
#include <optional>

#include "cypher/statement.h"
#include "generators/draft.h"
#include "model/state.h"

namespace dinkel::generators {

// How often a production is drawn again before another one gets its turn.
inline constexpr int kRedraws = 6;

// Draws what this case may do on purpose, and shifts the weights towards known values.
void prepare_guidance(Profile& profile, Chooser& choose);

// A model with an empty graph.
Model empty_model(const Dialect& dialect);

// The model after a whole statement, which is null where it cannot follow. None if the statement
// has to be drawn again.
std::optional<Model> after_statement(const Model& before, const Statement& statement,
                                     const Licence& licence);

// Runs a new clause, and learns from its rows. False if it has to be drawn again. A WHERE that no
// row passes is turned round.
bool follow(Draft& draft, Clause& clause);

// The model after a clause, whatever its rows are. Null if it fails.
Model after_clause(const Draft& draft, const Clause& clause);

// Goes on with one row, as the body of a subquery does. With a list, also with one of its items.
void enter_body(Draft& draft);
void enter_loop(Draft& draft, const Expr& list, const std::string& variable);

// The next branch of a union starts from the same rows, on the graph that the last one left.
Model with_rows_of(const Model& start, const Model& latest);

// What the stage after NEXT starts from.
Model after_stage(const Draft& draft, const Model& start, const Query& stage);

}  // namespace dinkel::generators
