#include "generators/guide.h"

#include <algorithm>

namespace dinkel::generators {
namespace {

constexpr std::size_t kMostLiveRows = 10;
constexpr model::Id kMostLiveEntities = 40;

// A clause that needs more steps than this would be slow on an engine too.
constexpr std::int64_t kStepsPerClause = 20'000;

enum class Fate { kFine, kEmpty, kRefused, kUnknown };

Model shared(model::State state) { return std::make_shared<const model::State>(std::move(state)); }

model::State with_parameters(const Draft& draft, const Model& start) {
  model::State state = *start;
  for (const Field& parameter : draft.parameters)
    state.set_parameter(parameter.key, parameter.value);
  return state;
}

bool is_determined(const model::State& state) {
  const model::Rows& rows = state.rows();
  if (!state.graph().doubts.empty() || !rows.doubts.empty()) return false;
  if (rows.returned) return model::Result{{}, rows, state.graph()}.determined();
  return std::ranges::all_of(rows.rows, [&](const model::Row& row) {
    return std::ranges::all_of(row.values(rows.columns), &model::Doubts::empty,
                               &model::Datum::deep_doubts);
  });
}

bool floods(const model::State& before, const model::State& after) {
  const std::size_t rows = after.rows().rows.size();
  const model::Id entities = after.graph().next_id();
  return (rows > kMostLiveRows && rows > before.rows().rows.size()) ||
         (entities > kMostLiveEntities && entities > before.graph().next_id() && rows > 1);
}

Fate run_on(model::State& state, const Draft& draft, const Clause& clause) {
  const Licence& licence = draft.profile.licence;
  const bool nested = draft.place.nesting > 0;
  const model::Verdict verdict = state.run(clause);
  if (verdict.status == model::Status::kUnsupported) {
    return licence.leaves_model ? Fate::kUnknown : Fate::kRefused;
  }
  // A body may read the variable of a comprehension around it, which no row holds.
  if (verdict.status == model::Status::kError && verdict.error == model::ErrorKind::kScope &&
      nested) {
    return Fate::kUnknown;
  }
  if (!verdict.ok() || floods(*draft.model, state) || !state.check_commit().ok() ||
      (!licence.undetermined && !is_determined(state))) {
    return Fate::kRefused;
  }
  const bool ends_rows = state.rows().rows.empty() && !draft.model->rows().rows.empty();
  return ends_rows ? Fate::kEmpty : Fate::kFine;
}

Expr* filter_of(Clause& clause) {
  if (auto* filter = clause.as<Filter>()) return &filter->predicate;
  auto* match = clause.as<Match>();
  // A hint counts on the predicate as it is.
  if (match != nullptr && match->where && match->hints.empty()) return &*match->where;
  auto* with = clause.as<With>();
  return with != nullptr && with->where ? &*with->where : nullptr;
}

Facts facts_of(const model::Datum& value, const model::Store& graph) {
  if (value.is_null()) return kAlive;
  return kNotNull | (value.is_entity() && !graph[value.id()].deleted ? kAlive : kNoFacts);
}

// Estimates give way to counts, and a variable has the facts that it has in every row.
void learn(Draft& draft) {
  const std::vector<model::Row>& rows = draft.model->rows().rows;
  const model::Store& graph = draft.model->graph();
  if (!is_determined(*draft.model)) return;
  draft.rows = draft.place.entry_rows * std::max(1.0, static_cast<double>(rows.size()));
  if (draft.place.nesting > 0 || rows.empty()) return;

  draft.schema.nodes = static_cast<double>(graph.nodes().size());
  draft.schema.relationships = static_cast<double>(graph.relationships().size());
  draft.schema.degree = 0;
  for (const model::Id node : graph.nodes()) {
    draft.schema.degree =
        std::max(draft.schema.degree, static_cast<double>(graph[node].incident.size()));
  }
  std::vector<Binding> variables = draft.context.variables();
  for (Binding& variable : variables) {
    if (!variable.type.is_entity()) continue;
    Facts common = kAllFacts;
    for (const model::Row& row : rows) {
      const model::Datum* value = row.find(variable.name);
      common &= value == nullptr ? kNoFacts : facts_of(*value, graph);
    }
    variable.facts |= common;
  }
  draft.context.keep_only(std::move(variables));
}

Model with_one_row(const Draft& draft, const model::Row& row) {
  model::State state = *draft.model;
  state.set_rows(model::Rows::single(row));
  return shared(std::move(state));
}

}  // namespace

void prepare_guidance(Profile& profile, Chooser& choose) {
  profile.licence = {choose.chance(&Weights::ends_rows), choose.chance(&Weights::undetermined),
                     choose.chance(&Weights::leaves_model)};
  choose.weights.shift_towards_values();
  // The model would refuse them anyway, but only once a key has such a type for good.
  if (!profile.licence.leaves_model) choose.weights.temporal_or_spatial_type = 0;
}

Model empty_model(const Dialect& dialect) {
  return shared(model::State(dialect, {.budget = kStepsPerClause}));
}

std::optional<Model> after_statement(const Model& before, const Statement& statement,
                                     const Licence& licence) {
  if (!before) return Model();
  model::State state = *before;
  const model::Result result = state.execute(statement);
  if (result.verdict.status == model::Status::kError) return std::nullopt;
  if (!result.verdict.ok()) return licence.leaves_model ? std::optional(Model()) : std::nullopt;
  if (!licence.undetermined && !is_determined(state)) return std::nullopt;
  state.begin();
  return shared(std::move(state));
}

bool follow(Draft& draft, Clause& clause) {
  if (!draft.model) return true;
  model::State state = with_parameters(draft, draft.model);
  Fate fate = run_on(state, draft, clause);
  const bool may_end_rows = draft.place.nesting > 0 ? draft.chance(&Weights::empty_body)
                                                    : draft.profile.licence.ends_rows;
  if (fate == Fate::kEmpty && !may_end_rows) {
    Expr* filter = filter_of(clause);
    if (filter == nullptr || !draft.has(Feature::kLogic)) return false;
    *filter = Unary{UnaryOp::kNot, *filter};
    state = with_parameters(draft, draft.model);
    fate = run_on(state, draft, clause);
    if (fate == Fate::kEmpty) return false;
  }
  if (fate == Fate::kRefused) return false;
  draft.model = fate == Fate::kUnknown ? nullptr : shared(std::move(state));
  if (draft.model) learn(draft);
  return true;
}

Model after_clause(const Draft& draft, const Clause& clause) {
  if (!draft.model) return nullptr;
  model::State state = with_parameters(draft, draft.model);
  return state.run(clause).ok() ? shared(std::move(state)) : nullptr;
}

void enter_body(Draft& draft) {
  const bool has_rows = draft.model && !draft.model->rows().rows.empty();
  draft.model =
      has_rows ? with_one_row(draft, draft.choose.one_of(draft.model->rows().rows)) : nullptr;
}

void enter_loop(Draft& draft, const Expr& list, const std::string& variable) {
  draft.model = after_clause(draft, Unwind{list, variable});
  enter_body(draft);
}

Model with_rows_of(const Model& start, const Model& latest) {
  if (!start || !latest) return nullptr;
  model::State state = *latest;
  state.set_rows(start->rows());
  return shared(std::move(state));
}

Model after_stage(const Draft& draft, const Model& start, const Query& stage) {
  if (!start) return nullptr;
  model::State state = with_parameters(draft, start);
  if (!state.run(Braces{stage}).ok()) return nullptr;
  model::Rows rows = state.rows();
  rows.returned = false;
  rows.forget_order();
  state.set_rows(std::move(rows));
  return shared(std::move(state));
}

}  // namespace dinkel::generators
