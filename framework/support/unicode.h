#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace dinkel {

// A file's bytes as UTF-8, by its byte-order mark and without it. Without a mark, the bytes.
std::string decode_text(std::string_view bytes);

// The character of the `\uXXXX` or `\UXXXXXXXX` that starts the text, or of two that are a
// surrogate pair. None if the digits are too few, or are no character's.
struct Unescaped {
  std::string character;   // in UTF-8
  std::size_t length = 0;  // of the escape
};
std::optional<Unescaped> unescape_character(std::string_view text);

// The bytes of the white space character that starts the text, such as a no-break space; else 0.
std::size_t space_length(std::string_view text);

// Both count from 1, columns in characters.
struct TextPosition {
  int line = 1;
  int column = 1;
};
TextPosition position_in(std::string_view text, std::size_t offset);

}  // namespace dinkel
