#include "report/text.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "support/text.h"

namespace dinkel::report {

std::string as_printable(std::string_view text) {
  // XML has no way to write the last two.
  static const RE2 kControl(R"([\x00-\x08\x0B-\x1F\x7F-\x9F\x{FFFE}\x{FFFF}])");
  std::string result = replace_all(valid_utf8(text), "\r\n", "\n");
  RE2::GlobalReplace(&result, kControl, " ");
  return result;
}

std::string as_one_line(std::string_view text) {
  std::string line = as_printable(trim(text));
  std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\t'; }, ' ');
  return line;
}

std::string as_log_text(std::string_view text) {
  // GitHub's runner skips any white space before a command.
  static const RE2 kCommand(R"((?m)^([\t\pZ]*)::)");
  std::string result = replace_all(as_printable(text), "##[", "## [");
  RE2::GlobalReplace(&result, kCommand, R"(\1: :)");
  return result;
}

std::string as_log_json(std::string json) {
  // All of these can only stand inside a string.
  for (int code = 0x80; code <= 0x9F; ++code) {
    const std::string control{'\xC2', static_cast<char>(code)};
    json = replace_all(std::move(json), control, fmt::format("\\u{:04x}", code));
  }
  return replace_all(std::move(json), "##[", "##\\u005b");
}

std::string as_markup(std::string_view text) {
  std::string result;
  for (const char c : as_printable(text)) {
    switch (c) {
      case '&': result += "&amp;"; break;
      case '<': result += "&lt;"; break;
      case '>': result += "&gt;"; break;
      case '"': result += "&quot;"; break;
      case '\'': result += "&#39;"; break;
      default: result += c;
    }
  }
  return result;
}

std::string as_prose(std::string_view text) {
  std::string result;
  for (const char c : as_one_line(text)) {
    if (contains("\\`*_[]<>|&#~$@!", std::string_view(&c, 1))) result += '\\';
    result += c;
  }
  return result;
}

std::string as_code_block(std::string_view text, std::string_view language) {
  std::size_t longest = 2;
  std::size_t run = 0;
  for (const char c : text) {
    run = c == '`' ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return fmt::format("{0}{1}\n{2}\n{0}\n\n", std::string(longest + 1, '`'), language,
                     as_printable(trim(text)));
}

}  // namespace dinkel::report
