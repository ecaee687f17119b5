#include "engine/falkordb/shell_script.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "cypher/history.h"
#include "cypher/printer.h"
#include "engine/falkordb/commands.h"
#include "engine/falkordb/server.h"
#include "engine/script_text.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::engine::falkordb {
namespace {

constexpr const char* kShellGraph = "dinkel";
constexpr const char* kCompact = "--compact";

// redis-cli has no loop. Popping from a list that does not exist waits, and changes nothing.
constexpr const char* kWaitForIndex = "BLPOP wait_for_the_index 0.5\n";

std::string redis_cli_word(const std::string& word) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '.' || c == '_' || c == '-';
  };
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

std::string redis_cli_lines(const cypher::Statement& statement, bool compact) {
  if (cypher::control_of(statement)) return step_by_hand("#", statement);
  std::string lines;
  for (Words command : commands_for(statement, kShellGraph)) {
    if (compact && command.front() == "GRAPH.QUERY") command.emplace_back(kCompact);
    std::ranges::transform(command, command.begin(), redis_cli_word);
    lines += join(command, " ") + "\n";
  }
  return starts_background_work(statement) ? lines + kWaitForIndex : lines;
}

}  // namespace

std::vector<Driver::Setting> settings() {
  return {{kCompact, "Send each query with --compact, as the client libraries do.",
           "the reply cannot be read"},
          {"THREAD_COUNT 1", "Load the module with THREAD_COUNT 1."},
          {"OMP_THREAD_COUNT 1", "Load the module with OMP_THREAD_COUNT 1."},
          {"CACHE_SIZE 1", "Load the module with CACHE_SIZE 1."},
          {"NODE_CREATION_BUFFER 128", "Load the module with NODE_CREATION_BUFFER 128."},
          {"ASYNC_DELETE no", "Load the module with ASYNC_DELETE no."}};
}

bool starts_background_work(const cypher::Statement& statement) {
  static const RE2 kCreates(
      R"((?i)\bcreate\s+(\w+\s+)?index\b|\.create\w*index|^GRAPH.CONSTRAINT)");
  return std::holds_alternative<cypher::CreateConstraint>(statement.body) ||
         RE2::PartialMatch(cypher::written_body(statement), kCreates);
}

Driver::ShellScript shell_script(const cypher::Script& script,
                                 const std::vector<std::string>& settings) {
  std::string text;
  const bool kills = cypher::controls_in(script).has(cypher::Control::kKill);
  if (kills) text += "# Start the server with --appendonly yes --appendfsync always.\n";
  for (const cypher::Statement& statement : script) {
    if (cypher::is_step(statement, cypher::Control::kCheckpoint)) {
      text += kills ? "BGREWRITEAOF\n" : "SAVE\n";
    } else {
      text += redis_cli_lines(statement, has_setting(settings, kCompact));
    }
  }
  // GRAPH.DELETE would be read back as one more step.
  return {"redis", text + fmt::format("DEL {}\n", kShellGraph)};
}

std::string server_version(Engine& engine) {
  static const RE2 kVersion(R"(redis_version:(\S+))");
  std::string version;
  try {
    Channel channel = attached_server(engine.url())->connect();
    const Reply info = call(channel, {"INFO", "server"}, give_up_after(std::chrono::seconds(10)));
    if (RE2::PartialMatch(info.text, kVersion, &version)) return "Redis " + version;
  } catch (const ChannelClosed&) {  // NOLINT(bugprone-empty-catch): the next statement will tell
  } catch (const ChannelGaveUp&) {  // NOLINT(bugprone-empty-catch)
  } catch (const RunError&) {       // NOLINT(bugprone-empty-catch): a hosted server may forbid INFO
  }
  return {};
}

}  // namespace dinkel::engine::falkordb
