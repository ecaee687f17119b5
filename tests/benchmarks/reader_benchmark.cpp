// Each form at two sizes. A linear reader has the same bytes_per_second at both.

#include <benchmark/benchmark.h>

#include "import/script_reader.h"

namespace dinkel::import {
namespace {

void read_form(benchmark::State& state, const char* heading, const char* part) {
  std::string text = heading;
  for (std::int64_t i = 0; i < state.range(); ++i) text += part;
  while (state.KeepRunning()) benchmark::DoNotOptimize(read_script(text, "form"));
  state.SetBytesProcessed(state.iterations() * std::ssize(text));
}

void two_sizes(benchmark::internal::Benchmark* form) {
  form->Arg(2'000)->Arg(20'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(read_form, plain, "", "CREATE (:A {k: 1});\n")->Apply(two_sizes);
BENCHMARK_CAPTURE(read_form, inline_code, "", "Run `RETURN 1` now.\n")->Apply(two_sizes);
BENCHMARK_CAPTURE(read_form, redis, "", "GRAPH.QUERY g 'RETURN 1' <- here\n")->Apply(two_sizes);
BENCHMARK_CAPTURE(read_form, sql, "", "SELECT count(*) FROM cypher('g', $$RETURN 1$$) t(a int);\n")
    ->Apply(two_sizes);
BENCHMARK_CAPTURE(read_form, python, "import x\n", "q = 'RETURN $k'\ng.query(q, {'k': 1})\n")
    ->Apply(two_sizes);
BENCHMARK_CAPTURE(read_form, test, "", "-CASE a\n-STATEMENT RETURN 1\n---- 1\n1\n")
    ->Apply(two_sizes);
BENCHMARK_CAPTURE(read_form, feature, "Feature: a\n",
                  "Scenario: a\nWhen executing query:\n\"\"\"\nRETURN 1\n\"\"\"\n")
    ->Apply(two_sizes);

}  // namespace
}  // namespace dinkel::import
