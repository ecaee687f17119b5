// Drops the items, patterns, conditions and modifiers of clauses.

#include "reduce/passes/passes.h"
#include "support/overloaded.h"

namespace dinkel::reduce {
namespace {

void drop_paging(Draft& draft, Paging& paging) {
  draft.drop_from(paging.order);
  draft.clear(paging.skip);
  draft.clear(paging.limit);
  draft.clear(paging);
  for (SortKey& key : paging.order) draft.clear(key.descending);
}

void drop_projected(Draft& draft, Projection& projection, bool passes_on) {
  if (passes_on && !projection.items.empty() && draft.take()) {
    projection.items.clear();
    projection.star = true;
  }
  if (!passes_on && draft.take()) projection = {.items = {{Literal{0}}}};
  draft.drop_from(projection.items, projection.star ? 0 : 1);
  drop_paging(draft, projection.paging);
  draft.clear(projection.distinct);
  if (!projection.items.empty()) draft.clear(projection.star);
}

void drop_parts(Draft& draft, Clause& clause) {
  if (std::optional<Expr>* where = where_of(clause)) draft.clear(*where);
  clause.visit(Overloaded{[&](Match& match) {
                            draft.drop_from(match.patterns, 1);
                            draft.drop_from(match.hints);
                            draft.clear(match.optional);
                            draft.clear(match.mode);
                          },
                          [&](Create& create) { draft.drop_from(create.patterns, 1); },
                          [&](Merge& merge) {
                            draft.drop_from(merge.actions);
                            for (MergeAction& action : merge.actions)
                              draft.drop_from(action.items, 1);
                          },
                          [&](Set& set) { draft.drop_from(set.items, 1); },
                          [&](Remove& remove) { draft.drop_from(remove.items, 1); },
                          [&](Let& let) { draft.drop_from(let.items, 1); },
                          [&](Delete& deletion) {
                            draft.drop_from(deletion.targets, 1);
                            draft.clear(deletion.detach);
                          },
                          [&](With& with) { drop_projected(draft, with.projection, true); },
                          [&](Return& last) { drop_projected(draft, last.projection, false); },
                          [&](Paging& paging) { drop_paging(draft, paging); },
                          [&](CallSubquery& call) {
                            draft.drop_from(call.imports);
                            draft.clear(call.optional);
                            if (call.imports.empty()) draft.clear(call.scope);
                          },
                          [&](CallProcedure& call) {
                            draft.drop_from(call.yields, call.where ? 1 : 0);
                            draft.clear(call.optional);
                          },
                          [&](LoadCsv& load) {
                            draft.clear(load.with_headers);
                            draft.clear(load.field_terminator);
                          },
                          [](auto& /*other*/) {}});
}

}  // namespace

void drop_clause_parts(Draft& draft) {
  draft.each_clause([&](Clause& clause) { drop_parts(draft, clause); });
}

}  // namespace dinkel::reduce
