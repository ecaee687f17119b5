#pragma once

#include <optional>
#include <string>

#include "bisect/git/repository.h"

// A partial clone lacks objects, and only the git command can fetch them. It runs with the clone's
// own settings, but writes to GitSource::fetched_objects, so the clone stays as it is.
namespace dinkel::bisect::git {

// Where to fetch to, below `cache`. Empty if the repository is no partial clone.
fs::path fetched_objects_folder(git_repository* repository, const fs::path& cache);

// Fetches the commit's files, in one request. Throws MissingSources.
void fetch_files_of(const GitSource& source, const std::string& commit);

std::optional<std::string> fetch_file(const GitSource& source, const std::string& commit,
                                      const std::string& path);

}  // namespace dinkel::bisect::git
