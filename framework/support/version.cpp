#include "support/version.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace dinkel {
namespace {

std::uint64_t take_number(std::string_view& text) {
  constexpr std::string_view kDigits = "0123456789";
  text.remove_prefix(std::min(text.find_first_of(kDigits), text.size()));
  std::uint64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(std::min(text.find_first_not_of(kDigits), text.size()));
  return number;
}

}  // namespace

bool version_less(std::string_view left, std::string_view right) {
  while (!left.empty() || !right.empty()) {
    const std::uint64_t left_part = take_number(left);
    const std::uint64_t right_part = take_number(right);
    if (left_part != right_part) return left_part < right_part;
  }
  return false;
}

}  // namespace dinkel
