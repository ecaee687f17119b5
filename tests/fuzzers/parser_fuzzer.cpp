#include <cstdint>

#include "cypher/analysis.h"
#include "cypher/metrics.h"
#include "cypher/parser.h"
#include "cypher/printer.h"
#include "tests/fuzzers/require.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace dinkel::cypher;
  const Statement statement = parse_step({reinterpret_cast<const char*>(data), size});
  const auto* verbatim = std::get_if<Verbatim>(&statement.body);
  if (verbatim != nullptr && verbatim->kind == Verbatim::Kind::kUnparsed) return 0;
  dinkel::fuzzers::require(parse_or_keep(written(statement)) == statement,
                           "what is stored parses back", written(statement));
  const std::string text = print(statement);
  dinkel::fuzzers::require(parse_or_keep(text) == statement, "what is printed parses back", text);
  measure(statement);
  features_of(statement);
  static const Dialect dialect = [] {
    Dialect widest = open_cypher_dialect();
    widest.features = FeatureSet::all();
    return widest;
  }();
  analyse({statement}, dialect);
  if (const Query* query = statement.query()) result_columns(*query);
  return 0;
}
