#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace dinkel::reduce {

// A statement's text around its first `range(first, last)`. It is text, since COPY has no tree.
struct RangeInText {
  std::string before;
  std::int64_t first = 0;
  std::int64_t last = 0;
  std::string after;

  std::int64_t rows() const { return last - first + 1; }
  std::string text() const;
};

// Shorter ones are left to the passes over trees.
inline constexpr std::int64_t kShortestLongRange = 5;

std::optional<RangeInText> long_range_in(const std::string& text);

}  // namespace dinkel::reduce
