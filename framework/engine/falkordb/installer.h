#pragma once

#include <string>
#include <vector>

#include "support/files.h"

namespace dinkel::engine::falkordb {

inline constexpr const char* kDefaultRelease = "4.22.1";

// The folder holds bin/falkordb.so and a bin/redis-server that runs on this machine.
fs::path install_release(const std::string& version);

// The server for a module that comes without one.
fs::path default_redis();

std::vector<std::string> published_releases();

}  // namespace dinkel::engine::falkordb
