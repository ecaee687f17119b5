// What `dinkel run` spends on a long script, with the reference interpreter as the engine. The
// argument is the number of statements. Compare the statements a second within one run.

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "cypher/parser.h"
#include "engine/registry.h"
#include "execution/player.h"
#include "oracles/oracles.h"

namespace dinkel {
namespace {

// The statement is repeated with its number in place of `{0}`.
void judging_a_script(benchmark::State& state, const char* statement) {
  cypher::Script script{
      cypher::parse_statement("CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE")};
  for (std::int64_t i = 0; i < state.range(0); ++i)
    script.push_back(cypher::parse_statement(fmt::format(fmt::runtime(statement), i)));
  const engine::Driver& driver = engine::driver_named("model");
  const auto engine = driver.open({});
  const execution::Oracles all = oracles::make_oracles({}, driver, engine->version());
  for ([[maybe_unused]] auto iteration : state) {
    if (execution::play(script, *engine, all).failure) state.SkipWithError("a false alarm");
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

// Here the argument is the number of nodes and relationships.
void judging_a_history(benchmark::State& state) {
  cypher::Script script{cypher::parse_statement(fmt::format(
      "UNWIND range(1, {}) AS i CREATE (:A {{k: i}})-[:T]->(:B {{k: i}})", state.range(0) / 3))};
  for (const char* step :
       {":begin", "MATCH (n:A) WHERE n.k % 2 = 0 DETACH DELETE n", ":rollback",
        "MATCH (n:B) SET n.v = n.k", ":reopen", "MATCH ()-[r]->() RETURN count(r)"})
    script.push_back(cypher::parse_statement(step));
  const engine::Driver& driver = engine::driver_named("model");
  const auto engine = driver.open({});
  const execution::Oracles model = oracles::make_oracles({.oracles = {"model"}}, driver, "1");
  for ([[maybe_unused]] auto iteration : state) {
    if (!execution::play(script, *engine, model).determined) state.SkipWithError("not judged");
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): how benchmarks register
BENCHMARK_CAPTURE(judging_a_script, writes, "CREATE (:A {{k: {0}}})-[:T]->(:B)")
    ->Arg(1'000)
    ->Arg(10'000);
BENCHMARK_CAPTURE(judging_a_script, errors, "CREATE (:A {{k: {0} / ({0} % 2)}})")
    ->Arg(1'000)
    ->Arg(10'000);
BENCHMARK_CAPTURE(judging_a_script, unknowns, "CREATE (:A {{k: {0}, r: rand()}})")
    ->Arg(1'000)
    ->Arg(10'000);
BENCHMARK(judging_a_history)->Arg(10'000)->Arg(100'000);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace
}  // namespace dinkel
