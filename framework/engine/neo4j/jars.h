#pragma once

#include <string>
#include <vector>

#include "support/files.h"

// Neo4j as a folder of jars: from Maven's repository, or from a build.
namespace dinkel::engine::neo4j {

struct Distribution {
  std::vector<fs::path> jars;  // sorted
  std::string version;         // as the main jar's name has it
  std::string main_class;
};

// The jars lie in the folder or in its lib/. Throws InputError unless they are Neo4j 5 or later.
Distribution distribution_in(const fs::path& folder);

fs::path install_release(const std::string& version);
std::vector<std::string> published_versions();

// The plain releases from 5.0.0 on, oldest first.
std::vector<std::string> versions_in_metadata(const std::vector<std::string>& documents);

bool is_neo4j_pom(const std::string& pom);

// Why Dinkel cannot run the Neo4j of this root POM. Empty if it can, or the POM does not say.
std::string unsupported_version_in(const std::string& pom);

// From the packaged archive, else an assembled lib folder, else every module's target folder.
bool collect_jars(const fs::path& build, const fs::path& destination);

}  // namespace dinkel::engine::neo4j
