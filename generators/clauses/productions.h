#pragma once

#include <optional>
#include <span>

#include "cypher/ast.h"
#include "generators/draft.h"
#include "generators/query.h"

namespace dinkel::generators {

using MaybeClause = std::optional<Clause>;

struct ClauseProduction {
  enum class Effect { kProjects, kReads, kWrites };
  Weight weight;
  Feature feature;  // that it needs
  Effect effect;
  // Updates the query context and the graph schema as the paper's Table 3 says, or declines.
  MaybeClause (*produce)(Draft&);
};

std::span<const ClauseProduction> clause_productions();  // WITH is the first

namespace clauses {

// reading.cpp
MaybeClause match(Draft& draft);
MaybeClause optional_match(Draft& draft);
MaybeClause hinted_match(Draft& draft);
MaybeClause unwind(Draft& draft);
MaybeClause filter(Draft& draft);
MaybeClause call_procedure(Draft& draft);

// projecting.cpp
MaybeClause with(Draft& draft);
MaybeClause let(Draft& draft);
MaybeClause paging(Draft& draft);
Clause return_clause(Draft& draft, const Ending& ending);

// writing.cpp
MaybeClause create(Draft& draft);  // never declines
MaybeClause merge(Draft& draft);
MaybeClause set(Draft& draft);
MaybeClause remove(Draft& draft);
MaybeClause delete_entities(Draft& draft);

// nesting.cpp
MaybeClause for_each(Draft& draft);
MaybeClause call_subquery(Draft& draft);

}  // namespace clauses
}  // namespace dinkel::generators
