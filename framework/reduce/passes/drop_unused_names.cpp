// Makes variables anonymous, and drops aliases.

#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

// Every name that the syntax can do without.
std::vector<std::string*> optional_names(Query& query) {
  std::vector<std::string*> names;
  Visitor visitor;
  visitor.path = [&](PathPattern& path) {
    names.push_back(&path.variable);
    return true;
  };
  visitor.element = [&](PatternElement& element) {
    if (auto* node = element.as<NodePattern>()) names.push_back(&node->variable);
    if (auto* edge = element.as<RelationshipPattern>()) names.push_back(&edge->variable);
    return true;
  };
  visitor.clause = [&](Clause& clause) {
    if (auto* call = clause.as<CallProcedure>()) {
      for (Yield& yield : call->yields) names.push_back(&yield.alias);
    }
    return true;
  };
  walk(query, visitor);
  for (Branch& branch : query.branches) {
    auto* last = branch.clauses.back().as<Return>();
    if (last == nullptr) continue;
    for (Item& item : last->projection.items) names.push_back(&item.alias);
  }
  return names;
}

}  // namespace

void drop_unused_names(Draft& draft) {
  Query* query = draft.statement.query();
  if (query == nullptr) return;
  const std::vector<std::string*> names = optional_names(*query);
  if (draft.take()) {
    std::map<std::string, int> counts = variable_counts(*query);
    for (std::string* name : names) {
      if (counts[*name] == 1) name->clear();
    }
  }
  for (std::string* name : names) draft.clear(*name);
  if (query->branches.size() == 1 || !draft.take()) return;
  // Branches must agree on their columns, which unnamed constants do.
  for (Branch& branch : query->branches) {
    if (branch.clauses.back().is<Return>()) branch.clauses.back() = return_of(Literal{0});
  }
}

}  // namespace dinkel::reduce
