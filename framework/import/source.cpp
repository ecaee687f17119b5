#include "import/source.h"

#include <fmt/core.h>

#include <algorithm>

#include "import/words.h"
#include "support/error.h"
#include "support/files.h"
#include "support/text.h"
#include "support/unicode.h"

namespace dinkel::import {
namespace {

std::string with_line_feeds(std::string text) {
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
  text_ = with_line_feeds(without_colours(decode_text(bytes)));
  find_lines();
}

Source::Source(std::string_view text, const Source& outer, std::size_t offset)
    : first_line_(outer.line_number(offset)), file_name_(outer.file_name_), text_(text) {
  find_lines();
}

void Source::find_lines() {
  for (std::size_t begin = 0; begin <= text_.size(); begin = lines_.back().end + 1) {
    const Line& line =
        lines_.emplace_back(Line{begin, std::min(text_.find('\n', begin), text_.size())});
    if (text(line).find('\0') != std::string_view::npos) {
      fail(begin, "this line holds a NUL byte; if the file is UTF-16, save it as UTF-8");
    }
    if (valid_utf8(text(line)) != text(line)) {
      fail(begin, "this is neither UTF-8 nor UTF-16 with a byte-order mark; save it as UTF-8");
    }
  }
}

const Line& Source::line_at(std::size_t offset) const {
  return *std::ranges::lower_bound(lines_, std::min(offset, text_.size()), {}, &Line::end);
}

void Source::blank(std::size_t begin, std::size_t end) {
  std::fill(text_.data() + begin, text_.data() + end, ' ');
}

int Source::line_number(std::size_t offset) const {
  return first_line_ + static_cast<int>(&line_at(offset) - lines_.data());
}

std::string Source::place(std::size_t offset, int line, int column) const {
  // Counting characters from the start of a huge line for each of its errors would be quadratic.
  constexpr std::size_t kLongestCounted = 1000;
  const Line& first = line_at(offset);
  const std::size_t bytes = offset - first.begin;
  if (line == 1) {
    column += bytes > kLongestCounted ? static_cast<int>(bytes)
                                      : position_in(text(first), bytes).column - 1;
  }
  return fmt::format("{}:{}:{}", file_name_, line_number(offset) + line - 1, column);
}

void Source::fail(std::size_t offset, std::string_view cause) const {
  fail_on_line(line_number(offset), cause);
}

void Source::fail_on_line(int line, std::string_view cause) const {
  throw InputError(fmt::format("{}:{}: {}", file_name_, line, valid_utf8(cause)));
}

std::size_t Block::comment_end(std::size_t at) const {
  const std::size_t after = import::comment_end(text(), at);
  if (after == kNowhere) source.fail(at, "this comment is never closed");
  return after;
}

}  // namespace dinkel::import
