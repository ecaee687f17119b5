// Ends the query with RETURN of one of its expressions.

#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

std::vector<const Expr*> compound_expressions(const Clause& clause, bool inner_too) {
  std::vector<const Expr*> found;
  ConstVisitor visitor;
  visitor.expr = [&](const Expr& expr) {
    const bool leaf = expr.is<Literal>() || expr.is<Variable>() || expr.is<Parameter>();
    if (!leaf && !expr.is<Lambda>()) found.push_back(&expr);
    return inner_too;
  };
  // The clauses inside this one get their own turn.
  visitor.clauses = [](const std::vector<Clause>&) { return false; };
  walk(clause, visitor);
  return found;
}

void hoist(Draft& draft, bool inner_too) {
  draft.each_clause_list([&](std::vector<Clause>& list) {
    draft.revisit_from_here();
    for (std::size_t i = 0; i < list.size(); ++i) {
      for (const Expr* expr : compound_expressions(list[i], inner_too)) {
        if (!draft.take()) continue;
        const Clause last = return_of(*expr);
        // WHERE reads what its own clause declares, so that clause stays.
        std::optional<Expr>* where = where_of(list[i]);
        const bool stays = where != nullptr && where->has_value();
        if (stays) where->reset();
        const std::size_t first = stays ? i + 1 : i;
        return splice(list, first, list.size() - first, {last});
      }
    }
  });
}

}  // namespace

void hoist_outer_expressions(Draft& draft) { hoist(draft, false); }

void hoist_inner_expressions(Draft& draft) { hoist(draft, true); }

}  // namespace dinkel::reduce
