#include "findings/failure.h"

namespace dinkel::findings {

std::string_view name_of(Kind kind) {
  switch (kind) {
    case Kind::kCrash: return "crash";
    case Kind::kInternalError: return "internal-error";
    case Kind::kWrongResult: return "wrong-result";
    case Kind::kHang: return "hang";
  }
  return {};
}

std::optional<Kind> kind_named(std::string_view name) {
  for (const Kind kind : {Kind::kCrash, Kind::kInternalError, Kind::kWrongResult, Kind::kHang}) {
    if (name_of(kind) == name) return kind;
  }
  return std::nullopt;
}

bool same_failure(const Failure& left, const Failure& right) {
  if (left.mismatch && right.mismatch) return left.mismatch->check == right.mismatch->check;
  return left.kind == right.kind &&
         (left.signature == right.signature || left.signature == kWanderingCrash ||
          right.signature == kWanderingCrash);
}

}  // namespace dinkel::findings
