#include <gtest/gtest.h>

#include "cypher/printer.h"
#include "engine/model/driver.h"
#include "engine/neo4j/driver.h"
#include "generators/generator.h"
#include "model/agreement.h"
#include "reduce/reducer.h"
#include "support/text.h"

namespace dinkel::model {
namespace {

int number_from_environment(const char* name, const char* usual) {
  return std::stoi(environment_variable(name).value_or(usual));
}

class Comparer {
 public:
  // kUndecided unless every step is determined and the engine runs it without an error.
  Agreement compare(const cypher::Script& script) {
    State state = empty_;
    std::vector<Result> expected;
    for (const cypher::Statement& statement : script) {
      expected.push_back(state.execute(statement));
      if (!expected.back().determined() || !state.graph().doubts.empty())
        return {Agreement::kUndecided};
    }
    engine_->reset();
    for (std::size_t i = 0; i < script.size(); ++i) {
      const engine::Outcome outcome = engine_->execute(script[i], std::chrono::seconds(60));
      if (outcome.status != engine::Outcome::Status::kOk) return {Agreement::kUndecided};
      Agreement rows = compare_rows(expected[i], outcome.result);
      if (rows.answer == Agreement::kSame) continue;
      rows.reason += "\nNeo4j returned";
      for (const cypher::List& row : outcome.result.rows)
        rows.reason += " " + cypher::print_value(row);
      return rows;
    }
    return compare_graphs(state.graph(), engine_->dump());
  }

  // Neo4j's, without what the model leaves out.
  const cypher::Dialect dialect = engine::model::driver().dialect("");

 private:
  State empty_{dialect};
  std::unique_ptr<engine::Engine> engine_ = engine::neo4j::driver().open({"neo4j", "2026.08.1"});
};

TEST(Model, AgreesWithNeo4jOnDeterminedCases) {
  const int wanted = number_from_environment("DINKEL_CASES", "20000");
  const int first_seed = number_from_environment("DINKEL_SEED", "1");
  const std::chrono::seconds budget(number_from_environment("DINKEL_REDUCE_SECONDS", "120"));
  Comparer comparer;
  // Short cases, since Neo4j plans slowly.
  const auto generator =
      generators::make_generator(comparer.dialect, {.continue_probability = 0.7});
  const auto differs = [&](const cypher::Script& script) {
    return comparer.compare(script).answer == Agreement::kDifferent;
  };
  int compared = 0;
  for (int seed = first_seed; compared < wanted; ++seed) {
    ASSERT_LT(seed - first_seed, 10 * wanted + 100) << "too few cases can be compared";
    cypher::Script script = generator->generate(seed).steps();
    const Agreement agreement = comparer.compare(script);
    if (agreement.answer == Agreement::kUndecided) continue;
    if (agreement.answer == Agreement::kDifferent) {
      script = reduce::reduce(script, comparer.dialect, differs, {.budget = budget}).script;
      ADD_FAILURE() << "seed " << seed << "\n"
                    << join(cypher::print(script), ";\n") << "\n"
                    << comparer.compare(script).reason;
    }
    if (++compared % 50 == 0) std::printf("%d compared, up to seed %d\n", compared, seed);
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace dinkel::model
