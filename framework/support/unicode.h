#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace dinkel {

constexpr bool is_character(char32_t code) {
  return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}
constexpr bool is_high_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDBFF; }

// The character of a UTF-16 pair; none if `low` is not its second half.
std::optional<char32_t> join_surrogates(char32_t high, char32_t low);

void append_utf8(std::string& text, char32_t code);

// The bytes of the white space character that starts the text, such as a no-break space; else 0.
std::size_t space_length(std::string_view text);

// Both count from 1, columns in characters.
struct TextPosition {
  int line = 1;
  int column = 1;
};
TextPosition position_in(std::string_view text, std::size_t offset);

}  // namespace dinkel
