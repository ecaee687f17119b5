#pragma once

#include <string>
#include <vector>

#include "support/files.h"

namespace dinkel::engine::falkordb {

// The folder holds bin/falkordb.so and a bin/redis-server that runs on this machine.
fs::path install_release(const std::string& version);

std::vector<std::string> published_releases();

}  // namespace dinkel::engine::falkordb
