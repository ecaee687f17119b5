#pragma once

#include <stdexcept>

namespace dinkel {

enum ExitCode : int { kNothingNew = 0, kNewFinding = 1, kBadInput = 2, kCannotRun = 3 };

// Bad usage or a bad file. The message names the file, line and cause where there are any.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// An engine, an installer or a build could not be run.
struct RunError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace dinkel
