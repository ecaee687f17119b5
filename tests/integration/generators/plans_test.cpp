// Asks real planners what they make of the sweeps, and prints the operators that never occur.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <set>
#include <utility>

#include "engine/registry.h"
#include "generators/generator.h"
#include "generators/sweeps/sweeps.h"
#include "support/files.h"
#include "support/text.h"

namespace dinkel::generators {
namespace {

// Every outline has had a turn by then.
constexpr int kSeeds = 600;

// operators/ENGINE.txt has a line for each operator of the engine. One that no sweep is expected
// to have starts with "- ".
std::map<std::string, bool> is_expected_by_operator(const std::string& engine) {
  std::map<std::string, bool> operators;
  const fs::path folder = fs::path(DINKEL_SOURCE_DIR) / "tests/integration/generators/operators";
  for (const std::string& line : split_lines(read_file(folder / (engine + ".txt")))) {
    if (line.empty() || line.starts_with('#')) continue;
    const bool is_expected = !line.starts_with("- ");
    operators[line.substr(is_expected ? 0 : 2)] = is_expected;
  }
  return operators;
}

struct Operators {
  std::map<std::string, bool> known;
  std::set<std::string> anywhere;
  std::set<std::string> in_subquery;  // so they are reset and run again

  // A line starts with the operator's name. Details may follow it.
  std::string name_in(std::string_view line) const {
    for (const std::string_view mode : {"Parallel ", "Partial ", "Finalize "}) {
      if (line.starts_with(mode)) line.remove_prefix(mode.size());
    }
    std::string longest;
    for (const auto& [name, is_expected] : known) {
      const bool fits = line.starts_with(name) && (line.size() == name.size() ||
                                                   contains(" (@", line.substr(name.size(), 1)));
      if (fits && name.size() > longest.size()) longest = name;
    }
    return longest.empty() ? std::string(line) : longest;
  }

  void add(const std::string& plan, bool is_subquery) {
    for (const std::string& line : split_lines(plan)) {
      const std::string name = name_in(trim(line));
      anywhere.insert(name);
      if (is_subquery) in_subquery.insert(name);
    }
  }
};

Operators operators_of_sweeps(const engine::EngineSpec& spec) {
  const engine::Driver& driver = engine::driver_named(spec.name);
  const auto server = driver.open(spec);
  const auto source = make_generator(driver.dialect(server->version()), {});
  Operators seen{is_expected_by_operator(spec.name)};
  for (int seed = 1; seed <= kSeeds; ++seed) {
    if (!sweep_number(seed)) continue;
    const Case sweep = source->generate(seed);
    if (sweep.wild || sweep.provokes_error) continue;
    bool is_set_up = false;
    for (Statement step : sweep.statements) {
      if (step.query() == nullptr) continue;
      const std::vector<Clause>& clauses = step.query()->branches.front().clauses;
      if (clauses.size() == 1) continue;
      if (!std::exchange(is_set_up, true)) {
        server->reset();
        for (const Statement& set_up : sweep.setup)
          server->execute(set_up, driver.statement_deadline());
      }
      std::erase(step.options, "PROFILE");
      const bool is_subquery = clauses.size() > 2 && clauses[clauses.size() - 2].is<CallSubquery>();
      seen.add(server->explain(step).value_or(""), is_subquery);
    }
  }
  return seen;
}

class SweepPlans : public testing::TestWithParam<std::string> {};

TEST_P(SweepPlans, HaveTheExpectedOperators) {
  const engine::EngineSpec spec = engine::parse_engine_spec(GetParam());
  const Operators seen = operators_of_sweeps(spec);
  std::vector<std::string> never;
  for (const auto& [name, is_expected] : seen.known) {
    if (!seen.anywhere.contains(name)) never.push_back(name);
    if (!is_expected) continue;
    EXPECT_TRUE(seen.anywhere.contains(name)) << name;
    // The others plan a subquery with operators of its own, or have none.
    EXPECT_TRUE(spec.name != "falkordb" || seen.in_subquery.contains(name))
        << name << ", in a subquery";
  }
  for (const std::string& name : seen.anywhere)
    EXPECT_TRUE(seen.known.contains(name)) << "the list lacks " << name;
  fmt::print("{} of {} operators never occur: {}\n", never.size(), seen.known.size(),
             join(never, ", "));
}

INSTANTIATE_TEST_SUITE_P(, SweepPlans,
                         testing::Values("falkordb@4.16.3", "age", "ladybug", "neo4j"),
                         [](const auto& spec) { return split(spec.param, '@').front(); });

}  // namespace
}  // namespace dinkel::generators
