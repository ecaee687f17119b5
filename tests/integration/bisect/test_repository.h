#pragma once

#include <map>
#include <string>
#include <vector>

#include "support/files.h"

namespace dinkel::bisect {

// A git repository that a test fills, by the git command and with nothing of the user's settings.
class TestRepository {
 public:
  explicit TestRepository(fs::path folder);

  const fs::path& path() const { return path_; }

  // Its output, trimmed. Throws if it fails.
  std::string git(const std::vector<std::string>& arguments) const;

  // Commits a day after the last commit, and returns the id. Empty content removes a file.
  std::string commit(const std::string& subject,
                     const std::map<std::string, std::string>& files = {});

  // Changes with any file in the folder, git's own included.
  std::string fingerprint() const;

 private:
  fs::path path_;
  int days_ = 0;
};

}  // namespace dinkel::bisect
