// Replaces a clause, or the whole statement, by the clauses inside it.

#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

std::vector<const Query*> subqueries_of(const Clause& clause) {
  std::vector<const Query*> found;
  walk(clause, ConstVisitor{.query = [&](const Query& query) {
         found.push_back(&query);
         return false;
       }});
  return found;
}

// The clauses of a subquery, fit to stand among those around it.
std::vector<Clause> opened(Branch branch, const Clause& holder, bool last) {
  std::vector<Clause>& clauses = branch.clauses;
  const auto* call = holder.as<CallSubquery>();
  if (call != nullptr && call->scope == CallSubquery::Scope::kImportingWith &&
      clauses.front().is<With>()) {
    splice(clauses, 0, 1);
  }
  if (last || clauses.empty()) return std::move(clauses);
  if (const auto* end = clauses.back().as<Return>()) {
    With with{end->projection};
    with.projection.star = true;
    std::erase_if(with.projection.items, [](const Item& item) { return item.alias.empty(); });
    clauses.back() = std::move(with);
  } else if (clauses.back().is<Finish>()) {
    clauses.pop_back();
  }
  return std::move(clauses);
}

void lift(Draft& draft, std::vector<Clause>& list, std::size_t i) {
  if (const auto* foreach = list[i].as<Foreach>()) {
    std::vector<Clause> body = foreach->body;
    if (draft.take()) return splice(list, i, 1, body);
    splice(body, 0, 0, {Unwind{foreach->list, foreach->variable}});
    if (draft.take()) splice(list, i, 1, body);
    return;
  }
  if (const auto* merge = list[i].as<Merge>()) {
    for (const MergeAction& action : merge->actions) {
      if (draft.take()) return splice(list, i, 1, {Merge{merge->pattern}, Set{action.items}});
    }
  }
  for (const Query* subquery : subqueries_of(list[i])) {
    for (const Branch& branch : subquery->branches) {
      if (draft.take()) return splice(list, i, list.size() - i, opened(branch, list[i], true));
      if (i + 1 < list.size() && draft.take()) {
        return splice(list, i, 1, opened(branch, list[i], false));
      }
    }
  }
}

}  // namespace

void lift_subclauses(Draft& draft) {
  Query* root = draft.statement.query();
  std::optional<Query> whole;
  draft.each_query([&](Query& query) {
    if (&query != root && draft.take()) whole = query;
  });
  if (whole) *root = std::move(*whole);
  draft.each_clause_list([&](std::vector<Clause>& list) {
    for (std::size_t i = 0; i < list.size() && !draft.taken(); ++i) lift(draft, list, i);
  });
}

}  // namespace dinkel::reduce
