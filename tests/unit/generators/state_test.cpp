#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cypher/metrics.h"
#include "cypher/printer.h"
#include "generators/generator.h"
#include "generators/query_context.h"
#include "generators/random.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::generators {
namespace {

Metrics total_over_seeds(const Options& options, const Dialect& dialect = open_cypher_dialect()) {
  const auto source = make_generator(dialect, options);
  Metrics total;
  for (int seed = 1; seed <= 100; ++seed) {
    const Metrics metrics = measure(source->generate(seed).statements.at(0));
    total.clauses += metrics.clauses;
    total.context_dependencies += metrics.context_dependencies;
    total.schema_dependencies += metrics.schema_dependencies;
  }
  return total;
}

TEST(Random, FollowsSplitMix64OnEveryPlatform) {
  Random random(1);
  const std::vector<int> drawn{random.below(1000), random.below(1000), random.below(1000)};
  EXPECT_THAT(drawn, testing::ElementsAre(158, 846, 752));
}

TEST(QueryContext, DeletionSparesOnlyWhatCannotBeTheSameEntity) {
  QueryContext context;
  context.declare({"deleted", kNode, kAllFacts, true, 1});
  context.declare({"created_apart", kNode, kAllFacts, true, 2});
  context.declare({"matched", kNode, kAllFacts, true, 0});
  context.declare({"edge", kRelationship, kAllFacts, true, 3});
  context.note_deletion(Binding(*context.find("deleted")));

  const auto alive = [&](const char* name) { return (context.find(name)->facts & kAlive) != 0; };
  EXPECT_FALSE(alive("deleted"));
  EXPECT_TRUE(alive("created_apart"));
  EXPECT_FALSE(alive("matched"));
  EXPECT_FALSE(alive("edge"));
}

TEST(QueryContext, RemembersWhatWentOutOfScope) {
  QueryContext context;
  context.declare({"a", kInteger});
  context.declare({"b", kString});
  context.keep_only({*context.find("b")});
  EXPECT_EQ(context.find("a"), nullptr);
  EXPECT_THAT(context.dropped(), testing::ElementsAre("a"));
}

TEST(Ablations, EachRemovesItsOwnKindOfDependency) {
  const Metrics full = total_over_seeds({"paper"});
  const Metrics no_context = total_over_seeds({"no-context"});
  const Metrics no_schema = total_over_seeds({"no-schema"});
  const Metrics stateless = total_over_seeds({"stateless"});
  // An accumulator is still read by its step, and `{k: 1}.k` names its key twice.
  EXPECT_LT(no_context.context_dependencies, full.context_dependencies / 20);
  EXPECT_GT(no_context.schema_dependencies, full.schema_dependencies / 2);
  EXPECT_LT(no_schema.schema_dependencies, full.schema_dependencies / 20);
  EXPECT_GT(no_schema.context_dependencies, full.context_dependencies / 2);
  EXPECT_LT(stateless.dependencies(), full.dependencies() / 20);
}

TEST(Options, PAndLmaxSetTheLength) {
  const int short_by_p = total_over_seeds({"paper", 0.0}).clauses;
  const int short_by_lmax = total_over_seeds({"paper", 1.0, 5}).clauses;
  const int longest = total_over_seeds({"paper", 1.0, 60}).clauses;
  EXPECT_LT(short_by_p, 400);
  EXPECT_THAT(short_by_lmax, testing::AllOf(testing::Ge(500), testing::Le(1000)));
  EXPECT_GE(longest, 6000);
}

TEST(Options, BadOnesAreRefusedWithTheCause) {
  const auto refusal = [](const Options& options, const char* cause) {
    EXPECT_THAT([&] { make_generator(open_cypher_dialect(), options); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
  };
  refusal({"papr"}, "did you mean 'paper'");
  refusal({"paper", 1.5}, "P must be from 0 to 1");
  refusal({"paper", {}, 0}, "Lmax must be from 1");
}

TEST(Generator, DeletesAVariableTwiceAsInFigure3) {
  const auto source = make_generator(open_cypher_dialect(), {"paper"});
  int cases = 0;
  for (int seed = 1; seed <= 200; ++seed) {
    std::vector<std::string> deleted;
    const Case generated = source->generate(seed);
    for (const Clause& clause : generated.statements[0].query()->branches[0].clauses) {
      if (const auto* deletion = clause.as<Delete>())
        deleted.push_back(print(deletion->targets[0]));
    }
    std::ranges::sort(deleted);
    cases += std::ranges::adjacent_find(deleted) != deleted.end() ? 1 : 0;
  }
  EXPECT_GT(cases, 0);
}

// Users switch features off in dinkel.yaml, one by one.
TEST(Generator, LeavesOutAnyOneFeatureThatIsSwitchedOff) {
  for (const Feature off : open_cypher_dialect().features.members()) {
    if (off == Feature::kReturn) continue;
    Dialect dialect = open_cypher_dialect();
    dialect.features.set(off, false);
    const auto source = make_generator(dialect, {"paper"});
    for (int seed = 1; seed <= 25; ++seed) {
      for (const Statement& step : source->generate(seed).steps()) {
        if (!features_of(step).has(off)) continue;
        ADD_FAILURE() << name_of(off) << " in " << abbreviate(print(step), 100);
        seed = 25;
      }
    }
  }
}

}  // namespace
}  // namespace dinkel::generators
