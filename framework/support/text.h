#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dinkel {

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);  // ASCII only
bool equal_ignoring_case(std::string_view left, std::string_view right);
bool contains(std::string_view text, std::string_view part);
std::vector<std::string> split(std::string_view text, char separator);
std::vector<std::string> split_lines(std::string_view text);  // without LF or CRLF
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replace_all(std::string text, std::string_view from, std::string_view to);

// At most `limit` bytes and "...", never cut inside a UTF-8 sequence.
std::string abbreviate(std::string_view text, std::size_t limit);

// Bytes that are not UTF-8 become U+FFFD, so that any engine's text fits into JSON and YAML.
std::string valid_utf8(std::string_view text);

// One word of a POSIX shell command, quoted only when it has to be.
std::string shell_quote(std::string_view word);

// " (did you mean 'x'?)" for the nearest candidate, or nothing when none is near.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates);

// FNV-1a: the same on every platform and in every release, unlike std::hash.
std::uint64_t stable_hash(std::string_view text);
std::string hex_digest(std::string_view text);  // 16 digits of stable_hash

std::optional<std::string> environment_variable(const char* name);  // empty counts as unset

}  // namespace dinkel
