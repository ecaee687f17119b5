#pragma once

// The one syntax tree of generator, parser, analysis and reducer. Every type is a value: a copy is
// deep, and == compares structure. An empty name means "anonymous" or "no alias".

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "cypher/tree.h"
#include "cypher/value.h"

namespace dinkel::cypher {

using Expr = Tree<struct ExprNode>;
using Clause = Tree<struct ClauseNode>;
using PatternElement = Tree<struct PatternNode>;

// ---- Queries

struct Branch {
  std::vector<Clause> clauses;
  bool union_all = false;  // how it joins the branch before it; false in the first
  bool operator==(const Branch&) const = default;
};

struct Query {
  std::vector<Branch> branches;  // more than one: a UNION
  bool operator==(const Query&) const = default;
};

// ---- Patterns

struct LabelExpr {
  enum class Kind {
    kName,        // A
    kWildcard,    // %
    kColons,      // A:B, the classic conjunction; only at the top
    kAnd,         // A&B, with two or more operands
    kOr,          // A|B, likewise
    kNot,         // !A
    kDynamicAll,  // $(value), $all(value)
    kDynamicAny,  // $any(value)
  };
  Kind kind = Kind::kName;
  std::string name;
  std::vector<LabelExpr> operands;
  std::optional<Expr> value;
  bool operator==(const LabelExpr&) const = default;
};

// `*min..max` or `{min,max}`, as written: a missing bound stays missing.
struct Bounds {
  std::optional<std::int64_t> min;
  std::optional<std::int64_t> max;
  bool operator==(const Bounds&) const = default;
};

struct NodePattern {
  using Owner = PatternNode;
  std::string variable;
  std::optional<LabelExpr> labels;
  std::optional<Expr> properties;  // a MapLiteral or a Parameter
  std::optional<Expr> where;
  bool operator==(const NodePattern&) const = default;
};

enum class Direction { kRight, kLeft, kEither, kBoth };  // -->, <--, --, <-->

struct RelationshipPattern {
  using Owner = PatternNode;
  std::string variable;
  std::optional<LabelExpr> types;
  std::optional<Expr> properties;
  std::optional<Expr> where;
  Direction direction = Direction::kRight;
  std::optional<Bounds> length;      // -[*1..2]->
  std::optional<Bounds> repetition;  // -[]->{1,2}
  // LadybugDB's words around a length, as text: -[* SHORTEST 1..2 (r, n | WHERE r.k > 0)]->
  std::string before_length;
  std::string after_length;
  bool operator==(const RelationshipPattern&) const = default;
};

// ((a)-->(b) WHERE ...){1,2}
struct PathGroup {
  using Owner = PatternNode;
  std::vector<PatternElement> elements;
  std::optional<Expr> where;
  std::optional<Bounds> repetition;
  bool operator==(const PathGroup&) const = default;
};

enum class Selector {
  kNone,
  kShortestPath,      // shortestPath(...)
  kAllShortestPaths,  // allShortestPaths(...)
  kAll,               // ALL
  kAny,               // ANY k
  kShortest,          // SHORTEST k; ANY SHORTEST is SHORTEST 1
  kAllShortest,       // ALL SHORTEST
  kShortestGroups,    // SHORTEST k GROUPS
};
enum class PathMode { kNone, kWalk, kTrail, kAcyclic };

struct PathPattern {
  std::string variable;
  std::vector<PatternElement> elements;  // a relationship always stands between two nodes
  Selector selector = Selector::kNone;
  std::int64_t selector_count = 1;
  PathMode mode = PathMode::kNone;
  bool operator==(const PathPattern&) const = default;
};

// ---- Expressions

// Null, a boolean, an integer, a finite float or a string. `-1` is a Literal, `-(1)` a Unary.
struct Literal {
  using Owner = ExprNode;
  Value value;
  bool operator==(const Literal&) const = default;
};

struct Variable {
  using Owner = ExprNode;
  std::string name;
  bool operator==(const Variable&) const = default;
};

struct Parameter {
  using Owner = ExprNode;
  std::string name;
  bool operator==(const Parameter&) const = default;
};

struct ListLiteral {
  using Owner = ExprNode;
  std::vector<Expr> items;
  bool operator==(const ListLiteral&) const = default;
};

struct MapEntry {
  std::string key;
  Expr value;
  bool operator==(const MapEntry&) const = default;
};

struct MapLiteral {
  using Owner = ExprNode;
  std::vector<MapEntry> entries;
  bool operator==(const MapLiteral&) const = default;
};

enum class UnaryOp { kNot, kMinus, kPlus, kIsNull, kIsNotNull };

struct Unary {
  using Owner = ExprNode;
  UnaryOp op;
  Expr operand;
  bool operator==(const Unary&) const = default;
};

// clang-format off
enum class BinaryOp {
  kOr, kXor, kAnd,
  kEqual, kNotEqual, kLess, kLessEqual, kGreater, kGreaterEqual,
  kIn, kStartsWith, kEndsWith, kContains, kRegexMatch,
  kAdd, kSubtract, kConcatenate, kMultiply, kDivide, kModulo, kPower,
};
// clang-format on

struct Binary {
  using Owner = ExprNode;
  BinaryOp op;
  Expr left;
  Expr right;
  bool operator==(const Binary&) const = default;
};

// a < b <= c: two or more operators, and one operand more.
struct ComparisonChain {
  using Owner = ExprNode;
  std::vector<Expr> operands;
  std::vector<BinaryOp> ops;
  bool operator==(const ComparisonChain&) const = default;
};

struct Property {
  using Owner = ExprNode;
  Expr subject;
  std::string key;
  bool operator==(const Property&) const = default;
};

struct Subscript {
  using Owner = ExprNode;
  Expr subject;
  Expr index;
  bool operator==(const Subscript&) const = default;
};

struct Slice {
  using Owner = ExprNode;
  Expr subject;
  std::optional<Expr> from;
  std::optional<Expr> to;
  bool operator==(const Slice&) const = default;
};

// Aggregates and exists(pattern) too. The name keeps its spelling and its dots.
// A cast or an operator that only one engine has is a call in another notation.
struct FunctionCall {
  using Owner = ExprNode;
  enum class Notation {
    kCall,    // name(a, b)
    kInfix,   // a name b, where the name is "@>" or "OPERATOR(public.%)"
    kPrefix,  // name a, where the name is "key :="
    kSuffix,  // a name, where the name is "::int", ".*" or "!"
    kCast,    // CAST(a name), where the name is "AS INT64"
  };
  std::string name;
  std::vector<Expr> arguments;
  bool distinct = false;
  Notation notation = Notation::kCall;
  bool operator==(const FunctionCall&) const = default;
};

struct CountStar {
  using Owner = ExprNode;
  bool operator==(const CountStar&) const = default;
};

struct CaseBranch {
  Expr when;
  Expr then;
  bool operator==(const CaseBranch&) const = default;
};

struct CaseExpr {
  using Owner = ExprNode;
  std::optional<Expr> subject;
  std::vector<CaseBranch> branches;
  std::optional<Expr> otherwise;
  bool operator==(const CaseExpr&) const = default;
};

struct ListComprehension {
  using Owner = ExprNode;
  std::string variable;
  Expr list;
  std::optional<Expr> where;
  std::optional<Expr> projection;
  bool operator==(const ListComprehension&) const = default;
};

struct Quantifier {
  using Owner = ExprNode;
  enum class Kind { kAll, kAny, kNone, kSingle };
  Kind kind;
  std::string variable;
  Expr list;
  Expr predicate;
  bool operator==(const Quantifier&) const = default;
};

// reduce(accumulator = initial, variable IN list | step); with an invariant it is allReduce.
struct Reduce {
  using Owner = ExprNode;
  std::string accumulator;
  Expr initial;
  std::string variable;
  Expr list;
  Expr step;
  std::optional<Expr> invariant;
  bool operator==(const Reduce&) const = default;
};

// `x -> body` or `(x, y) -> body`, only as a function's argument.
struct Lambda {
  using Owner = ExprNode;
  std::vector<std::string> variables;
  Expr body;
  bool operator==(const Lambda&) const = default;
};

struct MapSelector {
  enum class Kind { kProperty, kAllProperties, kVariable, kEntry };  // .key, .*, x, key: value
  Kind kind;
  std::string key;            // of kProperty and kEntry
  std::optional<Expr> value;  // of kEntry; a Variable for kVariable
  bool operator==(const MapSelector&) const = default;
};

struct MapProjection {
  using Owner = ExprNode;
  Expr subject;  // a Variable
  std::vector<MapSelector> selectors;
  bool operator==(const MapProjection&) const = default;
};

struct HasLabels {
  using Owner = ExprNode;
  Expr subject;
  LabelExpr labels;
  bool operator==(const HasLabels&) const = default;
};

// x IS [NOT] :: TYPE
struct TypePredicate {
  using Owner = ExprNode;
  Expr subject;
  std::string type;  // in capitals, such as "LIST<INTEGER NOT NULL>"
  bool negated = false;
  bool operator==(const TypePredicate&) const = default;
};

// A pattern predicate; with a selector, shortestPath(...) as a value.
struct PatternExpr {
  using Owner = ExprNode;
  PathPattern pattern;
  bool operator==(const PatternExpr&) const = default;
};

struct PatternComprehension {
  using Owner = ExprNode;
  PathPattern pattern;
  std::optional<Expr> where;
  Expr projection;
  bool operator==(const PatternComprehension&) const = default;
};

struct Subquery {
  using Owner = ExprNode;
  enum class Kind { kExists, kCount, kCollect };
  Kind kind;
  Query body;
  bool omits_match = false;  // EXISTS { (a)-->() }; ignored unless the body is one plain MATCH
  bool operator==(const Subquery&) const = default;
};

// ---- Clauses

struct Hint {
  enum class Kind { kIndex, kIndexSeek, kScan, kJoin };
  Kind kind;
  std::string variable;
  std::string label;              // not for kJoin
  std::vector<std::string> keys;  // only for indexes
  bool operator==(const Hint&) const = default;
};

enum class MatchMode { kNone, kDifferentRelationships, kRepeatableElements };

// SEARCH variable IN (index FOR value WHERE ... LIMIT limit) SCORE AS score
struct IndexSearch {
  std::string variable;
  std::string index;  // "VECTOR INDEX name"
  Expr value;
  std::optional<Expr> where;
  Expr limit;
  std::string score;
  bool operator==(const IndexSearch&) const = default;
};

struct Match {
  using Owner = ClauseNode;
  std::vector<PathPattern> patterns;
  std::optional<Expr> where;
  bool optional = false;
  std::vector<Hint> hints;
  MatchMode mode = MatchMode::kNone;
  std::optional<IndexSearch> search;
  std::string join_order;  // after LadybugDB's HINT, as text
  bool operator==(const Match&) const = default;
};

struct Create {
  using Owner = ClauseNode;
  std::vector<PathPattern> patterns;
  bool insert = false;  // spelled INSERT
  bool operator==(const Create&) const = default;
};

// One item of SET or REMOVE.
struct Update {
  enum class Kind {
    kProperty,  // SET target = value, REMOVE target; the target is a Property or a Subscript
    kReplace,   // SET target = value; the target is a Variable, as below
    kAdd,       // SET target += value
    kLabels,    // SET target:A:B, REMOVE target:A:B
  };
  Kind kind;
  Expr target;
  std::optional<Expr> value;
  std::optional<LabelExpr> labels;
  bool operator==(const Update&) const = default;
};

struct MergeAction {
  bool on_create = true;  // else ON MATCH
  std::vector<Update> items;
  bool operator==(const MergeAction&) const = default;
};

struct Merge {
  using Owner = ClauseNode;
  PathPattern pattern;
  std::vector<MergeAction> actions;
  bool operator==(const Merge&) const = default;
};

struct Set {
  using Owner = ClauseNode;
  std::vector<Update> items;
  bool operator==(const Set&) const = default;
};

struct Remove {
  using Owner = ClauseNode;
  std::vector<Update> items;
  bool operator==(const Remove&) const = default;
};

struct Delete {
  using Owner = ClauseNode;
  std::vector<Expr> targets;
  bool detach = false;  // NODETACH DELETE is plain DELETE
  bool operator==(const Delete&) const = default;
};

struct Unwind {
  using Owner = ClauseNode;
  Expr list;
  std::string variable;
  bool operator==(const Unwind&) const = default;
};

struct Item {
  Expr value;
  std::string alias;
  bool operator==(const Item&) const = default;
};

struct SortKey {
  Expr value;
  bool descending = false;
  bool operator==(const SortKey&) const = default;
};

// The end of a projection, or a clause of its own.
struct Paging {
  using Owner = ClauseNode;
  std::vector<SortKey> order;
  std::optional<Expr> skip;
  std::optional<Expr> limit;
  bool operator==(const Paging&) const = default;
};

struct Projection {
  std::vector<Item> items;
  bool star = false;
  bool distinct = false;
  Paging paging;
  bool operator==(const Projection&) const = default;
};

struct With {
  using Owner = ClauseNode;
  Projection projection;
  std::optional<Expr> where;
  bool operator==(const With&) const = default;
};

struct Return {
  using Owner = ClauseNode;
  Projection projection;
  bool operator==(const Return&) const = default;
};

struct Foreach {
  using Owner = ClauseNode;
  std::string variable;
  Expr list;
  std::vector<Clause> body;
  bool operator==(const Foreach&) const = default;
};

// IN concurrency CONCURRENT TRANSACTIONS OF rows ROWS ON ERROR ... REPORT STATUS AS status
struct Batching {
  bool concurrent = false;
  std::optional<Expr> concurrency;
  std::optional<Expr> rows;
  std::string on_error;  // such as "CONTINUE"
  std::string status;
  bool operator==(const Batching&) const = default;
};

struct CallSubquery {
  using Owner = ClauseNode;
  enum class Scope { kImportingWith, kListed, kAll };  // CALL {}, CALL (x) {}, CALL (*) {}
  Query body;
  Scope scope = Scope::kImportingWith;
  std::vector<std::string> imports;  // of kListed
  bool optional = false;
  std::optional<Batching> batching;
  bool operator==(const CallSubquery&) const = default;
};

struct Yield {
  std::string column;
  std::string alias;
  bool operator==(const Yield&) const = default;
};

struct CallProcedure {
  using Owner = ClauseNode;
  std::string name;
  std::optional<std::vector<Expr>> arguments;  // none: written without parentheses
  std::vector<Yield> yields;
  bool yield_all = false;
  std::optional<Expr> where;
  bool optional = false;
  bool operator==(const CallProcedure&) const = default;
};

struct LoadCsv {
  using Owner = ClauseNode;
  Expr source;
  std::string variable;
  bool with_headers = false;
  std::optional<std::string> field_terminator;
  bool operator==(const LoadCsv&) const = default;
};

struct Let {
  using Owner = ClauseNode;
  std::vector<Item> items;  // alias = value
  bool operator==(const Let&) const = default;
};

struct Filter {
  using Owner = ClauseNode;
  Expr predicate;
  bool operator==(const Filter&) const = default;
};

struct Finish {
  using Owner = ClauseNode;
  bool operator==(const Finish&) const = default;
};

// When, Next and Braces compose whole queries, so each is the only clause of its branch. When and
// Next are also the only branch of their query.

struct WhenBranch {
  std::optional<Expr> condition;  // none: ELSE, which comes last
  Query body;                     // one branch; a union, When or Next stands in Braces
  bool operator==(const WhenBranch&) const = default;
};

struct When {
  using Owner = ClauseNode;
  std::vector<WhenBranch> branches;
  bool operator==(const When&) const = default;
};

struct Next {
  using Owner = ClauseNode;
  std::vector<Query> stages;  // two or more, none of them a Next
  bool operator==(const Next&) const = default;
};

struct Braces {
  using Owner = ClauseNode;
  Query body;
  bool operator==(const Braces&) const = default;
};

// ---- What each tree can hold

struct ExprNode {
  std::variant<Literal, Variable, Parameter, ListLiteral, MapLiteral, Unary, Binary,
               ComparisonChain, Property, Subscript, Slice, FunctionCall, CountStar, CaseExpr,
               ListComprehension, Quantifier, Reduce, Lambda, MapProjection, HasLabels,
               TypePredicate, PatternExpr, PatternComprehension, Subquery>
      variant;
};

struct ClauseNode {
  std::variant<Match, Create, Merge, Set, Remove, Delete, Unwind, With, Return, Foreach,
               CallSubquery, CallProcedure, LoadCsv, Let, Filter, Paging, Finish, When, Next,
               Braces>
      variant;
};

struct PatternNode {
  std::variant<NodePattern, RelationshipPattern, PathGroup> variant;
};

}  // namespace dinkel::cypher
