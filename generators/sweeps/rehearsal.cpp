#include "generators/sweeps/rehearsal.h"

#include "cypher/constructs.h"
#include "cypher/metrics.h"

namespace dinkel::generators {
namespace {

// A statement that needs more steps than this would be slow on an engine too.
constexpr std::int64_t kStepsPerStatement = 40'000;

Forecast forecast_of(const model::Verdict& verdict, bool is_determined) {
  if (verdict.status == model::Status::kError) return Forecast::kFails;
  if (!verdict.ok()) return Forecast::kUnknown;
  return is_determined ? Forecast::kDetermined : Forecast::kOpen;
}

}  // namespace

Rehearsal::Rehearsal(const Dialect& dialect) : model_(dialect, {.budget = kStepsPerStatement}) {}

bool Rehearsal::has_features_of(const Statement& statement) const {
  return dialect().features.has_all(features_of(statement));
}

Formed Rehearsal::form_of(const Statement& statement) const {
  if (!has_features_of(statement)) return Formed::kIll;
  Analyser analyser(dialect());
  for (const Statement& step : case_.setup) {
    if (step.query() == nullptr) analyser.next(step);
  }
  const Analysis analysis = analyser.next(statement);
  if (analysis.overall() == Formed::kIll) return Formed::kIll;
  if (analysis.syntax == Formed::kWell && analysis.scope == Formed::kWell) return Formed::kWell;
  const Query* query = statement.query();
  return query != nullptr && calls_unlisted_function(*query, dialect()) ? Formed::kIll
                                                                        : Formed::kUnknown;
}

Rehearsal::Trial Rehearsal::try_out(const Statement& statement) const {
  model::State after = model_;
  const model::Result result = after.execute(statement);
  return {forecast_of(result.verdict, result.determined() && after.graph().doubts.empty()),
          result.rows.rows.size(), std::move(after)};
}

Forecast Rehearsal::forecast_for(const Expr& constant) const {
  const model::Evaluation result = model_.evaluate(constant, {});
  return forecast_of(result.verdict, result.value.deep_doubts().empty());
}

void Rehearsal::set_up(Statement statement) {
  lacks_set_up_ = lacks_set_up_ || !has_features_of(statement);
  model_.execute(statement);
  case_.setup.push_back(std::move(statement));
}

void Rehearsal::add(Statement statement) {
  if (has_features_of(statement)) add_as_it_is(std::move(statement));
}

void Rehearsal::add(Statement statement, Trial trial) {
  model_ = std::move(trial.after);
  add(std::move(statement));
}

std::optional<Case> Rehearsal::finish() && {
  if (lacks_set_up_ || case_.statements.empty()) return std::nullopt;
  return std::move(case_);
}

}  // namespace dinkel::generators
