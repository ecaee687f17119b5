// The reducer on generated cases, with failures that depend on arbitrary constructs.

#include <gtest/gtest.h>

#include <algorithm>

#include "cypher/analysis.h"
#include "cypher/edit/repair.h"
#include "cypher/edit/terms.h"
#include "cypher/metrics.h"
#include "cypher/parser.h"
#include "cypher/printer.h"
#include "generators/generator.h"
#include "reduce/reducer.h"
#include "support/text.h"

namespace dinkel::reduce {
namespace {

using namespace cypher;
using namespace cypher::edit;

constexpr std::uint64_t kSeeds = 25;

Dialect full_dialect() {
  Dialect dialect = open_cypher_dialect();
  dialect.features = FeatureSet::all();
  return dialect;
}

// Two of the constructs that the statement uses.
FeatureSet trigger_of(const Statement& statement, std::uint64_t seed) {
  const std::vector<Feature> used = features_of(statement).members();
  const std::uint64_t hash = stable_hash(std::to_string(seed));
  return {used[hash % used.size()], used[hash / used.size() % used.size()]};
}

bool is_ill(const Script& script, const Dialect& dialect) {
  return std::ranges::any_of(analyse(script, dialect),
                             [](const Analysis& step) { return step.overall() == Formed::kIll; });
}

// The statement without its nth clause, if it has that many.
std::optional<Statement> without_clause(Statement statement, std::size_t n) {
  bool erased = false;
  walk(*statement.query(), Visitor{.clauses = [&](std::vector<Clause>& list) {
    if (erased) return false;
    erased = n < list.size();
    if (erased) splice(list, n, 1);
    n -= erased ? 0 : list.size();
    return !erased;
  }});
  // A parameter goes with its last use.
  if (Statement tidied = statement; tidy(tidied)) statement.parameters = tidied.parameters;
  return erased ? std::optional(statement) : std::nullopt;
}

TEST(GeneratedCases, ReduceToAMinimumThroughWellFormedCandidates) {
  const Dialect dialect = full_dialect();
  const auto generator = generators::make_generator(dialect, {.profile = "paper"});
  for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
    const Script script = generator->generate(seed).steps();
    SCOPED_TRACE("seed " + std::to_string(seed));
    const bool wild = is_ill(script, dialect);
    const FeatureSet trigger = trigger_of(script.back(), seed);
    const auto fails = [&](const Script& s) { return features_of(s.back()).has_all(trigger); };
    const Reduction reduction = reduce(script, dialect, [&](const Script& candidate) {
      const std::string text = print(candidate.back());
      EXPECT_EQ(print(parse_statement(text)), text);
      EXPECT_TRUE(wild || !is_ill(candidate, dialect)) << text;
      return fails(candidate);
    });
    const Script& result = reduction.script;
    ASSERT_EQ(result.size(), 1);
    EXPECT_TRUE(reduction.finished && fails(result));
    EXPECT_LT(print(result.back()).size(), 120) << print(result.back());
    for (std::size_t n = 0; const auto cut = without_clause(result.back(), n); ++n) {
      EXPECT_TRUE(is_ill({*cut}, dialect) || !fails({*cut})) << print(result.back());
    }
  }
}

}  // namespace
}  // namespace dinkel::reduce
