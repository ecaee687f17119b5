#include "cypher/edit/repair.h"

#include <algorithm>

#include "cypher/edit/names.h"
#include "cypher/edit/terms.h"

namespace dinkel::cypher::edit {
namespace {

// Notes point into the tree, and erasing from a list moves what follows. So each kind of mending
// is a round of its own, and goes through lists from the back.
class Mender {
 public:
  Mender(Query& query, const Notes& notes, const Variables& before)
      : query_(query), notes_(notes), before_(before) {}

  bool mend() {
    const Query original = query_;
    for (const auto round : {&Mender::drop_orphans, &Mender::replace_variables,
                             &Mender::add_aliases, &Mender::add_clauses}) {
      (this->*round)();
      if (query_ != original) return true;
    }
    return false;
  }

 private:
  bool is_lost(const Expr& expr) const {
    const auto* variable = expr.as<Variable>();
    return variable != nullptr && notes_.free_variables.contains(&expr) &&
           !before_.free.contains(variable->name);
  }

  bool reads_lost(const Expr& root) const {
    bool found = false;
    walk(root, ConstVisitor{.expr = [&](const Expr& expr) {
           found = found || is_lost(expr);
           return !found;
         }});
    return found;
  }

  template <class T, class Predicate>
  static void drop(std::vector<T>& list, Predicate lost) {
    for (std::size_t i = list.size(); i-- > 0;) {
      if (lost(list[i])) list.erase(list.begin() + static_cast<std::ptrdiff_t>(i));
    }
  }

  void drop_updates(std::vector<Update>& items) const {
    drop(items, [&](const Update& item) { return reads_lost(item.target); });
  }

  void drop_orphans_of(Clause& clause) const {
    if (Projection* projection = projection_of(clause)) {
      drop(projection->items, [&](const Item& i) { return i.alias.empty() && is_lost(i.value); });
      drop(projection->paging.order, [&](const SortKey& key) { return is_lost(key.value); });
    } else if (auto* set = clause.as<Set>()) {
      drop_updates(set->items);
    } else if (auto* remove = clause.as<Remove>()) {
      drop_updates(remove->items);
    } else if (auto* merge = clause.as<Merge>()) {
      for (MergeAction& action : merge->actions) drop_updates(action.items);
    } else if (auto* deletion = clause.as<Delete>()) {
      drop(deletion->targets, [&](const Expr& target) { return reads_lost(target); });
    } else if (auto* call = clause.as<CallSubquery>()) {
      drop(call->imports,
           [&](const std::string& name) { return notes_.stray_names.contains(&name); });
    } else if (auto* match = clause.as<Match>()) {
      drop(match->hints, [&](const Hint& h) { return notes_.stray_names.contains(&h.variable); });
    }
  }

  // Parts that are about a variable go with it.
  void drop_orphans() {
    Visitor visitor;
    visitor.clause = [&](Clause& clause) {
      drop_orphans_of(clause);
      return true;
    };
    visitor.element = [&](PatternElement& element) {
      element.visit([&](auto& node) {
        if constexpr (requires { node.variable; }) {
          if (notes_.stray_names.contains(&node.variable)) node.variable.clear();
          // A null here would match nothing, or fail a MERGE.
          if (node.properties && reads_lost(*node.properties)) node.properties.reset();
        }
      });
      return true;
    };
    walk(query_, visitor);
  }

  // Whether the expression is as it was.
  bool replace_variable(Expr& expr) const {
    if (is_lost(expr)) {
      const auto known = before_.types.find(expr.as<Variable>()->name);
      expr = simplest_value(known != before_.types.end() ? known->second : kNull);
      return false;
    }
    if (const auto* read = expr.as<Property>(); read != nullptr && is_lost(read->subject)) {
      expr = Literal{};
      return false;
    }
    auto* projection = expr.as<MapProjection>();
    if (projection == nullptr) return true;
    if (is_lost(projection->subject)) {
      expr = MapLiteral{};
      return false;
    }
    const std::size_t size = projection->selectors.size();
    drop(projection->selectors, [&](const MapSelector& selector) {
      return selector.kind == MapSelector::Kind::kVariable && is_lost(*selector.value);
    });
    return projection->selectors.size() == size;
  }

  void replace_variables() {
    walk(query_, Visitor{.expr = [&](Expr& expr) { return replace_variable(expr); }});
  }

  void add_aliases() {
    walk(query_, Visitor{.clause = [&](Clause& clause) {
           Projection* projection = projection_of(clause);
           if (projection == nullptr) return true;
           for (Item& item : projection->items) {
             if (notes_.needs_alias.contains(&item.value)) item.alias = fresh_variable(query_);
           }
           if (projection->star && sees_nothing(clause) && clause.is<Return>()) {
             projection->star = false;
           }
           return true;
         }});
  }

  bool sees_nothing(const Clause& clause) const {
    const auto scope = notes_.scope_after.find(&clause);
    return scope != notes_.scope_after.end() && scope->second.empty();
  }

  // Only one list changes, as the notes on the others may not survive it.
  void add_clauses() {
    bool added = false;
    walk(query_, Visitor{.clauses = [&](std::vector<Clause>& clauses) {
           for (std::size_t i = 0; i < clauses.size() && !added; ++i) {
             added = true;
             if (i > 0 && notes_.needs_with.contains(&clauses[i])) {
               const Clause constant = With{{.items = {{Literal{0}}}}};
               splice(clauses, i, 0, {sees_nothing(clauses[i - 1]) ? constant : with_star()});
             } else if (notes_.needs_return.contains(&clauses[i])) {
               clauses.push_back(return_of(Literal{0}));
             } else {
               added = false;
             }
           }
           return !added;
         }});
  }

  Query& query_;
  const Notes& notes_;
  const Variables& before_;
};

}  // namespace

Notes notes_on(const Statement& statement, const Script& script, std::size_t index,
               const Dialect& dialect) {
  Analyser analyser(dialect);
  for (std::size_t i = 0; i < index; ++i) analyser.next(script[i]);
  Notes notes;
  analyser.next(statement, &notes);
  return notes;
}

Variables variables_of(const Script& script, std::size_t index, const Dialect& dialect) {
  const Notes notes = notes_on(script[index], script, index, dialect);
  Variables variables;
  if (script[index].query() == nullptr) return variables;
  walk(*script[index].query(), ConstVisitor{.expr = [&](const Expr& expr) {
    const auto* variable = expr.as<Variable>();
    if (variable == nullptr) return true;
    if (notes.free_variables.contains(&expr)) variables.free.insert(variable->name);
    const auto type = notes.types.find(&expr);
    if (type != notes.types.end()) variables.types.emplace(variable->name, type->second);
    return true;
  }});
  return variables;
}

bool repair(Script& script, std::size_t index, const Dialect& dialect, const Variables& before) {
  // A round can expose the next fault, as when a variable is handed through several WITHs.
  constexpr int kRounds = 40;
  Statement& statement = script[index];
  for (int round = 0; round < kRounds && statement.query() != nullptr; ++round) {
    const Notes notes = notes_on(statement, script, index, dialect);
    if (!Mender(*statement.query(), notes, before).mend()) break;
    if (!tidy(statement)) return false;
  }
  return true;
}

}  // namespace dinkel::cypher::edit
