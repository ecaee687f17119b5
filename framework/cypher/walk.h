#pragma once

// The one traversal of the syntax tree: pre-order, and otherwise in the order of the text, except
// that a value comes before the variable that it is bound to.

#include <functional>
#include <string>
#include <type_traits>
#include <vector>

#include "cypher/statement.h"

namespace dinkel::cypher {

enum class NameRole {
  kDeclaration,      // an alias, or the variable of UNWIND, FOREACH, a comprehension, a path, ...
  kPatternVariable,  // of a node or relationship: a use if it is in scope, else a declaration
  kUse,
  kLabel,  // also in `x:A`, whatever x is
  kRelationshipType,
  kPropertyKey,  // x.k, x {.k}, a hint, and the map of a pattern or of SET x = {k: v}
  kMapKey,       // of any other map
  kParameter,
};

constexpr bool is_variable(NameRole role) {
  return role == NameRole::kDeclaration || role == NameRole::kPatternVariable ||
         role == NameRole::kUse;
}

// Every callback is optional, and returns whether to descend. In a mutable walk it may replace the
// node that it was given; the walk then descends into the replacement.
template <bool Const>
struct BasicVisitor {
  template <class T>
  using Ref = std::conditional_t<Const, const T&, T&>;

  std::function<bool(Ref<Expr>)> expr;
  std::function<bool(Ref<Clause>)> clause;
  std::function<bool(Ref<Query>)> query;
  std::function<bool(Ref<std::vector<Clause>>)> clauses;  // of a branch or of FOREACH
  std::function<bool(Ref<PathPattern>)> path;
  std::function<bool(Ref<PatternElement>)> element;
  std::function<bool(Ref<LabelExpr>)> labels;
  // Anonymous variables are left out. Renaming a YIELD column without an alias gives it one.
  std::function<void(Ref<std::string>, NameRole)> name;
};
using Visitor = BasicVisitor<false>;
using ConstVisitor = BasicVisitor<true>;

// The root is visited too. Name the visitor's type: walk(query, ConstVisitor{.expr = ...}).
void walk(Query& query, const Visitor& visitor);
void walk(Clause& clause, const Visitor& visitor);
void walk(Expr& expr, const Visitor& visitor);
void walk(PathPattern& path, const Visitor& visitor);
void walk(const Query& query, const ConstVisitor& visitor);
void walk(const Clause& clause, const ConstVisitor& visitor);
void walk(const Expr& expr, const ConstVisitor& visitor);
void walk(const PathPattern& path, const ConstVisitor& visitor);

// Without the root, so that a callback can descend by itself and then act afterwards.
void walk_below(const Clause& clause, const ConstVisitor& visitor);
void walk_below(const Expr& expr, const ConstVisitor& visitor);

// The nearest expressions below this one: those inside its patterns, but none of a subquery.
std::vector<Expr*> children(Expr& expr);
std::vector<const Expr*> children(const Expr& expr);

// Whether this is count(*) or a call of an aggregate.
bool is_aggregate(const Expr& expr);

// Whether there is one at any depth, outside subqueries.
bool contains_aggregate(const Expr& expr);

// Whether there is a clause, at any depth, that changes the graph. Procedures count as reading.
bool writes(const Clause& clause);
bool writes(const Query& query);

// Whether only its engine knows what the statement does: it is Verbatim, or it has syntax that the
// analysis and the reference interpreter do not follow, such as a cast or a column's DEFAULT.
bool is_opaque(const Statement& statement);

// The MATCH that `EXISTS { (a)-->() }` does not spell out; null for any other subquery.
const Match* implied_match(const Subquery& subquery);

}  // namespace dinkel::cypher
