#pragma once

#include <vector>

#include "support/files.h"

namespace dinkel {

// The regular files at any depth, by name, without hidden files and folders. Throws InputError.
std::vector<fs::path> files_below(const fs::path& folder);

}  // namespace dinkel
