#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace dinkel::cli {

using JsonRecord = std::vector<std::pair<std::string, std::variant<int, std::string>>>;
using JsonValue = std::variant<std::nullptr_t, bool, int, std::uint64_t, std::string,
                               std::vector<std::string>, std::vector<JsonRecord>>;
using JsonObject = std::vector<std::pair<std::string, JsonValue>>;

// On one line of standard output. It keeps the JSON library out of the commands' files.
void print_json(const JsonObject& object);

}  // namespace dinkel::cli
