#include "model/checks.h"

#include <map>
#include <set>

#include "cypher/function.h"
#include "cypher/walk.h"
#include "model/datum.h"
#include "model/stop.h"
#include "support/text.h"

namespace dinkel::model {
namespace {

using namespace cypher;
using KnownKinds = std::map<std::string, Kind>;

// The variables that are one kind of entity or a path wherever the query declares them.
KnownKinds pattern_variables(const Query& query) {
  std::map<std::string, std::set<Kind>> kinds;
  std::map<std::string, int> other_declarations;
  ConstVisitor visitor;
  visitor.path = [&](const PathPattern& path) {
    kinds[path.variable].insert(Kind::kPath);
    --other_declarations[path.variable];
    for (const PatternElement& element : path.elements) {
      if (const auto* node = element.as<NodePattern>()) kinds[node->variable].insert(Kind::kNode);
      const auto* hop = element.as<RelationshipPattern>();
      if (hop != nullptr && !hop->length && !hop->repetition) {
        kinds[hop->variable].insert(Kind::kRelationship);
      } else if (hop != nullptr) {
        ++other_declarations[hop->variable];
      }
    }
    return true;
  };
  visitor.name = [&](const std::string& name, NameRole role) {
    if (role == NameRole::kDeclaration) ++other_declarations[name];
  };
  walk(query, visitor);
  KnownKinds known;
  for (const auto& [name, all] : kinds) {
    if (all.size() == 1 && other_declarations[name] == 0) known[name] = *all.begin();
  }
  return known;
}

std::optional<Kind> kind_of(const Expr& expr, const KnownKinds& known) {
  const auto* variable = expr.as<Variable>();
  const auto found = variable != nullptr ? known.find(variable->name) : known.end();
  return found != known.end() ? std::optional(found->second) : std::nullopt;
}

bool takes(const std::string& function, Kind kind) {
  if (function == "length" || function == "nodes" || function == "relationships") {
    return kind == Kind::kPath;
  }
  if (function == "type" || function == "startnode" || function == "endnode") {
    return kind == Kind::kRelationship;
  }
  return function == "labels" ? kind == Kind::kNode : function != "size";
}

bool refuse_randomness(const Expr& expr) {
  const auto* call = expr.as<FunctionCall>();
  if (call != nullptr && equal_ignoring_case(call->name, "rand")) {
    fail(ErrorKind::kSyntax, "rand() inside an aggregate");
  }
  return true;
}

void check_call(const FunctionCall& call, const KnownKinds& known) {
  const std::string name = lower_case(call.name);
  for (const Expr& argument : call.arguments) {
    const auto* pattern = argument.as<PatternExpr>();
    if (pattern != nullptr && pattern->pattern.selector == Selector::kNone && name != "exists") {
      fail(ErrorKind::kSyntax, "a pattern as the argument of " + name);
    }
    if (const auto kind = kind_of(argument, known); kind && !takes(name, *kind)) {
      fail(ErrorKind::kType, name + " does not take a " + name_of(*kind));
    }
    if (is_aggregate_name(name)) walk(argument, ConstVisitor{.expr = refuse_randomness});
  }
}

bool refuse_repeated_relationships(const PathPattern& path) {
  std::set<std::string> names;
  for (const PatternElement& element : path.elements) {
    const auto* hop = element.as<RelationshipPattern>();
    if (hop != nullptr && !hop->variable.empty() && !names.insert(hop->variable).second) {
      fail(ErrorKind::kScope, "one path has the relationship `" + hop->variable + "` twice");
    }
  }
  return true;
}

}  // namespace

void check_supported(const Query& query) {
  ConstVisitor visitor;
  visitor.expr = [](const Expr& expr) {
    const auto* call = expr.as<FunctionCall>();
    if (call != nullptr && !is_aggregate(expr) && !is_known_function(call->name)) {
      unsupported("the function " + call->name);
    }
    return true;
  };
  visitor.clause = [](const Clause& clause) {
    if (clause.is<CallProcedure>() || clause.is<LoadCsv>()) unsupported("procedures and LOAD CSV");
    return true;
  };
  walk(query, visitor);
}

void check_strictly(const Query& query) {
  const KnownKinds known = pattern_variables(query);
  const auto check_expr = [&](const Expr& expr) {
    if (const auto* call = expr.as<FunctionCall>()) check_call(*call, known);
    const auto* property = expr.as<Property>();
    if (property != nullptr && kind_of(property->subject, known) == Kind::kPath) {
      fail(ErrorKind::kType, "a path has no properties");
    }
    return true;
  };
  walk(query, ConstVisitor{.expr = check_expr, .path = refuse_repeated_relationships});
}

}  // namespace dinkel::model
