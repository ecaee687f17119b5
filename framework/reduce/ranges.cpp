#include "reduce/ranges.h"

#include <re2/re2.h>

namespace dinkel::reduce {

std::string RangeInText::text() const {
  return before + std::to_string(first) + ", " + std::to_string(last) + after;
}

std::optional<RangeInText> long_range_in(const std::string& text) {
  static const RE2 kRange(R"(\brange\((\d{1,9}), ?(\d{1,9})\))");
  re2::StringPiece first;
  re2::StringPiece last;
  if (!RE2::PartialMatch(text, kRange, &first, &last)) return std::nullopt;
  RangeInText range{{text.data(), first.data()},
                    std::stoll(std::string(first)),
                    std::stoll(std::string(last)),
                    {last.data() + last.size(), text.data() + text.size()}};
  if (range.rows() < kShortestLongRange) return std::nullopt;
  return range;
}

}  // namespace dinkel::reduce
