#pragma once

#include <stdexcept>
#include <string>

namespace dinkel::model {

enum class Status {
  kOk,
  kError,
  kUnsupported,  // the model does not implement this
  kOverBudget,   // too many steps, or too large a value
};

enum class ErrorKind { kSyntax, kScope, kType, kArithmetic, kArgument, kDeleted, kConstraint };

// Ends a run early. State catches it, so it never leaves the model.
struct Stop : std::runtime_error {
  Stop(Status status, ErrorKind kind, const std::string& message)
      : std::runtime_error(message), status(status), kind(kind) {}
  Status status;
  ErrorKind kind;  // of kError
};

[[noreturn]] inline void fail(ErrorKind kind, const std::string& message) {
  throw Stop(Status::kError, kind, message);
}
[[noreturn]] inline void unsupported(const std::string& what) {
  throw Stop(Status::kUnsupported, {}, what);
}
[[noreturn]] inline void over_budget(const std::string& what) {
  throw Stop(Status::kOverBudget, {}, what);
}

}  // namespace dinkel::model
