#include "engine/falkordb/shell_script.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/falkordb/commands.h"
#include "support/text.h"

namespace dinkel::engine::falkordb {
namespace {

std::string redis_cli_word(const std::string& word) {
  const auto plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '.' || c == '_'; };
  if (!word.empty() && std::ranges::all_of(word, plain)) return word;
  std::string quoted = "\"";
  for (const char c : word) {
    if (c == '"' || c == '\\') quoted += '\\';
    if (static_cast<unsigned char>(c) < ' ') {
      quoted += c == '\n' ? "\\n" : fmt::format("\\x{:02x}", static_cast<int>(c));
    } else {
      quoted += c;
    }
  }
  return quoted + '"';
}

}  // namespace

Driver::ShellScript shell_script(const cypher::Script& script) {
  std::string text;
  for (const cypher::Statement& statement : script) {
    for (Words command : commands_for(statement, "g")) {
      std::ranges::transform(command, command.begin(), redis_cli_word);
      text += join(command, " ") + "\n";
    }
  }
  return {"redis", text};
}

}  // namespace dinkel::engine::falkordb
