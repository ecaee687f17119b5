#pragma once

// One walk over one statement. Its members are spread over this folder by job.

#include <string>
#include <string_view>
#include <vector>

#include "cypher/analysis.h"
#include "cypher/analysis/scope.h"
#include "cypher/analysis/store.h"

namespace dinkel::cypher::analysis {

enum class Aspect { kSyntax, kScope, kTypes };

// What one item of a projection does outside its aggregates.
struct Grouping {
  const Scope* rows = nullptr;
  bool aggregates = false;
  bool reads_from_within = false;  // a pattern, a subquery or a comprehension sees the rows
  std::vector<const Expr*> reads;  // each `x` or `x.key`
};

// Where an expression stands.
struct Place {
  enum class Aggregates { kForbidden, kDisputed, kAllowed };
  const Scope* scope = nullptr;
  Aggregates aggregates = Aggregates::kForbidden;
  Grouping* grouping = nullptr;

  Place inside(const Scope& local) const { return {&local, Aggregates::kForbidden, grouping}; }
};

// Where a query stands.
struct Setting {
  enum class Role { kStatement, kPart, kCall, kTest, kCollect };  // kTest: EXISTS and COUNT
  Role role = Role::kStatement;
  const Scope* importable = nullptr;  // what a leading WITH can import
};

struct Output {
  Binding binding;
  bool passed = false;  // a variable under its own name
};

// What a query hands back.
struct Result {
  bool returns = false;
  std::vector<Output> columns;
};

enum class PatternUse { kMatch, kCreate, kInsert, kMerge, kPredicate, kComprehension };

class Checker {
 public:
  // With `static_only`, properties and parameters have no known type.
  Checker(const Dialect& dialect, const Statement& statement, Store& store, Notes* notes,
          bool static_only);

  // analyser.cpp
  Analysis run();
  // queries.cpp
  Result query(const Query& query, const Scope& start, Setting setting);

 private:
  // analyser.cpp
  void ill(Aspect aspect, std::string_view cause, std::string_view name = {});
  void doubt(Aspect aspect, std::string_view cause, std::string_view name = {});
  void record(Formed answer, Aspect aspect, std::string_view cause, std::string_view name);
  void stray(const std::string& name);
  void language();
  bool has(Feature feature) const { return features_.has(feature); }
  bool has(Trait trait) const { return traits_.has(trait); }

  // queries.cpp
  Result branch(const Branch& branch, Scope scope, Setting setting);
  Result composition(const Clause& clause, const Scope& start, Setting setting);
  Result stages(const Next& next, const Scope& start, Setting setting);
  void unite(Result& all, const Result& next);
  void order(const std::vector<Clause>& clauses);
  void ending(const Branch& branch, Setting setting);
  void import(const With& with, const Scope& importable, Scope& scope);

  // clauses.cpp
  void clause(const Clause& clause, Scope& scope);
  void declare(Scope& scope, Binding binding);
  void check(const Match& match, Scope& scope);
  void check(const Unwind& unwind, Scope& scope);
  void check(const CallSubquery& call, Scope& scope);
  void check(const CallProcedure& call, Scope& scope);
  void check(const LoadCsv& load, Scope& scope);
  void check(const Let& let, Scope& scope);
  void check(const Filter& filter, Scope& scope);
  const Procedure* procedure(const std::string& name) const;

  // writes.cpp
  void check(const Create& create, Scope& scope);
  void check(const Merge& merge, Scope& scope);
  void check(const Set& set, Scope& scope);
  void check(const Remove& remove, Scope& scope);
  void check(const Delete& deletion, Scope& scope);
  void check(const Foreach& foreach, Scope& scope);
  void update(const Update& update, const Scope& scope);
  void expect_entity(const Expr& target, const Scope& scope, bool node_only);
  void store_map(const Expr& map, Place place, const CreateTable* table);
  void store(const std::string& key, const Expr& value, Place place, const CreateTable* table);

  // projections.cpp
  void check(const With& with, Scope& scope);
  void check(const Paging& paging, Scope& scope);
  std::vector<Output> project(const Projection& projection, const std::optional<Expr>& where,
                              bool needs_aliases, Scope& scope);
  std::vector<Output> items(const Projection& projection, bool needs_aliases, const Scope& scope,
                            bool& aggregates);
  void grouping_keys(const Projection& projection, const std::vector<Grouping>& groupings);
  void paging(const Paging& paging, Place place);
  void row_count(const Expr& count);

  // patterns.cpp
  struct PatternState;
  void patterns(const std::vector<const PathPattern*>& paths, PatternUse use, Scope& scope);
  void bind(const std::vector<PatternElement>& elements, bool grouped, PatternState& state);
  void bind(const NodePattern& node, bool alone, bool grouped, PatternState& state);
  void bind(const RelationshipPattern& relationship, bool grouped, PatternState& state);
  const Binding* bind(const std::string& name, Binding binding, PatternState& state);
  void conditions(const std::vector<PatternElement>& elements, const Scope& scope, PatternUse use);
  void properties(const Expr& map, const Scope& scope, PatternUse use, const CreateTable* table);

  // pattern_shapes.cpp
  void shapes(const std::vector<const PathPattern*>& paths, PatternUse use, const Scope& scope);
  void shape(const std::vector<PatternElement>& elements, PatternUse use, bool grouped);
  void shape(const RelationshipPattern& relationship, PatternUse use, bool grouped);
  void shortest_path(const PathPattern& path, const Scope& scope);
  void repetition(const Bounds& bounds, PatternUse use, bool grouped);
  void labels(const LabelExpr& labels, Place place, bool written);

  // tables.cpp
  void check(const CreateTable& table);
  const CreateTable* table_named(const std::optional<LabelExpr>& labels) const;
  const CreateTable* table_of(const Expr& entity, const Scope& scope) const;
  const CreateTable* table_of(const NodePattern& node, const Scope& scope) const;
  void tables(const PathPattern& path, PatternUse use, const Scope& scope);
  void expect_table(const std::optional<LabelExpr>& labels, bool of_relationships);
  Type column(const CreateTable* table, const std::string& key);

  // expressions.cpp
  Type expr(const Expr& expr, Place place);
  void condition(const Expr& expr, Place place);
  Type item_of(const Expr& list, Place place);
  Type variable(const Expr& expr, const Expr& read, Place place);
  Type property(const Expr& expr, Place place);
  Type merge_types(Type left, Type right);
  void expect(Type actual, Type wanted);
  void expect_keyed(Type type);
  Type type(const Literal& literal, Place place);
  Type type(const Parameter& parameter, Place place);
  Type type(const ListLiteral& list, Place place);
  Type type(const MapLiteral& map, Place place);
  Type type(const Subscript& subscript, Place place);
  Type type(const Slice& slice, Place place);
  Type type(const CaseExpr& choice, Place place);
  Type type(const MapProjection& projection, Place place);
  Type type(const HasLabels& test, Place place);
  Type type(const TypePredicate& test, Place place);

  // binders.cpp
  void reads_graph(Place place);
  void pattern_predicate(const PathPattern& pattern, Place place);
  Type type(const ListComprehension& comprehension, Place place);
  Type type(const Quantifier& quantifier, Place place);
  Type type(const Reduce& reduce, Place place);
  Type type(const Lambda& lambda, Place place);
  Type type(const PatternExpr& pattern, Place place);
  Type type(const PatternComprehension& comprehension, Place place);
  Type type(const Subquery& subquery, Place place);

  // operators.cpp
  Type type(const Unary& unary, Place place);
  Type type(const Binary& binary, Place place);
  Type type(const ComparisonChain& chain, Place place);
  void compare(BinaryOp op, Type left, Type right);
  Type add(Type left, Type right);
  Type arithmetic(BinaryOp op, Type left, Type right);

  // calls.cpp
  Type type(const FunctionCall& call, Place place);
  Type type(const CountStar& count, Place place);
  Type overload(const FunctionCall& call, const std::vector<Type>& arguments);
  void aggregate(Place place);

  const Dialect& dialect_;
  const Statement& statement_;
  Store& store_;
  Notes* notes_;
  bool static_only_;
  FeatureSet features_;
  TraitSet traits_;
  Analysis answer_;
  std::vector<std::string> reads_;  // every variable read so far
  int subquery_depth_ = 0;          // of EXISTS, COUNT and COLLECT
  int creating_depth_ = 0;          // of CREATE and MERGE
  int merge_depth_ = 0;
  int writes_ = 0;
  const Lambda* lambda_argument_ = nullptr;
  bool merging_ = false;  // in the pattern of MERGE, which takes no null
  bool classic_paths_ = false;
  bool quantified_paths_ = false;
  bool colon_labels_ = false;
  bool symbol_labels_ = false;
};

bool is_write(const Clause& clause);
bool is_type_list(const LabelExpr& types);  // R, or R|S
inline bool is_written(PatternUse use) {
  return use == PatternUse::kCreate || use == PatternUse::kInsert || use == PatternUse::kMerge;
}

template <class T>
const T* literal_of(const Expr& expr) {
  const auto* literal = expr.as<Literal>();
  return literal != nullptr ? literal->value.as<T>() : nullptr;
}

}  // namespace dinkel::cypher::analysis
