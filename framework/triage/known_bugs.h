#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "execution/executor.h"
#include "findings/regressions.h"

namespace dinkel::triage {

// The list of one build's known bugs, shared by its workers. A bug is replayed only once it
// matters.
class KnownBugs {
 public:
  KnownBugs(std::vector<findings::StoredFinding> files, const std::string& version);

  // The open bug that has this finding's key, and still reproduces. Given a reference, only a bug
  // that the reference lacks. An alias gives the bug that it stands for.
  std::optional<findings::StoredFinding> find(const findings::Finding& finding,
                                              execution::Executor& build,
                                              execution::Executor* reference = nullptr);

  // The fixed bugs that fail again.
  std::vector<findings::Finding> returned(execution::Executor& build) const;

 private:
  struct Bug {
    findings::StoredFinding file;
    std::string key;  // on this build, once it is replayed; empty if it is gone
    bool replayed = false;
    std::optional<bool> in_reference;
  };

  static void replay(Bug& bug, execution::Executor& build);
  std::optional<findings::StoredFinding> with_key(const std::string& key,
                                                  execution::Executor& build,
                                                  execution::Executor* reference);

  std::mutex mutex_;
  std::vector<Bug> open_;
  std::vector<findings::Finding> fixed_;
};

}  // namespace dinkel::triage
