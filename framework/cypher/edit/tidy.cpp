#include <algorithm>

#include "cypher/edit/repair.h"
#include "cypher/edit/terms.h"

namespace dinkel::cypher::edit {
namespace {

bool is_hollow(const Clause& clause) {
  return clause.visit([]<class T>(const T& node) {
    if constexpr (requires { node.items; }) {
      return node.items.empty();
    } else if constexpr (requires { node.patterns; }) {
      return node.patterns.empty();
    } else if constexpr (requires { node.body.branches; }) {
      return node.body.branches.empty();
    } else if constexpr (std::is_same_v<T, Foreach>) {
      return node.body.empty();
    } else if constexpr (std::is_same_v<T, Delete>) {
      return node.targets.empty();
    } else if constexpr (std::is_same_v<T, With>) {
      return node == With();
    } else if constexpr (std::is_same_v<T, Paging>) {
      return node == Paging();
    } else if constexpr (std::is_same_v<T, When>) {
      return node.branches.empty();
    } else if constexpr (std::is_same_v<T, Next>) {
      return node.stages.empty();
    } else {
      return false;
    }
  });
}

// One sweep from the top. Whether it removed something, which may leave a parent hollow.
bool remove_hollow_parts(Query& root) {
  std::size_t removed = 0;
  Visitor visitor;
  visitor.query = [&](Query& query) {
    removed += std::erase_if(query.branches, [](const Branch& b) { return b.clauses.empty(); });
    if (query.branches.empty()) return false;
    query.branches.front().union_all = false;
    const auto* next = query.branches.front().clauses.front().as<Next>();
    if (next != nullptr && next->stages.size() == 1) {
      query = Query(next->stages.front());
      ++removed;
    }
    return true;
  };
  visitor.clauses = [&](std::vector<Clause>& clauses) {
    removed += std::erase_if(clauses, is_hollow);
    return true;
  };
  visitor.clause = [&](Clause& clause) {
    if (auto* merge = clause.as<Merge>()) {
      std::erase_if(merge->actions, [](const MergeAction& action) { return action.items.empty(); });
    } else if (auto* next = clause.as<Next>()) {
      removed += std::erase_if(next->stages, [](const Query& q) { return q.branches.empty(); });
    } else if (auto* when = clause.as<When>()) {
      removed += std::erase_if(when->branches,
                               [](const WhenBranch& b) { return b.body.branches.empty(); });
    } else if (Projection* projection = projection_of(clause);
               projection != nullptr && projection->items.empty() && !projection->star) {
      projection->items.push_back({Literal{0}});
    }
    return true;
  };
  visitor.expr = [](Expr& expr) {
    const auto* subquery = expr.as<Subquery>();
    if (subquery != nullptr && subquery->body.branches.empty()) expr = Literal{};
    return true;
  };
  walk(root, visitor);
  return removed > 0;
}

}  // namespace

bool tidy(Statement& statement) {
  Query* query = statement.query();
  if (query == nullptr) return true;
  while (remove_hollow_parts(*query)) {
  }
  std::set<std::string> used;
  walk(std::as_const(*query), ConstVisitor{.name = [&](const std::string& name, NameRole role) {
         if (role == NameRole::kParameter) used.insert(name);
       }});
  std::erase_if(statement.parameters,
                [&](const Field& field) { return !used.contains(field.key); });
  return !query->branches.empty();
}

}  // namespace dinkel::cypher::edit
