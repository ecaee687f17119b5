#include "generators/generator.h"

#include "generators/query.h"
#include "generators/setup.h"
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

class StateAwareGenerator : public campaign::CaseSource {
 public:
  StateAwareGenerator(Dialect dialect, Profile profile)
      : dialect_(std::move(dialect)),
        newer_dialect_(opted_in(dialect_)),
        profile_(std::move(profile)) {}

  Case generate(std::uint64_t seed) const override {
    Profile profile = profile_;
    Chooser choose(seed, dialect_, profile);
    if (profile.varies) vary(profile, choose);
    Draft setup{{}, dialect_, profile, choose};
    Case result{seed, generate_setup(setup)};

    GraphSchema schema = std::move(setup.schema);
    const bool wild = choose.percent(profile.wild_percent);
    for (int left = choose.between(1, profile.max_statements); left > 0; --left) {
      const bool newer =
          !dialect_.opt_in.option.empty() && choose.chance(&Weights::opt_in_language);
      Draft draft{
          {.schema = std::move(schema)}, newer ? newer_dialect_ : dialect_, profile, choose};
      if (wild && left == 1) draft.expressions_until_fault = choose.below(kExpressionsBeforeFault);
      Statement statement{generate_query(draft, {}), std::move(draft.parameters)};
      if (newer) statement.options.push_back(dialect_.opt_in.option);
      if (!dialect_.execution_options.empty() && choose.chance(&Weights::execution_option)) {
        statement.options.push_back(choose.one_of(dialect_.execution_options));
      }
      result.statements.push_back(std::move(statement));
      result.wild = draft.has_fault;
      schema = std::move(draft.schema);
    }
    return result;
  }

 private:
  Dialect dialect_;
  Dialect newer_dialect_;
  Profile profile_;
};

}  // namespace

std::unique_ptr<campaign::CaseSource> make_generator(Dialect dialect, const Options& options) {
  return std::make_unique<StateAwareGenerator>(std::move(dialect), profile_for(options));
}

}  // namespace dinkel::generators
