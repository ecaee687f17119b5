// What Dinkel spends on a statement. The argument is Lmax: the usual size, and ten times that.
// Compare the clauses a second within one run.

#include <benchmark/benchmark.h>

#include "cypher/analysis.h"
#include "cypher/metrics.h"
#include "cypher/parser.h"
#include "cypher/printer.h"
#include "generators/generator.h"
#include "model/state.h"
#include "reduce/reducer.h"
#include "support/text.h"

namespace dinkel {
namespace {

constexpr int kCases = 16;

struct Sample {
  explicit Sample(std::int64_t max_clauses)
      : source(generators::make_generator(dialect, {"paper", 1.0, static_cast<int>(max_clauses)})) {
    for (int seed = 0; seed < kCases; ++seed) {
      scripts.push_back(source->generate(seed).statements);
      texts.push_back(cypher::print(scripts.back().front()));
      clauses += cypher::measure(scripts.back().front()).clauses;
    }
  }

  cypher::Dialect dialect = cypher::open_cypher_dialect();
  std::unique_ptr<cypher::CaseSource> source;
  std::vector<cypher::Script> scripts;
  std::vector<std::string> texts;
  std::int64_t clauses = 0;
};

template <class Work>
void measure_per_clause(benchmark::State& state, const Work& work) {
  const Sample sample(state.range(0));
  for ([[maybe_unused]] auto iteration : state) {
    for (int i = 0; i < kCases; ++i) benchmark::DoNotOptimize(work(sample, i));
  }
  state.SetItemsProcessed(state.iterations() * sample.clauses);
}

void generating(benchmark::State& state) {
  measure_per_clause(state, [](const Sample& sample, int i) { return sample.source->generate(i); });
}

void generating_with_model(benchmark::State& state) {
  const auto source = generators::make_generator(cypher::open_cypher_dialect(),
                                                 {"deep", 1.0, static_cast<int>(state.range(0))});
  measure_per_clause(state, [&](const Sample&, int i) { return source->generate(i); });
}

void interpreting(benchmark::State& state) {
  const model::State empty(cypher::open_cypher_dialect());
  measure_per_clause(state, [&](const Sample& sample, int i) {
    return model::State(empty).execute(sample.scripts[i].front());
  });
}

// The reducer's own work, with an engine that takes no time.
void reducing(benchmark::State& state) {
  const auto has_merge = [](const cypher::Script& script) {
    return contains(cypher::print(script.back()), "MERGE");
  };
  measure_per_clause(state, [&](const Sample& sample, int i) {
    return has_merge(sample.scripts[i]) &&
           reduce::reduce(sample.scripts[i], sample.dialect, has_merge).finished;
  });
}

void printing(benchmark::State& state) {
  measure_per_clause(state,
                     [](const Sample& sample, int i) { return cypher::print(sample.scripts[i]); });
}

void parsing(benchmark::State& state) {
  measure_per_clause(
      state, [](const Sample& sample, int i) { return cypher::parse_statement(sample.texts[i]); });
}

void analysing(benchmark::State& state) {
  measure_per_clause(state, [](const Sample& sample, int i) {
    return cypher::analyse(sample.scripts[i], sample.dialect);
  });
}

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): how benchmarks register
BENCHMARK(generating)->Arg(30)->Arg(300);
BENCHMARK(generating_with_model)->Arg(30);
BENCHMARK(interpreting)->Arg(30);
BENCHMARK(reducing)->Arg(30);
BENCHMARK(printing)->Arg(30)->Arg(300);
BENCHMARK(parsing)->Arg(30)->Arg(300);
BENCHMARK(analysing)->Arg(30)->Arg(300);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace
}  // namespace dinkel
