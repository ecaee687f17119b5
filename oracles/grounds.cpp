#include "oracles/grounds.h"

#include <algorithm>

#include "cypher/constructs.h"
#include "cypher/edit/terms.h"
#include "cypher/history.h"
#include "cypher/holds.h"
#include "cypher/metrics.h"
#include "model/commands.h"
#include "oracles/well_formed.h"
#include "support/text.h"

namespace dinkel::oracles {
namespace {

using namespace cypher;
using Meaning = engine::ErrorRule::Meaning;

bool calls_news(const Dialect& dialect, const Statement& statement) {
  const Constructs used = fine_constructs_of({statement});
  const auto is_called = [&](const std::string& name) {
    return used.contains(lower_case(name) + "()");
  };
  return std::ranges::any_of(dialect.news.functions, is_called) ||
         std::ranges::any_of(dialect.news.procedures, is_called);
}

// The model's success on a statement says that every engine must succeed, unless an engine may
// compute something that the model has not.
class Computations {
 public:
  Computations(const Statement& statement, const Notes& notes, const model::State::Reached& reached)
      : query_(*statement.query()),
        notes_(notes),
        reached_(reached),
        targets_(edit::fixed_expressions(statement)),
        deletes_(!(features_of(statement) & FeatureSet{Feature::kDelete, Feature::kDetachDelete})
                      .empty()) {}

  // Only names and literals, so that only a write can fail. It does so for just the model's rows.
  bool are_none() const {
    return every(query_, [&](const Expr& expr) { return only_carries(expr); });
  }

  // No value can make one fail, and none is left to a static check alone.
  bool take_any_type() const {
    const auto may_iterate_no_list = [&](const Clause& clause) {
      const auto* unwind = clause.as<Unwind>();
      const auto* each = clause.as<Foreach>();
      return (unwind != nullptr && !type_of(unwind->list).is_list()) ||
             (each != nullptr && !type_of(each->list).is_list());
    };
    return !holds(query_, may_iterate_no_list) && every(query_, [&](const Expr& expr) {
      return reached_.contains(&expr) && (only_carries(expr) || reads_entity(expr));
    });
  }

  // An engine may fold a constant that no row reaches. It may also compute early, on rows that a
  // pattern or a filter has yet to drop, unless none of those is left to come.
  bool get_only_the_models_values(const model::State& empty) const {
    for (const Branch& branch : query_.branches) {
      bool may_move = false;
      for (auto clause = branch.clauses.rbegin(); clause != branch.clauses.rend(); ++clause) {
        may_move = may_move || drops_rows(*clause);
        const auto is_safe = [&](const Expr& expr) {
          return !depends_on_values(expr) || (!may_move && reached_.contains(&expr)) ||
                 is_sound_constant(expr, empty);
        };
        if (!every(*clause, is_safe)) return false;
      }
    }
    return true;
  }

 private:
  template <class Tree, class Test>
  static bool every(const Tree& tree, const Test& test) {
    return !holds(tree, [&](const Expr& expr) { return !test(expr); });
  }

  static bool drops_rows(const Clause& root) {
    return holds_any<Match, Filter, When>(root) ||
           holds_any<PatternExpr, PatternComprehension>(root) ||
           holds(root, [](const Clause& clause) {
             return clause.is<With>() && clause.as<With>()->where;
           });
  }

  static bool is_sound_constant(const Expr& expr, const model::State& empty) {
    const model::Evaluation known = empty.evaluate(expr, {});
    return known.verdict.ok() && known.value.deep_doubts().empty() &&
           !holds_any<Subquery, PatternExpr, PatternComprehension>(expr);
  }

  Type type_of(const Expr& expr) const {
    const auto noted = notes_.types.find(&expr);
    return noted == notes_.types.end() ? kAny : noted->second;
  }

  bool only_carries(const Expr& expr) const {
    return expr.is<Literal>() || expr.is<Variable>() || expr.is<ListLiteral>() ||
           targets_.contains(&expr);
  }

  bool reads_entity(const Expr& expr) const {
    const auto* property = expr.as<Property>();
    return property != nullptr && type_of(property->subject).is_entity() && !deletes_;
  }

  bool depends_on_values(const Expr& expr) const {
    if (const auto* binary = expr.as<Binary>()) return binary->op >= BinaryOp::kRegexMatch;
    if (const auto* unary = expr.as<Unary>()) return unary->op == UnaryOp::kMinus;
    return !(only_carries(expr) || reads_entity(expr) || expr.is<MapLiteral>() ||
             expr.is<Parameter>() || expr.is<CountStar>() || expr.is<ComparisonChain>() ||
             expr.is<CaseExpr>());
  }

  const Query& query_;
  const Notes& notes_;
  const model::State::Reached& reached_;
  std::set<const Expr*> targets_;
  bool deletes_;
};

}  // namespace

bool lacks_cause(engine::ErrorRule::Cause cause, const execution::Observation& step,
                 const Dialect& dialect) {
  using enum engine::ErrorRule::Cause;
  const Statement& statement = step.statement;
  if (cause == kNewFunction) return !calls_news(dialect, statement);
  if (cause == kAny || statement.query() == nullptr || is_opaque(statement)) return false;
  if (cause == kSchemaStatement) return true;
  if (cause == kOtherSession) {
    return std::ranges::none_of(step.earlier, [](const Statement* earlier) {
      return is_step(*earlier, Control::kSession) || is_step(*earlier, Control::kOverlap);
    });
  }
  if (cause == kUnlistedFunction) {
    return !holds_any<CallProcedure>(*statement.query()) &&
           !calls_unlisted_function(*statement.query(), dialect);
  }
  const FeatureSet deleting{Feature::kDelete, Feature::kDetachDelete, Feature::kCallProcedure};
  return (features_of(statement) & deleting).empty();
}

void Grounds::catch_up(const execution::Observation& step) {
  for (; followed_ < step.earlier.size(); ++followed_) {
    const Statement& statement = *step.earlier[followed_];
    analyser_.next(statement);
    if (lost_ || !execution::may_change_graph(statement) || model::is_index_command(statement))
      continue;
    lost_ = !state_.execute(statement).verdict.ok() || !state_.graph().doubts.empty();
  }
}

Ground Grounds::for_error(const engine::ErrorRule& rule, const execution::Observation& step) {
  const Statement& statement = step.statement;
  if (step.wild || statement.query() == nullptr) return Ground::kFirm;
  if (lacks_cause(rule.cause, step, empty_.dialect())) return Ground::kNone;
  if (rule.meaning == Meaning::kUnsupported) return Ground::kFirm;

  catch_up(step);
  Notes notes;
  const Analysis analysis = analyser_.next(statement, &notes);
  if (analysis.overall() == Formed::kIll) return Ground::kFirm;
  const bool scoped = analysis.scope == Formed::kWell;
  if ((rule.meaning == Meaning::kSyntax && analysis.syntax == Formed::kWell) ||
      (rule.meaning == Meaning::kScope && scoped) ||
      (rule.meaning == Meaning::kType && scoped && analysis.types == Formed::kWell)) {
    return Ground::kNone;
  }
  return by_model(rule.meaning, statement, analysis, notes);
}

Ground Grounds::by_model(Meaning meaning, const Statement& statement, const Analysis& analysis,
                         const Notes& notes) const {
  if (!has_patterns_only_as_conditions(statement)) return Ground::kFirm;
  const Ground unknown = meaning == Meaning::kValue ? Ground::kFirm : Ground::kDoubtful;
  if (lost_ && has_patterns(statement)) return unknown;
  model::State::Reached reached;
  const model::Result result = model::State(lost_ ? empty_ : state_).execute(statement, &reached);
  if (result.verdict.status == model::Status::kUnsupported) return unknown;
  if (!result.verdict.ok() || !result.graph.doubts.empty()) return Ground::kFirm;
  if (meaning == Meaning::kSyntax || meaning == Meaning::kScope) return Ground::kDoubtful;

  // The model knows neither all that tables demand of a write, nor how a binding types parameters.
  const bool typed = analysis.types == Formed::kWell;
  const bool changes = writes(*statement.query());
  if (empty_.dialect().has(Trait::kStrictTypes) &&
      (!typed || changes || !statement.parameters.empty())) {
    return Ground::kDoubtful;
  }
  // A filter that is a constant of another type is refused before any row comes.
  if (!typed && meaning == Meaning::kType && features_of(statement).has(Feature::kWhere))
    return Ground::kDoubtful;

  const Computations computations(statement, notes, reached);
  if (changes && analysis.scope == Formed::kWell && computations.are_none()) return Ground::kNone;
  // Whatever a disputed name stands for, reading it takes any type. It may give other values.
  const bool undisputed = analysis.scope == Formed::kWell;
  const bool certain =
      result.determined() &&
      (meaning == Meaning::kType ? (undisputed || !changes) && computations.take_any_type()
                                 : undisputed && computations.get_only_the_models_values(empty_));
  return certain ? Ground::kNone : Ground::kDoubtful;
}

}  // namespace dinkel::oracles
