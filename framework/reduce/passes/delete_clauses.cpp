// Deletes clauses, in halves first. Outer lists come first, as they take inner ones with them.

#include <algorithm>
#include <bit>

#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

// The size of the list with this number in pre-order, or 0.
std::size_t list_size(const Statement& statement, std::size_t number) {
  std::size_t size = 0;
  std::size_t seen = 0;
  if (statement.query() == nullptr) return 0;
  walk(*statement.query(), ConstVisitor{.clauses = [&](const std::vector<Clause>& list) {
    if (seen++ == number) size = list.size();
    return seen <= number;
  }});
  return size;
}

// From the back, so that uses go before their declarations.
void drop_runs(Draft& draft, std::vector<Clause>& list, std::size_t chunk, bool nested) {
  // The columns of a subquery or of a union's branch are needed outside it.
  const bool keeps_return = nested && chunk > 1 && list.back().is<Return>();
  for (std::size_t end = list.size() - (keeps_return ? 1 : 0); end > 0;) {
    const std::size_t count = std::min(chunk, end);
    end -= count;
    if (draft.take()) return splice(list, end, count);
  }
}

}  // namespace

void delete_clauses(Search& search, std::size_t index) {
  for (std::size_t number = 0; !search.stopped(); ++number) {
    const std::size_t size = list_size(search.best()[index], number);
    if (size == 0) return;
    for (std::size_t chunk = std::bit_ceil(size) / 2; chunk > 0; chunk /= 2) {
      if (chunk > 1 && list_size(search.best()[index], number) < chunk + 2) continue;
      search.sweep(index, [&](Draft& draft) {
        const bool nested = number > 0 || draft.statement.query()->branches.size() > 1;
        std::size_t seen = 0;
        draft.each_clause_list([&](std::vector<Clause>& list) {
          if (seen++ == number) drop_runs(draft, list, chunk, nested);
        });
      });
    }
  }
}

}  // namespace dinkel::reduce
