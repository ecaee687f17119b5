#pragma once

#include <string>
#include <vector>

#include "engine/age/package.h"
#include "support/files.h"

namespace dinkel::engine::age {

struct PrivateServer {
  fs::path initdb;
  std::vector<std::string> postgres;  // the words that run it: a loader may come first, and it last
};

// Lays out in the new folder `prefix` a PostgreSQL that holds this one build of AGE. Builds thus
// never meet in the cache, and when we are root the result does not refer to the cache, which the
// server's user may be unable to reach.
PrivateServer make_private_prefix(const fs::path& prefix, const Extension& extension);

// Conda writes the prefix into its programs and pads with zeros; this writes another. Throws
// RunError if that does not fit.
std::string with_prefix_replaced(std::string program, const std::string& from,
                                 const std::string& to);

}  // namespace dinkel::engine::age
