#include <cstdint>

#include "cypher/printer.h"
#include "import/script_reader.h"
#include "support/error.h"
#include "tests/fuzzers/require.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace dinkel::cypher;
  ReadScript read;
  try {
    read = read_script({reinterpret_cast<const char*>(data), size}, "input");
  } catch (const dinkel::InputError&) {
    return 0;
  }
  if (!read.syntax_errors.empty()) return 0;
  std::string clean;
  for (const std::string& line : print(read.script)) clean += line + ";\n";
  dinkel::fuzzers::require(read_script(clean, "clean").script == read.script,
                           "the clean script reads back", clean);
  return 0;
}
