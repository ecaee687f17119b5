#include "oracles/well_formed.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "cypher/holds.h"
#include "model/commands.h"
#include "support/text.h"

namespace dinkel::oracles {
namespace {

using namespace cypher;

// Notes each expression of which only the truth is used, before the walk comes to it.
class Conditions {
 public:
  bool cover_all_patterns(const Query& query) {
    const auto alternative = [this](const auto& tree) {
      tree.visit([this](const auto& node) { this->note(node); });
      return true;
    };
    const auto expr = [&](const Expr& node) {
      const auto* pattern = node.as<PatternExpr>();
      if (pattern != nullptr && pattern->pattern.selector == Selector::kNone &&
          !found_.contains(&node))
        covered_ = false;
      return alternative(node);
    };
    walk(query, ConstVisitor{.expr = expr, .clause = alternative, .element = alternative});
    return covered_;
  }

 private:
  template <class Node>
  void note(const Node& node) {
    if constexpr (requires { node.where; }) {
      if (node.where) found_.insert(&*node.where);
    } else if constexpr (requires { node.predicate; }) {
      found_.insert(&node.predicate);
    }
  }
  void note(const Unary& node) {
    if (node.op == UnaryOp::kNot) found_.insert(&node.operand);
  }
  void note(const Binary& node) {
    if (node.op <= BinaryOp::kAnd) found_.insert({&node.left, &node.right});
  }
  void note(const FunctionCall& node) {
    if (node.name == "exists" && !node.arguments.empty()) found_.insert(&node.arguments.front());
  }
  void note(const CaseExpr& node) {
    for (const CaseBranch& branch : node.branches) {
      if (!node.subject) found_.insert(&branch.when);
    }
  }
  void note(const When& node) {
    for (const WhenBranch& branch : node.branches) {
      if (branch.condition) found_.insert(&*branch.condition);
    }
  }

  std::set<const Expr*> found_;
  bool covered_ = true;
};

// The values that a strictly typed engine converts to one type.
std::vector<const Expr*> alternatives_of(const Expr& expr) {
  if (const auto* choice = expr.as<CaseExpr>()) {
    std::vector<const Expr*> results;
    results.reserve(choice->branches.size() + 1);
    for (const CaseBranch& branch : choice->branches) results.push_back(&branch.then);
    if (choice->otherwise) results.push_back(&*choice->otherwise);
    return results;
  }
  const auto* call = expr.as<FunctionCall>();
  const auto* binary = expr.as<Binary>();
  const bool joins = expr.is<ListLiteral>() || (call != nullptr && call->name == "coalesce") ||
                     (binary != nullptr && binary->op >= BinaryOp::kEqual &&
                      binary->op <= BinaryOp::kGreaterEqual);
  return joins ? children(expr) : std::vector<const Expr*>();
}

bool mixes_types(const Notes& notes) {
  return std::ranges::any_of(notes.types, [&](const auto& typed) {
    std::optional<Type> first;
    for (const Expr* operand : alternatives_of(*typed.first)) {
      const auto noted = notes.types.find(operand);
      if (noted == notes.types.end() || noted->second.base <= Base::kNull) continue;
      const Type type = noted->second;
      const bool compares_numbers =
          typed.first->template is<Binary>() && type.is_number() && first && first->is_number();
      if (first && first != type && !compares_numbers) return true;
      first = type;
    }
    return false;
  });
}

// Where a function takes only strings, a strictly typed engine converts any other value: the
// reverse() of a list may be that of its text.
bool converts_to_text(const Notes& notes, const Dialect& dialect) {
  const auto takes_only_text = [&](const FunctionCall& call, std::size_t at) {
    auto wanted =
        dialect.functions | std::views::filter([&](const Function& function) {
          return equal_ignoring_case(function.name, call.name) && function.arguments.size() > at;
        });
    return !wanted.empty() && std::ranges::all_of(wanted, [&](const Function& function) {
      return function.arguments[at].type == kString;
    });
  };
  for (const auto& [expr, type] : notes.types) {
    const auto* call = expr->as<FunctionCall>();
    for (std::size_t at = 0; call != nullptr && at < call->arguments.size(); ++at) {
      const auto given = notes.types.find(&call->arguments[at]);
      if (given != notes.types.end() && given->second.base > Base::kNull &&
          given->second != kString && takes_only_text(*call, at))
        return true;
    }
  }
  return false;
}

}  // namespace

bool has_one_meaning(const Statement& statement, Analyser& analyser, const Dialect& dialect) {
  Notes notes;
  const bool strict = dialect.has(Trait::kStrictTypes);
  if (analyser.next(statement, strict ? &notes : nullptr).overall() == Formed::kIll ||
      mixes_types(notes) || converts_to_text(notes, dialect))
    return false;
  return has_patterns_only_as_conditions(statement);
}

bool has_patterns(const Statement& statement) {
  return statement.query() != nullptr &&
         holds(*statement.query(), [](const PathPattern&) { return true; });
}

bool may_read_graph(const Statement& statement) {
  return has_patterns(statement) || model::copy_in(statement).has_value();
}

bool has_patterns_only_as_conditions(const Statement& statement) {
  return statement.query() == nullptr || Conditions().cover_all_patterns(*statement.query());
}

}  // namespace dinkel::oracles
