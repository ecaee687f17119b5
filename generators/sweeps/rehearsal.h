#pragma once

#include <optional>

#include "cypher/analysis.h"
#include "cypher/statement.h"
#include "generators/want.h"
#include "model/state.h"

namespace dinkel::generators {

// What the reference interpreter expects of a statement or an expression.
enum class Forecast {
  kDetermined,
  kOpen,     // a correct engine may give something else
  kUnknown,  // it cannot follow
  kFails,
};

// A case that grows step by step, while the reference interpreter follows it. Copies are cheap.
class Rehearsal {
 public:
  explicit Rehearsal(const Dialect& dialect);

  const Dialect& dialect() const { return model_.dialect(); }
  const Script& statements() const { return case_.statements; }
  const model::State& model() const { return model_; }

  // Whether the dialect has all the constructs of the statement.
  bool has_features_of(const Statement& statement) const;
  // Ill too without those features, or a function. Types that are merely unknown do not count.
  Formed form_of(const Statement& statement) const;

  struct Trial {
    Forecast forecast;
    std::size_t rows;
    model::State after;
  };
  Trial try_out(const Statement& statement) const;
  // Of an expression without variables, with none of the checks before a statement runs.
  Forecast forecast_for(const Expr& constant) const;

  // Each of these leaves out a step whose constructs the dialect lacks.
  void set_up(Statement statement);
  void add(Statement statement);  // the interpreter does not follow it
  void add(Statement statement, Trial trial);

  // For what lies outside the dialect on purpose.
  void set_up_as_it_is(Statement statement) { case_.setup.push_back(std::move(statement)); }
  void add_as_it_is(Statement statement) { case_.statements.push_back(std::move(statement)); }

  void mark_engines_own() { case_.is_engines_own = true; }
  void mark_wild() { case_.wild = true; }
  void mark_provoking() { case_.provokes_error = true; }

  // None without a statement under test, or if the set-up could not be had.
  std::optional<Case> finish() &&;

 private:
  model::State model_;
  Case case_;
  bool lacks_set_up_ = false;
};

}  // namespace dinkel::generators
