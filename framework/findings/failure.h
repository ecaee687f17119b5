#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dinkel::findings {

enum class Kind { kCrash, kInternalError, kWrongResult, kHang };

std::string_view name_of(Kind kind);  // "internal-error"
std::optional<Kind> kind_named(std::string_view name);

// One way in which an engine misbehaved.
struct Failure {
  Kind kind = Kind::kCrash;
  std::string oracle;
  std::string signature;
  bool vague = false;  // several bugs may share the signature, so their statements decide
  std::string message;
  std::vector<std::string> frames;  // innermost first
  std::string log;
  bool operator==(const Failure&) const = default;
};

// Of a crash whose stack differs from run to run, as after memory was corrupted. Any crash is the
// same failure as this.
inline constexpr std::string_view kWanderingCrash = "at varying places";

// What a reduction keeps and a bisection looks for. Signatures hold no address or line number, so
// they can be compared between builds.
bool same_failure(const Failure& left, const Failure& right);

}  // namespace dinkel::findings
