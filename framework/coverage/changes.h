#pragma once

#include <vector>

#include "coverage/library.h"

namespace dinkel::coverage {

// The functions of `library`, which was read from `build`, whose machine code the reference lacks.
// A function that has only moved or been renamed is not among them, nor are its callers. Throws
// RunError if the reference is stripped.
std::vector<std::size_t> changed_functions(const Library& library, const fs::path& build,
                                           const fs::path& reference);

}  // namespace dinkel::coverage
