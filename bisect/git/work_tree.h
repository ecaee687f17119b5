#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bisect/git/repository.h"
#include "support/files.h"

namespace dinkel::bisect {

// A checkout in the cache that borrows a repository's objects, and has its own index and HEAD. It
// outlives this object with what was built in it, so that the next build is incremental.
class WorkTree {
 public:
  // Takes the first of the repository's work trees that no thread or process is using.
  WorkTree(GitSource source, fs::path cache);

  const fs::path& path() const { return path_; }

  // Submodules too. Returns the files that it wrote; the others keep their times. Throws
  // MissingSources.
  std::vector<fs::path> check_out(const std::string& commit);

  // Removes all that is not checked in. False if there was no such thing.
  bool clean();

 private:
  GitSource source_;
  fs::path cache_;
  fs::path path_;
  std::optional<FileLock> lock_;
};

}  // namespace dinkel::bisect
