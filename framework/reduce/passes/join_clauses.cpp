// Joins neighbouring clauses of one kind, so that `SET a SET b` and `SET a, b` end in one form.

#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

template <class T, class Member>
void join_pair(Draft& draft, std::vector<Clause>& list, std::size_t i,
               std::vector<Member> T::* members) {
  if (draft.taken()) return;
  T* first = list[i].as<T>();
  const T* second = list[i + 1].as<T>();
  if (first == nullptr || second == nullptr || !draft.take()) return;
  std::vector<Member>& all = first->*members;
  all.insert(all.end(), (second->*members).begin(), (second->*members).end());
  splice(list, i + 1, 1);
}

}  // namespace

void join_clauses(Draft& draft) {
  draft.each_clause_list([&](std::vector<Clause>& list) {
    for (std::size_t i = 0; i + 1 < list.size(); ++i) {
      join_pair(draft, list, i, &Match::patterns);
      join_pair(draft, list, i, &Create::patterns);
      join_pair(draft, list, i, &Set::items);
      join_pair(draft, list, i, &Remove::items);
      join_pair(draft, list, i, &Delete::targets);
    }
  });
}

}  // namespace dinkel::reduce
