#pragma once

#include <string>
#include <string_view>

// An engine's text, made to stay text wherever it is shown.
namespace dinkel::report {

// Valid UTF-8, with a space for each control character but line feed and tab.
std::string as_printable(std::string_view text);
std::string as_one_line(std::string_view text);  // and for those two as well

// Printable, and no command to a CI runner: no line starts with "::" and none holds "##[".
std::string as_log_text(std::string_view text);
// The same for a JSON document, whose value does not change.
std::string as_log_json(std::string json);

// Content or a quoted attribute, in HTML or XML.
std::string as_markup(std::string_view text);

// Markdown: one line, also for a table; and a fenced block.
std::string as_prose(std::string_view text);
std::string as_code_block(std::string_view text, std::string_view language = "");

}  // namespace dinkel::report
