// What Dinkel spends on a statement. The argument is Lmax: the usual size, and ten times that.
// Compare the clauses a second within one run.

#include <benchmark/benchmark.h>

#include "cypher/analysis.h"
#include "cypher/metrics.h"
#include "cypher/parser.h"
#include "cypher/printer.h"
#include "generators/generator.h"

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
  std::unique_ptr<campaign::CaseSource> source;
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
BENCHMARK(printing)->Arg(30)->Arg(300);
BENCHMARK(parsing)->Arg(30)->Arg(300);
BENCHMARK(analysing)->Arg(30)->Arg(300);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace
}  // namespace dinkel
