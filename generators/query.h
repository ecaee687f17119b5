#pragma once

#include <vector>

#include "cypher/ast.h"
#include "generators/draft.h"

namespace dinkel::generators {

inline constexpr int kDeepestNesting = 3;

// How a query has to end. After it, the variables in scope are its columns.
struct Ending {
  enum Kind {
    kAnyEnd,        // a RETURN of anything, a write or FINISH
    kNewColumns,    // a RETURN whose names are all new
    kPlainColumns,  // the same, with types that every other branch of a union can give too
    kGivenColumns,  // a RETURN of `columns`
    kNoColumns,     // a write or FINISH
  };
  Kind kind = kAnyEnd;
  std::vector<Binding> columns;
};

// The paper's GenQuery: one or more clauses, with no regard to how they end.
std::vector<Clause> generate_clauses(Draft& draft);

// Clauses with their ending.
Branch generate_branch(Draft& draft, const Ending& ending);

// One branch, or several composed by UNION, WHEN or NEXT. Each starts from the variables in scope,
// and with `prologue`, which imports them where a subquery needs that.
Query generate_query(Draft& draft, const Ending& ending, const std::vector<Clause>& prologue = {});

}  // namespace dinkel::generators
