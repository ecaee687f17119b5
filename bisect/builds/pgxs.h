#pragma once

#include <string>
#include <vector>

#include "bisect/builds/build_system.h"

// Extensions of PostgreSQL, whose makefiles include the server's.
namespace dinkel::bisect {

bool uses_pgxs(const fs::path& checkout);

// Major versions of PostgreSQL: those that the checkout's CI and container files name, and then
// the others. None if it is no extension, or if the user has named a server.
std::vector<std::string> pgxs_hosts(const BuildRequest& request);

// For make's command line. Installs the host if need be. Throws RunError.
std::vector<std::string> pgxs_variables(const BuildRequest& request);

}  // namespace dinkel::bisect
