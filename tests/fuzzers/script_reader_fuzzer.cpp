#include <cstdint>

#include "cypher/printer.h"
#include "import/safety.h"
#include "import/script_reader.h"
#include "support/error.h"
#include "tests/fuzzers/require.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace dinkel::import;
  using dinkel::fuzzers::require;
  const Purpose purpose = size % 4 == 0 ? Purpose::kHarvest : Purpose::kReplay;
  ReadScript read;
  try {
    read = read_script({reinterpret_cast<const char*>(data), size}, "input", purpose);
  } catch (const dinkel::InputError&) {
    return 0;
  }
  std::string clean;
  for (const dinkel::cypher::Statement& step : read.script) {
    require(!objection_to(step), "each step is safe", written(step));
    clean += print(step) + ";\n";
  }
  if (purpose == Purpose::kHarvest || !read.syntax_errors.empty()) return 0;
  require(read_script(clean, "clean").script == read.script, "the clean script reads back", clean);
  return 0;
}
