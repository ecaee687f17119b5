#include "cypher/constructs.h"

#include <algorithm>
#include <cmath>
#include "cypher/history.h"
#include "cypher/holds.h"
#include "cypher/metrics.h"
#include "cypher/operators.h"
#include "cypher/walk.h"
#include "support/text.h"

namespace dinkel::cypher {
namespace {

Feature family_of(Feature feature) {
  using enum Feature;
  switch (feature) {
    case kPatternComprehension:
    case kExistsFunction:
    case kCountSubquery:
    case kCollectSubquery: return kExistsSubquery;
    case kQuantifier:
    case kReduce:
    case kLambda: return kListComprehension;
    case kDetachDelete: return kDelete;
    case kInsert: return kCreate;
    case kRelationshipIndex:
    case kCompositeIndex: return kCreateIndex;
    case kRelationshipConstraint: return kCreateConstraint;
    case kMatchParameterMap:
    case kCreateParameterMap: return kParameter;
    case kSetMap:
    case kAddMap:
    case kSetLabel:
    case kRemoveProperty:
    case kRemoveLabel: return kSetProperty;
    default: return feature;
  }
}

// Those that own_constructs() names more exactly are left out.
Constructs named(const FeatureSet& features) {
  using enum Feature;
  Constructs constructs;
  for (const Feature feature :
       (features - FeatureSet{kReturn, kArithmetic, kFunction, kComparison}).members()) {
    constructs.emplace(name_of(family_of(feature)));
  }
  return constructs;
}

bool is_zero(const Expr& expr) {
  const auto* literal = expr.as<Literal>();
  return literal != nullptr && (literal->value == Value(0) || literal->value == Value(0.0));
}

// Beyond 32 bits. A bug that needs one is not a bug in the operator as such.
bool is_large_number(const Value& value) {
  const auto* integer = value.as<std::int64_t>();
  const auto* real = value.as<double>();
  const double number =
      integer != nullptr ? static_cast<double>(*integer) : (real != nullptr ? *real : 0);
  return std::abs(number) >= 0x1p31;
}

std::string operator_name(const Binary& binary) {
  const BinaryOperator& op = operator_of(binary.op);
  if (op.precedence == Precedence::kComparison) return binary.op <= BinaryOp::kNotEqual ? "=" : "<";
  // The only way to write NaN or an infinity.
  if (binary.op == BinaryOp::kDivide && is_zero(binary.right)) return "non-finite";
  return op.precedence >= Precedence::kSum ? std::string(op.spelling) : "";
}

// Whether the WHERE or ORDER BY of a WITH reads a variable that it does not pass on.
bool reads_dropped_variable(const Clause& clause) {
  const auto* with = clause.as<With>();
  if (with == nullptr || with->projection.star) return false;
  std::set<std::string> visible;
  for (const Item& item : with->projection.items) {
    const auto* variable = item.value.as<Variable>();
    visible.insert(item.alias.empty() && variable != nullptr ? variable->name : item.alias);
  }
  bool reads = false;
  const ConstVisitor visitor{.name = [&](const std::string& name, NameRole role) {
    if (role == NameRole::kUse) reads = reads || !visible.contains(name);
    if (is_variable(role)) visible.insert(name);
  }};
  if (with->where) walk(*with->where, visitor);
  for (const SortKey& key : with->projection.paging.order) walk(key.value, visitor);
  return reads;
}

// "copy", "alter-table" or "create-vector".
std::string name_of_command(const std::string& text) {
  const std::vector<std::string> words = split(lower_case(text), ' ');
  const bool has_object = words[0] == "create" || words[0] == "alter" || words[0] == "drop";
  return has_object && words.size() > 1 ? words[0] + "-" + words[1] : words[0];
}

}  // namespace

Constructs own_constructs(const Expr& expr) {
  const FeatureSet features = own_features(expr);
  Constructs constructs = named(features);
  const auto* unary = expr.as<Unary>();
  if (const auto* call = expr.as<FunctionCall>();
      call != nullptr && features.has(Feature::kFunction)) {
    constructs.insert(lower_case(call->name) + "()");
  } else if (const auto* binary = expr.as<Binary>()) {
    constructs.insert(operator_name(*binary));
    constructs.erase("");
  } else if (unary != nullptr && features.has(Feature::kArithmetic)) {
    constructs.insert("-");
  } else if (const auto* literal = expr.as<Literal>();
             literal != nullptr && is_large_number(literal->value)) {
    constructs.insert("large-number");
  }
  return constructs;
}

Constructs own_constructs(const Clause& clause) {
  Constructs constructs = named(own_features(clause));
  if (const auto* remove = clause.as<Remove>()) {
    const auto repeats = [&](const Update& item) {
      return std::ranges::count(remove->items, item) > 1;
    };
    if (std::ranges::any_of(remove->items, repeats)) constructs.emplace("repeated-removal");
  }
  if (reads_dropped_variable(clause)) constructs.emplace("dropped-variable");
  if (const auto* call = clause.as<CallProcedure>())
    constructs.insert(lower_case(call->name) + "()");
  return constructs;
}

Constructs constructs_of(const Script& script) {
  Constructs constructs;
  const ConstVisitor visitor{.expr = [&](const Expr& expr) {
    if (expr.is<FunctionCall>() || expr.is<Binary>() || expr.is<Unary>() || expr.is<Literal>())
      constructs.merge(own_constructs(expr));
    return true;
  }};
  for (const Statement& statement : script) {
    constructs.merge(named(features_of(statement)));
    for (const std::string& option : statement.options) {
      if (contains(option, "=")) constructs.insert(option);
    }
    if (const Query* query = statement.query()) walk(*query, visitor);
    if (statement.prepared) constructs.emplace("prepared");
    if (const auto step = control_of(statement)) constructs.emplace(name_of(step->kind));
    const auto* command = std::get_if<Verbatim>(&statement.body);
    if (command != nullptr && command->kind == Verbatim::Kind::kCommand)
      constructs.insert(name_of_command(command->text));
  }
  return constructs;
}

Constructs fine_constructs_of(const Script& script) {
  Constructs constructs = constructs_of(script);
  const ConstVisitor visitor{.clause = [&](const Clause& clause) {
    if (clause.is<CallProcedure>() || clause.is<With>() || clause.is<Remove>())
      constructs.merge(own_constructs(clause));
    return true;
  }};
  for (const Statement& statement : script) {
    for (const Feature feature : features_of(statement).members())
      constructs.emplace(name_of(feature));
    if (const Query* query = statement.query()) walk(*query, visitor);
  }
  return constructs;
}

bool has_in_order(const Script& script, const std::vector<std::string>& constructs) {
  return std::ranges::any_of(script, [&](const Statement& statement) {
    auto next = constructs.begin();
    const auto meet = [&](const Constructs& own) {
      if (next != constructs.end() && own.contains(*next)) ++next;
      return true;
    };
    const ConstVisitor visitor{
        .expr = [&](const Expr& expr) { return meet(own_constructs(expr)); },
        .clause = [&](const Clause& clause) { return meet(own_constructs(clause)); },
        .query = [&](const Query& query) { return query.branches.size() < 2 || meet({"union"}); }};
    if (const Query* query = statement.query()) walk(*query, visitor);
    return next == constructs.end();
  });
}

bool calls_unlisted_function(const Query& query, const Dialect& dialect) {
  return holds(query, [&](const Expr& expr) {
    const auto* call = expr.as<FunctionCall>();
    return call != nullptr &&
           std::ranges::none_of(dialect.functions, [&](const Function& function) {
             return equal_ignoring_case(function.name, call->name);
           });
  });
}

Constructs without_scaffolding(Constructs constructs) {
  using enum Feature;
  for (const Feature feature :
       {kReturn, kMatch, kCreate, kUnwind, kWith, kStar, kWhere, kParameter, kCreateTable}) {
    constructs.erase(std::string(name_of(feature)));
  }
  return constructs;
}

}  // namespace dinkel::cypher
