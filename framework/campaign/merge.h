#pragma once

#include <vector>

#include "campaign/summary.h"

namespace dinkel::campaign {

// Joins campaign folders, and what `out` holds already, into `out`. A run that is given twice
// counts once, and the order does not matter. Throws InputError.
Summary merge(std::vector<fs::path> folders, const fs::path& out);

}  // namespace dinkel::campaign
