#include "reduce/without.h"

#include "cypher/constructs.h"
#include "cypher/edit/repair.h"
#include "cypher/edit/terms.h"

namespace dinkel::reduce {

using namespace cypher;
using namespace cypher::edit;
namespace {

void replace_expressions(Statement& statement, const Notes& notes, const std::string& construct) {
  const std::set<const Expr*> fixed = fixed_expressions(statement);
  walk(*statement.query(), Visitor{.expr = [&](Expr& expr) {
    if (fixed.contains(&expr) || !own_constructs(expr).contains(construct)) return true;
    const auto type = notes.types.find(&expr);
    expr = simplest_value(type == notes.types.end() ? kAny : type->second);
    return false;
  }});
}

// A clause often has the construct in a part that it can do without.
void strip_modifier(Clause& clause, const std::string& construct) {
  const auto is = [&](Feature feature) { return name_of(feature) == construct; };
  if (Projection* projection = projection_of(clause)) {
    if (is(Feature::kDistinct)) projection->distinct = false;
    if (is(Feature::kOrderBy)) projection->paging = {};
    if (is(Feature::kSkip)) projection->paging.skip.reset();
    if (is(Feature::kLimit)) projection->paging.limit.reset();
  }
  if (auto* merge = clause.as<Merge>(); merge != nullptr && is(Feature::kMergeAction)) {
    merge->actions.clear();
  }
}

void cut_clauses(Query& root, const std::string& construct) {
  Visitor visitor;
  visitor.query = [&](Query& query) {
    if (construct == name_of(Feature::kUnion)) query.branches.resize(1);
    return true;
  };
  visitor.clauses = [&](std::vector<Clause>& clauses) {
    for (Clause& clause : clauses) strip_modifier(clause, construct);
    std::erase_if(clauses,
                  [&](const Clause& clause) { return own_constructs(clause).contains(construct); });
    return true;
  };
  walk(root, visitor);
}

}  // namespace

std::optional<Script> without(Script script, const std::string& construct, const Dialect& dialect) {
  for (std::size_t index = script.size(); index-- > 0;) {
    Statement& step = script[index];
    std::erase(step.options, construct);
    if (!constructs_of({step}).contains(construct)) continue;
    bool stays = step.query() != nullptr;
    if (stays) {
      const Variables before = variables_of(script, index, dialect);
      replace_expressions(step, notes_on(step, script, index, dialect), construct);
      cut_clauses(*step.query(), construct);
      stays = tidy(step) && repair(script, index, dialect, before);
    }
    if (!stays) script.erase(script.begin() + static_cast<std::ptrdiff_t>(index));
  }
  if (script.empty() || constructs_of(script).contains(construct)) return std::nullopt;
  return script;
}

}  // namespace dinkel::reduce
