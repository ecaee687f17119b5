#include "cypher/metrics.h"

#include <algorithm>
#include <set>
#include <utility>

#include "cypher/printer.h"
#include "cypher/walk.h"

namespace dinkel::cypher {
namespace {

// It follows scopes, so that two variables that merely share a name are no dependency.
class Meter {
 public:
  explicit Meter(Metrics& metrics) : metrics_(metrics) {}

  void count(const Query& query) {
    const Names start = visible_;
    for (const Branch& branch : query.branches) {
      visible_ = start;
      for (const Clause& clause : branch.clauses) count(clause);
    }
  }

 private:
  using Names = std::set<std::string>;

  void count_name(const std::string& name, NameRole role) {
    if (is_variable(role)) {
      const bool known = !visible_.insert(name).second;
      metrics_.context_dependencies += int{known && role != NameRole::kDeclaration};
    } else if (role != NameRole::kMapKey && role != NameRole::kParameter) {
      metrics_.schema_dependencies += int{!schema_.emplace(role, name).second};
    }
  }

  // Only an expression with a scope of its own needs anything done after it.
  bool enters(const Expr& expr) {
    if (const auto* subquery = expr.as<Subquery>()) {
      metrics_.clauses -= int{implied_match(*subquery) != nullptr};
    } else if (!expr.is<ListComprehension>() && !expr.is<PatternComprehension>() &&
               !expr.is<Quantifier>() && !expr.is<Reduce>() && !expr.is<Lambda>()) {
      return true;
    }
    const Names outer = std::exchange(lasting_, visible_);
    walk_below(expr, visitor_);
    visible_ = std::exchange(lasting_, outer);
    return false;
  }

  void count(const Clause& clause) {
    metrics_.clauses += int{!clause.is<Paging>() && !clause.is<When>() && !clause.is<Next>() &&
                            !clause.is<Braces>()};
    if (const auto* call = clause.as<CallSubquery>()) return count_call(clause, *call);
    const Names before = clause.is<Foreach>() ? visible_ : Names();
    walk_below(clause, visitor_);
    if (clause.is<Foreach>()) visible_ = before;
    if (const auto* with = clause.as<With>()) project(with->projection);
    if (const auto* result = clause.as<Return>()) project(result->projection);
  }

  void count_call(const Clause& clause, const CallSubquery& call) {
    const Names before = visible_;
    const Names outer = std::exchange(lasting_, Names(call.imports.begin(), call.imports.end()));
    if (call.scope == CallSubquery::Scope::kAll) lasting_ = before;
    walk_below(clause, visitor_);
    lasting_ = outer;
    const std::vector<Branch>& branches = call.body.branches;
    const bool returns = !branches.empty() && !branches.back().clauses.empty() &&
                         branches.back().clauses.back().is<Return>();
    if (!returns) visible_.clear();
    visible_.insert(before.begin(), before.end());
  }

  void project(const Projection& projection) {
    if (projection.star) return;
    visible_ = lasting_;
    for (const auto& [value, alias] : projection.items) {
      const auto* variable = value.as<Variable>();
      visible_.insert(alias.empty() && variable != nullptr ? variable->name : alias);
    }
  }

  template <class Node>
  std::function<bool(const Node&)> counting() {
    return [this](const Node& node) {
      count(node);
      return false;
    };
  }

  Metrics& metrics_;
  Names visible_;
  Names lasting_;  // of an enclosing query: no projection hides them
  std::set<std::pair<NameRole, std::string>> schema_;
  const ConstVisitor visitor_{
      .expr = [this](const Expr& expr) { return enters(expr); },
      .clause = counting<Clause>(),
      .query = counting<Query>(),
      .name = [this](const std::string& name, NameRole role) { count_name(name, role); }};
};

// In clauses and expressions.
int depth_of(const Query& query) {
  int depth = 0;
  int deepest = 0;
  ConstVisitor visitor;
  const auto descend = [&](const auto& node) {
    deepest = std::max(deepest, ++depth);
    walk_below(node, visitor);
    --depth;
    return false;
  };
  visitor.expr = descend;
  visitor.clause = descend;
  walk(query, visitor);
  return deepest;
}

}  // namespace

Metrics measure(const Statement& statement) {
  Metrics metrics{.bytes = static_cast<int>(print(statement).size())};
  if (const Query* query = statement.query()) {
    Meter(metrics).count(*query);
    metrics.depth = depth_of(*query);
  } else if (!std::holds_alternative<Reset>(statement.body) &&
             !std::holds_alternative<Verbatim>(statement.body)) {
    metrics.clauses = metrics.depth = 1;
  }
  return metrics;
}

}  // namespace dinkel::cypher
