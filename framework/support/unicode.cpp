#include "support/unicode.h"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace dinkel {
namespace {

icu::UnicodeString first_bytes(std::string_view text, std::size_t count) {
  return icu::UnicodeString::fromUTF8(text.substr(0, count));
}

std::string as_utf8(const icu::UnicodeString& text) {
  std::string result;
  text.toUTF8String(result);
  return result;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  const auto size = static_cast<std::int32_t>(bytes.size());
  std::int32_t mark = 0;
  UErrorCode status = U_ZERO_ERROR;
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is passed too.
  const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
  // UTF-8 stays as it is, so that the reader can name the line of a bad byte.
  if (encoding == nullptr || std::string_view(encoding) == "UTF-8") {
    return std::string(bytes.substr(static_cast<std::size_t>(mark)));
  }
  return as_utf8(icu::UnicodeString(bytes.data() + mark, size - mark, encoding));
}

std::optional<Unescaped> unescape_character(std::string_view text) {
  constexpr std::size_t kLongestPair = 20;
  std::int32_t end = 1;
  const UChar32 code = first_bytes(text, kLongestPair).unescapeAt(end);
  if (code < 0 || U_IS_SURROGATE(code)) return std::nullopt;
  return Unescaped{as_utf8(icu::UnicodeString(code)), static_cast<std::size_t>(end)};
}

std::size_t space_length(std::string_view text) {
  if (text.empty()) return 0;
  if (U8_IS_SINGLE(text[0])) return text[0] == ' ' || (text[0] >= '\t' && text[0] <= '\r') ? 1 : 0;
  constexpr UChar32 kZeroWidthSpace = 0x200B;
  constexpr UChar32 kByteOrderMark = 0xFEFF;
  const UChar32 code = first_bytes(text, U8_MAX_LENGTH).char32At(0);
  const bool blank = u_isUWhiteSpace(code) || code == kZeroWidthSpace || code == kByteOrderMark;
  return blank ? U8_LENGTH(code) : 0;
}

TextPosition position_in(std::string_view text, std::size_t offset) {
  text = text.substr(0, offset);
  const std::string_view last_line = text.substr(text.rfind('\n') + 1);
  return {static_cast<int>(std::ranges::count(text, '\n')) + 1,
          icu::UnicodeString::fromUTF8(last_line).countChar32() + 1};
}

}  // namespace dinkel
