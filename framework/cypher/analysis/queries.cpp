// Unions, composed queries, and the order of clauses.

#include <algorithm>

#include "cypher/analysis/checker.h"

namespace dinkel::cypher::analysis {
namespace {

using Role = Setting::Role;

bool composes(const Clause& clause) {
  return clause.is<When>() || clause.is<Next>() || clause.is<Braces>();
}

// Whether a branch is made of T. Such a query needs braces to be a part of another.
template <class T>
bool is_composed_by(const Query& query) {
  return std::ranges::any_of(query.branches, [](const Branch& branch) {
    return !branch.clauses.empty() && branch.clauses.front().is<T>();
  });
}

bool needs_braces(const Query& query) {
  return is_composed_by<When>(query) || is_composed_by<Next>(query);
}

bool ends_in_return(const Query& query) {
  if (query.branches.empty() || query.branches.front().clauses.empty()) return false;
  const Clause& last = query.branches.front().clauses.back();
  if (const auto* braces = last.as<Braces>()) return ends_in_return(braces->body);
  if (const auto* next = last.as<Next>()) {
    return !next->stages.empty() && ends_in_return(next->stages.back());
  }
  if (const auto* when = last.as<When>()) {
    return !when->branches.empty() && ends_in_return(when->branches.front().body);
  }
  return last.is<Return>();
}

bool only_imports(const With& with) {
  const Projection& projection = with.projection;
  const bool plain = std::ranges::all_of(projection.items, [](const Item& item) {
    const auto* variable = item.value.as<Variable>();
    return variable != nullptr && (item.alias.empty() || item.alias == variable->name);
  });
  return plain && !with.where && !projection.distinct && projection.paging == Paging();
}

}  // namespace

bool is_write(const Clause& clause) {
  return clause.is<Create>() || clause.is<Merge>() || clause.is<Set>() || clause.is<Remove>() ||
         clause.is<Delete>() || clause.is<Foreach>();
}

Result Checker::query(const Query& query, const Scope& start, Setting setting) {
  if (query.branches.empty()) {
    ill(Aspect::kSyntax, "a query needs a clause");
    return {};
  }
  if (query.branches.size() > 1 && needs_braces(query)) ill(Aspect::kSyntax, "braces are missing");
  Result all = branch(query.branches.front(), start, setting);
  for (std::size_t i = 1; i < query.branches.size(); ++i) {
    const Branch& next = query.branches[i];
    if (next.union_all != query.branches[1].union_all) {
      ill(Aspect::kSyntax, "UNION is mixed with UNION ALL");
    }
    unite(all, branch(next, start, setting));
    if (all.returns) continue;
    if (has(Trait::kUnionNeedsReturn)) ill(Aspect::kSyntax, "a branch of UNION needs RETURN");
    doubt(Aspect::kSyntax, "UNION without RETURN");
  }
  return all;
}

void Checker::unite(Result& all, const Result& next) {
  if (all.returns != next.returns || all.columns.size() != next.columns.size()) {
    return ill(Aspect::kScope, "branches return different columns");
  }
  Scope others;
  for (const Output& column : next.columns) others.put(column.binding);
  for (std::size_t i = 0; i < all.columns.size(); ++i) {
    Binding& column = all.columns[i].binding;
    const Binding* other = others.find(column.name);
    if (other == nullptr) return ill(Aspect::kScope, "a branch lacks the column", column.name);
    if (next.columns[i].binding.name != column.name) {
      doubt(Aspect::kSyntax, "branches order their columns differently");
    }
    if (has(Trait::kStrictTypes) && !is_plain(column.type)) {
      doubt(Aspect::kTypes, "columns of a union may differ in type");
    }
    column.type = merge_types(column.type, other->type);
    column.table = nullptr;
  }
}

Result Checker::branch(const Branch& branch, Scope scope, Setting setting) {
  const std::vector<Clause>& clauses = branch.clauses;
  if (clauses.size() == 1 && composes(clauses.front())) {
    return composition(clauses.front(), scope, setting);
  }
  order(clauses);
  ending(branch, setting);
  Result result;
  for (const Clause& each : clauses) {
    const auto* with = each.as<With>();
    if (with != nullptr && setting.importable != nullptr && &each == &clauses.front()) {
      import(*with, *setting.importable, scope);
    } else if (const auto* last = each.as<Return>()) {
      if (last->projection.star && scope.own().empty()) {
        if (scope.outer() == nullptr) ill(Aspect::kScope, "RETURN * with nothing in scope");
        doubt(Aspect::kSyntax, "RETURN * with only outer variables");
      }
      if (last->projection.star && setting.role == Role::kCollect) {
        doubt(Aspect::kSyntax, "RETURN * in COLLECT");
      }
      const bool needs_aliases = setting.role == Role::kCall || setting.role == Role::kPart;
      result = {true, project(last->projection, std::nullopt, needs_aliases, scope)};
    } else {
      clause(each, scope);
    }
    if (notes_ == nullptr) continue;
    std::vector<TypedName>& names = notes_->scope_after[&each] = {};
    for (const Binding& binding : scope.visible()) names.push_back({binding.name, binding.type});
  }
  if (clauses.size() == 1 && clauses.front().is<CallProcedure>()) {
    for (const Binding& binding : scope.own()) result.columns.push_back({binding});
  }
  return result;
}

void Checker::import(const With& with, const Scope& importable, Scope& scope) {
  if (!only_imports(with)) {
    if (with.projection.star) ill(Aspect::kSyntax, "an importing WITH only names variables");
    doubt(Aspect::kSyntax, "a leading WITH that does not import");
    return check(with, scope);
  }
  if (with.projection.star) {
    for (const Binding& binding : importable.visible()) scope.put(binding);
  }
  for (const Item& item : with.projection.items) {
    if (!item.alias.empty()) doubt(Aspect::kSyntax, "an import with an alias");
    const Binding* binding = importable.find(item.value.as<Variable>()->name);
    if (binding != nullptr) scope.put(*binding);
  }
  check(with, scope);
}

Result Checker::composition(const Clause& clause, const Scope& start, Setting setting) {
  if (setting.importable != nullptr || subquery_depth_ > 0) {
    doubt(Aspect::kSyntax, "a composed query inside this kind of subquery");
  }
  if (!start.own().empty()) doubt(Aspect::kScope, "may shadow a column of the stage before");
  if (setting.role == Role::kStatement) setting.role = Role::kPart;
  if (const auto* braces = clause.as<Braces>()) return query(braces->body, start, setting);
  if (const auto* next = clause.as<Next>()) return stages(*next, start, setting);
  Result all;
  const std::vector<WhenBranch>& branches = clause.as<When>()->branches;
  if (branches.empty() || !branches.front().condition) ill(Aspect::kSyntax, "ELSE needs a WHEN");
  for (const WhenBranch& each : branches) {
    if (each.condition) condition(*each.condition, {&start});
    if (each.body.branches.size() > 1 || needs_braces(each.body)) {
      ill(Aspect::kSyntax, "braces are missing");
    }
    Result result = query(each.body, start, setting);
    if (&each == &branches.front()) {
      all = std::move(result);
    } else {
      unite(all, result);
    }
  }
  return all;
}

Result Checker::stages(const Next& next, const Scope& start, Setting setting) {
  if (start.outer() != nullptr || !start.own().empty()) doubt(Aspect::kSyntax, "a nested NEXT");
  Scope scope = start;
  Result result;
  for (const Query& stage : next.stages) {
    const bool last = &stage == &next.stages.back();
    if (is_composed_by<Next>(stage)) ill(Aspect::kSyntax, "braces are missing");
    result = query(stage, scope, last ? setting : Setting{Role::kPart});
    if (!last && !result.returns) doubt(Aspect::kSyntax, "NEXT after a query without RETURN");
    scope = Scope(start.outer());
    for (const Output& column : result.columns) scope.put(column.binding);
  }
  return result;
}

void Checker::order(const std::vector<Clause>& clauses) {
  const Clause* previous = nullptr;
  bool wrote = false;
  bool optional = false;
  for (const Clause& each : clauses) {
    const auto* match = each.as<Match>();
    const bool reads = match != nullptr || each.is<Unwind>() || each.is<CallProcedure>() ||
                       each.is<CallSubquery>() || each.is<LoadCsv>();
    const bool after_write = wrote && has(Trait::kWithAfterWrite);
    const bool after_optional =
        optional && has(Trait::kWithAfterOptionalMatch) && match != nullptr && !match->optional;
    if ((after_write && reads) || after_optional) {
      ill(Aspect::kSyntax, "WITH is needed after a write or an OPTIONAL MATCH");
      if (notes_ != nullptr) notes_->needs_with.insert(&each);
      wrote = optional = false;
    } else if (after_write && (each.is<Let>() || each.is<Filter>() || each.is<Paging>())) {
      doubt(Aspect::kSyntax, "WITH may be needed after a write");
    }
    if (composes(each)) ill(Aspect::kSyntax, "WHEN, NEXT and braces compose whole queries");
    if (previous != nullptr && (previous->is<Return>() || previous->is<Finish>())) {
      ill(Aspect::kSyntax, "a clause follows the end of the query");
    }
    wrote = (wrote || is_write(each)) && !each.is<With>();
    optional = (optional || (match != nullptr && match->optional)) && !each.is<With>();
    previous = &each;

    const auto* call = each.as<CallProcedure>();
    if (call != nullptr && clauses.size() > 1 && (call->yields.empty() || !call->arguments)) {
      doubt(Aspect::kSyntax, "a procedure call in a query needs parentheses and YIELD");
    }
  }
}

void Checker::ending(const Branch& branch, Setting setting) {
  if (branch.clauses.empty()) return ill(Aspect::kSyntax, "a query needs a clause");
  const Clause& last = branch.clauses.back();
  if (last.is<Return>()) return;
  if (setting.role == Role::kTest) {
    if (!last.is<Match>()) doubt(Aspect::kSyntax, "a subquery ends in neither MATCH nor RETURN");
    return;
  }
  if (setting.role != Role::kCollect) {
    if (is_write(last) || last.is<Finish>()) return;
    const auto* subquery = last.as<CallSubquery>();
    if (subquery != nullptr && !ends_in_return(subquery->body)) return;
    const auto* call = last.as<CallProcedure>();
    if (call != nullptr && (branch.clauses.size() == 1 || call->yields.empty())) {
      return doubt(Aspect::kSyntax, "a query ends in a procedure call");
    }
  }
  ill(Aspect::kSyntax, "a query ends in RETURN or a write");
  if (notes_ != nullptr) notes_->needs_return.insert(&last);
}

}  // namespace dinkel::cypher::analysis
