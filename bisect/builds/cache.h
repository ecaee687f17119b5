#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>

#include "support/files.h"

namespace dinkel::bisect {

struct BuildResult {
  enum class Status {
    kBuilt,
    kFailed,
    kTimedOut,
    kUnavailable,  // interrupted, or a tool is missing: no fault of the commit, so not remembered
  };
  Status status = Status::kBuilt;
  std::string reason;  // unless it is built
};

// A build that the cache does not evict while this lives.
struct CachedBuild {
  BuildResult result;
  fs::path artifact;
  fs::path log;
  bool fresh = false;  // built by this very call
  std::optional<FileLock> in_use;
};

// Artifacts, and builds that failed, by key. Any number of threads and processes may share it.
class BuildCache {
 public:
  struct Policy {
    std::chrono::seconds time_limit{};  // a build that timed out is retried under a longer one
    bool retry_failures = false;
  };
  // Fills the empty folder `artifact`, and writes `log`.
  using Build = std::function<BuildResult(const fs::path& artifact, const fs::path& log)>;

  // Beyond `byte_limit`, the entries used longest ago go.
  BuildCache(const fs::path& folder, std::uintmax_t byte_limit);

  // Calls `build` unless the cache knows `key`, or comes to while this waits for another's build.
  // An entry appears whole or not at all.
  CachedBuild obtain(const std::string& key, const Policy& policy, const Build& build) const;

  std::set<std::string> built_keys() const;

 private:
  fs::path lock_file(const std::string& key, const char* purpose) const;
  std::optional<BuildResult> known(const std::string& key, const Policy& policy) const;
  void discard(const std::string& key) const;
  void evict() const;

  fs::path folder_;
  std::uintmax_t byte_limit_;
};

}  // namespace dinkel::bisect
