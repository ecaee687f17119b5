#include "import/source.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/error.h"
#include "support/files.h"
#include "support/text.h"
#include "support/unicode.h"

namespace dinkel::cypher::reading {
namespace {

// What is not UTF-16 becomes a byte that is not UTF-8, and is then reported with its line.
std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0xDC00;
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if (is_high_surrogate(code) && at + 3 < bytes.size()) {
      at += 2;
      code = join_surrogates(code, unit(at)).value_or(code);
    }
    if (is_character(code)) {
      append_utf8(text, code);
    } else {
      text += '\xFF';
    }
  }
  return text;
}

// Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
std::string decoded(std::string_view bytes) {
  std::size_t zeros[2] = {0, 0};
  for (std::size_t at = 0; at < bytes.size(); ++at) zeros[at % 2] += std::size_t{bytes[at] == 0};
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes, false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes, true);
  if (zeros[0] + zeros[1] > bytes.size() / 8) return from_utf16(bytes, zeros[0] > zeros[1]);
  return std::string(bytes);
}

std::string with_line_feeds(std::string text) {
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark of DOS
  const bool only_returns = !contains(text, "\n");
  std::string result;
  result.reserve(text.size());
  for (const char c : text) {
    while (c == '\n' && result.ends_with('\r')) result.pop_back();
    result += c == '\r' && only_returns ? '\n' : c;
  }
  return result;
}

// A terminal's colours, such as ESC [ 1 ; 32 m, come along with a saved session.
std::string without_colours(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  for (const char c : text) {
    const std::size_t bracket = c == 'm' ? result.find_last_not_of("0123456789;") : 0;
    if (bracket > 0 && bracket != std::string::npos && result.substr(bracket - 1, 2) == "\x1B[") {
      result.resize(bracket - 1);
    } else {
      result += c;
    }
  }
  return result;
}

}  // namespace

Source::Source(std::string_view bytes, std::string_view file_name) : file_name_(file_name) {
  if (bytes.size() > kMaxFileBytes) {
    throw InputError(fmt::format("{}: larger than {} bytes", file_name, kMaxFileBytes));
  }
  text_ = with_line_feeds(without_colours(decoded(bytes)));
  for (std::size_t begin = 0; begin <= text_.size(); begin = lines_.back().end + 1) {
    const Line& line =
        lines_.emplace_back(Line{begin, std::min(text_.find('\n', begin), text_.size())});
    if (text(line).find('\0') != std::string_view::npos || valid_utf8(text(line)) != text(line)) {
      fail(begin, "this is neither UTF-8 nor UTF-16 text; save the file as UTF-8");
    }
  }
}

const Line& Source::line_at(std::size_t offset) const {
  return *std::ranges::lower_bound(lines_, std::min(offset, text_.size()), {}, &Line::end);
}

void Source::blank(std::size_t begin, std::size_t end) {
  std::fill(text_.data() + begin, text_.data() + end, ' ');
}

std::string Source::place(std::size_t offset, int line, int column) const {
  const Line& first = line_at(offset);
  if (line == 1) column += position_in(text(first), offset - first.begin).column - 1;
  return fmt::format("{}:{}:{}", file_name_, &first - lines_.data() + line, column);
}

void Source::fail(std::size_t offset, std::string_view cause) const {
  const auto line = &line_at(offset) - lines_.data() + 1;
  throw InputError(fmt::format("{}:{}: {}", file_name_, line, valid_utf8(cause)));
}

}  // namespace dinkel::cypher::reading
