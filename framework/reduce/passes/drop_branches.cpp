// Drops branches of UNION and WHEN, and stages of NEXT.

#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

void unwrap(Draft& draft, Query& query) {
  Clause& only = query.branches.front().clauses.front();
  const auto become = [&](const Query& part) {
    if (draft.take()) query = Query(part);
    return draft.taken();
  };
  if (const auto* braces = only.as<Braces>()) {
    become(braces->body);
  } else if (auto* when = only.as<When>()) {
    for (const WhenBranch& branch : when->branches) {
      if (become(branch.body)) return;
    }
    draft.drop_from(when->branches, 1);
  } else if (auto* next = only.as<Next>()) {
    draft.drop_from(next->stages, 1);
    if (!draft.take()) return;
    std::vector<Clause> all;
    for (const Query& stage : next->stages) {
      if (!all.empty() && all.back().is<Return>()) all.back() = With{*projection_of(all.back())};
      splice(all, all.size(), 0, stage.branches.front().clauses);
    }
    query = query_of(std::move(all));
  }
}

// A column goes from every branch at once, or the union would be ill formed.
void drop_columns(Draft& draft, Query& query) {
  const Projection* first = projection_of(query.branches.front().clauses.back());
  for (std::size_t i = first != nullptr ? first->items.size() : 0; i-- > 0;) {
    if (!draft.take()) continue;
    for (Branch& branch : query.branches) {
      Projection* projection = projection_of(branch.clauses.back());
      if (projection == nullptr || i >= projection->items.size()) continue;
      projection->items.erase(projection->items.begin() + static_cast<std::ptrdiff_t>(i));
    }
    return;
  }
}

}  // namespace

void drop_branches(Draft& draft) {
  draft.each_query([&](Query& query) {
    draft.revisit_from_here();
    if (query.branches.size() == 1) return unwrap(draft, query);
    draft.drop_from(query.branches, 1);
    if (!draft.taken()) drop_columns(draft, query);
    if (!draft.take()) return;
    for (Branch& branch : query.branches) branch.union_all = false;
  });
}

}  // namespace dinkel::reduce
