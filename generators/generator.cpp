#include "generators/generator.h"

#include <algorithm>
#include <functional>

#include "generators/clauses/mixing.h"
#include "generators/echo.h"
#include "generators/expressions/expression.h"
#include "generators/guide.h"
#include "generators/history/history.h"
#include "generators/mutation.h"
#include "generators/query.h"
#include "generators/setup.h"
#include "generators/sweeps/sweeps.h"
#include "generators/variety.h"

namespace dinkel::generators {
namespace {

// How far into a statement the fault of a wild case may lie.
constexpr int kExpressionsBeforeFault = 24;

Dialect opted_in(Dialect dialect) {
  dialect.features = dialect.features | dialect.opt_in.added;
  dialect.traits = dialect.traits - dialect.opt_in.lifted;
  return dialect;
}

class StateAwareGenerator : public cypher::CaseSource {
 public:
  StateAwareGenerator(Dialect dialect, Profile profile, std::vector<Script> corpus)
      : dialect_(std::move(dialect)),
        newer_dialect_(opted_in(dialect_)),
        profile_(std::move(profile)),
        empty_(empty_model(dialect_)),
        corpus_(std::move(corpus)) {
    std::erase_if(corpus_, [&](const Script& script) { return !can_be_mutated(script, dialect_); });
  }

  Case generate(std::uint64_t seed) const override {
    Profile profile = profile_;
    Chooser choose(seed, dialect_, profile);
    for (const int weight : extension_weights()) choose.weights.extended += weight;
    if (!corpus_.empty() && choose.chance(&Weights::mutated_case)) {
      const Script parent = choose.one_of(corpus_);
      const bool newer = std::ranges::count(parent.back().options, dialect_.opt_in.option) > 0;
      Draft draft{{}, newer ? newer_dialect_ : dialect_, profile, choose};
      if (std::optional<Case> mutant = mutate(parent, draft)) {
        mutant->seed = seed;
        return *std::move(mutant);
      }
    }
    const bool wild = choose.percent(profile.wild_percent);
    const bool guided = !wild && choose.percent(profile.guided_percent);
    if (guided) prepare_guidance(profile, choose);
    if (profile.varies) vary(profile, choose);

    Draft setup{{}, dialect_, profile, choose};
    Case result{seed, generate_setup(setup)};
    State state{.schema = std::move(setup.schema), .model = guided ? empty_ : nullptr};
    for (const Statement& step : result.setup) {
      state.model = after_statement(state.model, step, profile.licence).value_or(nullptr);
    }
    for (int left = choose.between(1, profile.max_statements); left > 0; --left) {
      if (wild && left == 1) state.expressions_until_fault = choose.below(kExpressionsBeforeFault);
      const Model before = state.model;
      Statement statement = next_statement(state, profile, choose);
      if (profile.shows_values && before) {
        if (auto echo = echo_of(statement, *before, choose))
          result.statements.push_back(*std::move(echo));
      }
      result.statements.push_back(std::move(statement));
    }
    result.wild = state.has_fault;
    return result;
  }

 private:
  Statement draw_statement(Draft& draft, bool newer) const {
    Statement statement{generate_query(draft, {}), std::move(draft.parameters)};
    if (newer) statement.options.push_back(dialect_.opt_in.option);
    if (!dialect_.execution_options.empty() && draft.chance(&Weights::execution_option)) {
      statement.options.push_back(draft.choose.one_of(dialect_.execution_options));
    }
    return statement;
  }

  // Leaves in `state` what outlasts a statement.
  Statement next_statement(State& state, const Profile& profile, Chooser& choose) const {
    const bool newer = !dialect_.opt_in.option.empty() && choose.chance(&Weights::opt_in_language);
    for (int left = kRedraws;; --left) {
      Draft draft{state, newer ? newer_dialect_ : dialect_, profile, choose};
      Statement statement = draw_statement(draft, newer);
      const std::optional<Model> after = after_statement(state.model, statement, profile.licence);
      // WHEN and NEXT are clauses too, but no production makes them.
      const Clause& first = statement.query()->branches.front().clauses.front();
      if ((!after || mixes_syntax(first, draft.dialect)) && left > 0) continue;
      state = {.schema = std::move(draft.schema),
               .model = after.value_or(nullptr),
               .has_fault = draft.has_fault};
      return statement;
    }
  }

  Dialect dialect_;
  Dialect newer_dialect_;
  Profile profile_;
  Model empty_;
  std::vector<Script> corpus_;
};

// Puts sweeps in place of some random cases, or of all.
class SweepingGenerator : public cypher::CaseSource {
 public:
  SweepingGenerator(Sweeps sweeps, Profile::Sweeps share,
                    std::unique_ptr<cypher::CaseSource> random)
      : sweeps_(std::move(sweeps)), share_(share), random_(std::move(random)) {}

  Case generate(std::uint64_t seed) const override {
    const std::optional<std::uint64_t> number =
        share_ == Profile::Sweeps::kOnly ? seed - 1 : sweep_number(seed);
    std::optional<Case> sweep = number ? sweeps_.generate(*number) : std::nullopt;
    if (!sweep) return random_->generate(seed);
    sweep->seed = seed;
    return *std::move(sweep);
  }

 private:
  Sweeps sweeps_;
  Profile::Sweeps share_;
  std::unique_ptr<cypher::CaseSource> random_;
};

// Puts histories in place of some other cases, or of all.
class HistoryGenerator : public cypher::CaseSource {
 public:
  HistoryGenerator(Dialect dialect, std::unique_ptr<cypher::CaseSource> others)
      : dialect_(std::move(dialect)), others_(std::move(others)) {}

  Case generate(std::uint64_t seed) const override {
    if (!others_) return generate_history(dialect_, seed, HistorySize::kAny);
    if (seed % kSeedsPerHistory != 0 || sweep_number(seed)) return others_->generate(seed);
    const bool quick = seed <= kSeedsOfAGate || seed % (kQuickPerLarge * kSeedsPerHistory) != 0;
    return generate_history(dialect_, seed, quick ? HistorySize::kQuick : HistorySize::kLarge);
  }

 private:
  // One history costs as much as dozens of other cases, and a large one as hundreds.
  static constexpr std::uint64_t kSeedsPerHistory = 60;
  static constexpr std::uint64_t kQuickPerLarge = 5;
  static constexpr std::uint64_t kSeedsOfAGate = 2100;

  Dialect dialect_;
  std::unique_ptr<cypher::CaseSource> others_;  // null: there are none
};

std::unique_ptr<cypher::CaseSource> make_statement_generator(Dialect dialect,
                                                             const Profile& profile,
                                                             const Options& options) {
  std::optional<Sweeps> sweeps;
  if (profile.sweeps != Profile::Sweeps::kNone) sweeps.emplace(dialect);
  std::erase_if(dialect.functions, std::mem_fn(&Function::swept_only));
  auto random = std::make_unique<StateAwareGenerator>(std::move(dialect), profile, options.corpus);
  if (!sweeps) return random;
  return std::make_unique<SweepingGenerator>(*std::move(sweeps), profile.sweeps, std::move(random));
}

}  // namespace

std::unique_ptr<cypher::CaseSource> make_generator(Dialect dialect, const Options& options) {
  const Profile profile = profile_for(options);
  if (profile.histories == Profile::Histories::kOnly)
    return std::make_unique<HistoryGenerator>(std::move(dialect), nullptr);
  auto others = make_statement_generator(dialect, profile, options);
  if (profile.histories == Profile::Histories::kNone || dialect.history.steps.empty())
    return others;
  return std::make_unique<HistoryGenerator>(std::move(dialect), std::move(others));
}

}  // namespace dinkel::generators
