#pragma once

#include <array>
#include <string_view>

namespace dinkel::bisect {

// What one build says of one bug. The last two say nothing, and the search goes round them.
enum class Verdict { kSameBug, kClean, kDifferentFailure, kUnbuildable };

inline constexpr std::array<std::string_view, 4> kVerdictNames = {
    "same-bug", "clean", "different-failure", "unbuildable"};

constexpr std::string_view name_of(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict));
}

}  // namespace dinkel::bisect
