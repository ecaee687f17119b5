#pragma once

#include <string>

#include "engine/age/package.h"
#include "support/files.h"

namespace dinkel::engine::age {

// Lays out in the new folder `prefix` a PostgreSQL that holds this one build of AGE, and its C
// library as prefix/glibc. Builds thus never meet in the cache, and when we are root the result
// does not refer to the cache, which the server's user may be unable to reach.
void make_private_prefix(const fs::path& prefix, const Extension& extension);

// Conda writes the prefix into its programs and pads with zeros; this writes another. Throws
// RunError if that does not fit.
std::string with_prefix_replaced(std::string program, const std::string& from,
                                 const std::string& to);

}  // namespace dinkel::engine::age
