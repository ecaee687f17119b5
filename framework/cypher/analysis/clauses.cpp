// Clauses that read.

#include <algorithm>

#include "cypher/analysis/checker.h"
#include "cypher/walk.h"

namespace dinkel::cypher::analysis {
namespace {

// It lists its imports and uses no other name from outside, so it cannot matter what it sees.
bool is_sealed(const CallSubquery& call, const Scope& scope) {
  bool sealed = call.scope == CallSubquery::Scope::kListed;
  walk(call.body, ConstVisitor{.name = [&](const std::string& name, NameRole role) {
         if (is_variable(role) && scope.find(name) != nullptr &&
             std::ranges::count(call.imports, name) == 0)
           sealed = false;
       }});
  return sealed;
}

}  // namespace

void Checker::clause(const Clause& clause, Scope& scope) {
  if (is_write(clause)) {
    ++writes_;
    if (subquery_depth_ > 0) ill(Aspect::kSyntax, "a write inside EXISTS, COUNT or COLLECT");
  }
  // The others end or compose a query, and order() has said if they are misplaced.
  clause.visit([&](const auto& node) {
    if constexpr (requires { this->check(node, scope); }) check(node, scope);
  });
}

void Checker::declare(Scope& scope, Binding binding) {
  if (scope.find_own(binding.name) != nullptr) {
    ill(Aspect::kScope, "declared twice", binding.name);
  } else if (scope.find(binding.name) != nullptr) {
    doubt(Aspect::kSyntax, "shadows an outer variable", binding.name);
  }
  scope.put(std::move(binding));
}

void Checker::check(const Match& match, Scope& scope) {
  std::vector<const PathPattern*> paths;
  for (const PathPattern& path : match.patterns) {
    paths.push_back(&path);
    const bool selective = path.selector > Selector::kAll;
    if (selective && match.patterns.size() > 1 && match.mode != MatchMode::kRepeatableElements) {
      ill(Aspect::kSyntax, "a path with a selector stands alone in its MATCH");
    }
  }
  if (match.mode != MatchMode::kNone) doubt(Aspect::kSyntax, "match modes restrict patterns");
  patterns(paths, PatternUse::kMatch, scope);
  for (const Hint& hint : match.hints) {
    if (scope.find(hint.variable) == nullptr) stray(hint.variable);
    doubt(Aspect::kSyntax, "the planner may refuse a hint");
  }
  if (match.where) condition(*match.where, {&scope});
}

void Checker::check(const Unwind& unwind, Scope& scope) {
  const Type list = expr(unwind.list, {&scope});
  const bool listed = list.is_list() || list == kNull;
  if (!listed) doubt(Aspect::kTypes, "UNWIND of what may not be a list");
  declare(scope, {unwind.variable, listed ? list.item() : kAny});
}

void Checker::check(const CallSubquery& call, Scope& scope) {
  Scope imports(call.scope == CallSubquery::Scope::kAll ? &scope : nullptr);
  for (const std::string& name : call.imports) {
    const Binding* binding = scope.find(name);
    if (binding == nullptr) stray(name);
    if (binding != nullptr && binding->disputed) doubt(Aspect::kScope, "may be out of scope", name);
    declare(imports, binding != nullptr ? *binding : Binding{name, kAny});
  }
  const bool by_with = call.scope == CallSubquery::Scope::kImportingWith;
  if (scope.outer() != nullptr && (by_with || (subquery_depth_ > 0 && !is_sealed(call, scope)))) {
    doubt(Aspect::kScope, "engines differ on what a nested CALL sees");
  }
  const int writes_before = writes_;
  const Result result = query(call.body, Scope(by_with ? nullptr : &imports),
                              {Setting::Role::kCall, by_with ? &scope : nullptr});
  if (!result.returns && (call.optional || writes_ == writes_before)) {
    doubt(Aspect::kSyntax, "a subquery without RETURN that is optional or does not write");
  }
  for (const Output& column : result.columns) {
    if (column.passed && scope.find(column.binding.name) != nullptr) {
      doubt(Aspect::kSyntax, "a subquery returns an outer variable", column.binding.name);
      scope.put({column.binding.name, kAny});
    } else {
      declare(scope, column.binding);
    }
  }
}

const Procedure* Checker::procedure(const std::string& name) const {
  const auto found = std::ranges::find(dialect_.procedures, name, &Procedure::name);
  return found == dialect_.procedures.end() ? nullptr : &*found;
}

void Checker::check(const CallProcedure& call, Scope& scope) {
  const Procedure* known = procedure(call.name);
  if (known == nullptr) {
    doubt(Aspect::kSyntax, "unknown procedure", call.name);
    store_.write_anything();
  }
  if (call.arguments) {
    for (const Expr& argument : *call.arguments) {
      doubt(Aspect::kSyntax, "arguments of a procedure", call.name);
      expr(argument, {&scope});
    }
  }
  for (const Yield& yield : call.yields) {
    Type type = kAny;
    if (known != nullptr) {
      const auto output = std::ranges::find(known->outputs, yield.column, &Procedure::Output::name);
      if (output != known->outputs.end()) type = output->type;
      if (output == known->outputs.end()) doubt(Aspect::kSyntax, "unknown output", yield.column);
    }
    if (std::ranges::count(call.yields, yield.column, &Yield::column) > 1 ||
        (!yield.alias.empty() && scope.find(yield.column) != nullptr)) {
      doubt(Aspect::kSyntax, "the name of an output is in use", yield.column);
    }
    declare(scope, {yield.alias.empty() ? yield.column : yield.alias, type});
  }
  if (call.where) condition(*call.where, {&scope});
}

void Checker::check(const LoadCsv& load, Scope& scope) {
  doubt(Aspect::kSyntax, "LOAD CSV depends on a file");
  expr(load.source, {&scope});
  declare(scope, {load.variable, load.with_headers ? kMap : kString.list()});
}

void Checker::check(const Let& let, Scope& scope) {
  std::vector<Binding> bindings;
  bindings.reserve(let.items.size());
  for (const Item& item : let.items) bindings.push_back({item.alias, expr(item.value, {&scope})});
  for (Binding& binding : bindings) declare(scope, std::move(binding));
}

void Checker::check(const Filter& filter, Scope& scope) { condition(filter.predicate, {&scope}); }

}  // namespace dinkel::cypher::analysis
