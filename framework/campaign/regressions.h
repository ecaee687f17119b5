#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "execution/executor.h"
#include "findings/finding.h"

namespace dinkel::campaign {

using namespace execution;

struct StoredFinding {
  findings::Finding finding;
  fs::path path;
};

// An open bug of a regression folder, with its present signature.
struct KnownBug : StoredFinding {
  bool dormant = false;  // it did not fail, so it stands for its very statements and nothing else
  // If it fails in another way now: how it was recorded, where it may do so again.
  std::optional<findings::Failure> former = {};
};

// The engine's files in `folder`/ENGINE and in `folder` itself. None for an empty path.
std::vector<fs::path> regression_files(const fs::path& folder, const std::string& engine);

// Those files, but for any that names another engine. Throws InputError for a damaged one.
std::vector<StoredFinding> read_regressions(const fs::path& folder, const std::string& engine);

// Replays a finding, several times and on a fresh engine if it does not fail as recorded at once.
// If it never does, the verdict is that of another failure, if there was one.
Verdict replay_finding(const findings::Finding& finding, Executor& executor);

// Brings the signature up to date, by replay if another build or signer made it. False if the
// finding does not fail any more.
bool refresh(findings::Finding& finding, Executor& executor);

std::vector<KnownBug> known_bugs(const fs::path& folder, Executor& executor,
                                 const std::function<void(const std::string&)>& note);

// Copies a finding to `folder`/ENGINE/ID.yaml, unless the bug has a file there. Then that file
// takes the finding's state and issue.
struct Promotion {
  enum class Result { kAdded, kPresent, kUpdated };
  Result result;
  fs::path path;
};
Promotion promote(findings::Finding finding, const fs::path& folder);

}  // namespace dinkel::campaign
