#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/files.h"

namespace dinkel::coverage {

struct Function {
  std::string symbol;
  std::uint64_t address = 0;
  std::uint64_t offset = 0;  // in the file
  char first_byte = 0;
};

// The functions of an engine's native library, by address.
struct Library {
  std::uint64_t file_size = 0;
  std::vector<Function> functions;
};

// Leaves out the symbols in which the RE2 `bundled` is found. Throws RunError if the library is
// stripped or for another processor.
Library read_library(const fs::path& path, const std::string& bundled);

// The compiler moves a function's unlikely paths to a symbol of their own, NAME.cold. This gives
// NAME for such a symbol, and any other as it is.
std::string_view without_cold_suffix(std::string_view symbol);

}  // namespace dinkel::coverage
