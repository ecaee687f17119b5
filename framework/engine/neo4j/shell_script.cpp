#include "engine/neo4j/shell_script.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "cypher/history.h"
#include "cypher/printer.h"
#include "cypher/walk.h"
#include "engine/neo4j/protocol.h"
#include "engine/script_text.h"

namespace dinkel::engine::neo4j {
namespace {

constexpr const char* kCypher5 = "CYPHER 5";
constexpr const char* kWipeWarning = "// Only for an empty database: this deletes every node.\n";

class CypherShellScript {
 public:
  CypherShellScript(const cypher::Script& script, const std::vector<std::string>& settings)
      : settings_(settings) {
    for (const cypher::Statement& statement : script) add(statement);
    clean_up();
  }

  const std::string& text() const { return text_; }

 private:
  void add(cypher::Statement statement) {
    if (const auto step = cypher::control_of(statement)) {
      const bool is_typed = step->kind <= cypher::Control::kRollback;  // the shell has these too
      text_ += is_typed ? written(statement) + "\n" : step_by_hand("//", statement);
      return;
    }
    if (is_reset(statement)) {
      clean_up();
      text_ += "// :reset\n";
      return;
    }
    if (auto* index = std::get_if<cypher::CreateIndex>(&statement.body)) name("INDEX", index->name);
    if (auto* constraint = std::get_if<cypher::CreateConstraint>(&statement.body))
      name("CONSTRAINT", constraint->name);
    wrote_ = wrote_ || statement.query() == nullptr || writes(*statement.query());
    for (const auto& [key, value] : statement.parameters)
      text_ += fmt::format(":param {} => {};\n", cypher::print_name(key), print_value(value));
    text_ += text_with(statement, settings_) + ";\n";
    if (creates_index(statement)) text_ += "CALL db.awaitIndexes();\n";
  }

  // Only what has a name can be dropped.
  void name(const char* kind, std::string& name) {
    if (name.empty()) name = fmt::format("dinkel_{}", drops_.size() + 1);
    drops_.push_back(fmt::format("DROP {} {} IF EXISTS", kind, cypher::print_name(name)));
  }

  void clean_up() {
    if (std::exchange(wrote_, false)) {
      drops_.emplace_back("MATCH (n) DETACH DELETE n");
      if (!text_.starts_with(kWipeWarning)) text_.insert(0, kWipeWarning);
    }
    for (const std::string& drop : std::exchange(drops_, {}))
      text_ += fmt::format("{} {};\n", drop, kCleanUpMark);
  }

  const std::vector<std::string>& settings_;
  std::string text_;
  std::vector<std::string> drops_;
  bool wrote_ = false;
};

}  // namespace

std::vector<Driver::Setting> settings() {
  return {
      {"java -ea", "Add server.jvm.additional=-ea to neo4j.conf.", "AssertionError"},
      {kCypher5, "Run it as Cypher 5: since 2026.02 the shipped neo4j.conf chooses Cypher 25."}};
}

std::string text_with(cypher::Statement statement, const std::vector<std::string>& settings) {
  std::vector<std::string>& options = statement.options;
  if (has_setting(settings, kCypher5) && !has_setting(options, "5") && !has_setting(options, "25"))
    options.insert(options.begin(), "5");
  return statement_text(statement);
}

bool creates_index(const cypher::Statement& statement) {
  static const RE2 kCreates(R"((?i)^\s*create\s+(\w+\s+)?index\b)");
  return RE2::PartialMatch(cypher::written_body(statement), kCreates);
}

Driver::ShellScript shell_script(const cypher::Script& script,
                                 const std::vector<std::string>& settings) {
  return {"cypher", CypherShellScript(script, settings).text()};
}

}  // namespace dinkel::engine::neo4j
