#pragma once

#include <string>
#include <vector>

#include "support/files.h"

// AGE comes from Debian's packages.
namespace dinkel::engine::age {

inline constexpr const char* kDefaultVersion = "1.8.0";

// What a cluster needs to load one build of AGE.
struct Extension {
  fs::path module;         // age.so
  fs::path scripts;        // the folder of age.control and age--*.sql
  fs::path glibc;          // a newer C library to run on; empty: the system's
  std::string postgresql;  // the major version that it was built for
};

// If Debian has moved on from the default version, asking for that installs its successor.
fs::path install_release(const std::string& version);
Extension installed_extension(const fs::path& release);

std::vector<std::string> packaged_versions();

// age.control or age--*.sql
bool is_extension_script(const fs::path& file);

}  // namespace dinkel::engine::age
