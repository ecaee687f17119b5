#include "engine/facts/described_driver.h"

#include <fmt/core.h>

#include <mutex>

#include "cypher/printer.h"
#include "engine/backend.h"
#include "engine/facts/backends.h"
#include "engine/facts/embedded.h"
#include "engine/facts/layers.h"
#include "engine/facts/rules.h"
#include "engine/script_text.h"
#include "support/error.h"

namespace dinkel::engine {
namespace {

struct EngineFile {
  Backend backend;
  std::string default_version;
  std::string assumed_version;  // where nothing can be installed, and no engine runs to ask
  Duration statement_deadline = std::chrono::seconds(1);
  bool restart_is_slow = false;
  std::optional<std::uint64_t> gate_cases;
  std::string artifact_description, helper_frames, bundled_symbols, source_file;
  std::vector<Driver::Setting> settings;
  std::map<std::string, std::vector<std::string>> build_options;
  std::vector<Yaml> layers;
  std::vector<ErrorRule> rules;
};

EngineFile read_engine_file(const std::string& name) {
  const Yaml file = embedded_yaml(name + "/engine.yaml");
  file.require_format(kFactsFormat);
  file.allow_only({"format", "extends", "backend", "python", "bolt", "default_version",
                   "assumed_version", "statement_seconds", "restart_is_slow", "gate_cases",
                   "artifact_description", "source_file", "helper_frames", "bundled_symbols",
                   "build_options", "run_with", "dialect", "error_rules"});
  const Yaml* parent = file.find("extends");
  EngineFile facts = parent == nullptr ? EngineFile() : read_engine_file(parent->text());
  facts.backend = backend_of(name, file);
  facts.default_version = file.text_at("default_version");
  facts.assumed_version = file.text_at("assumed_version");
  facts.source_file = file.text_at("source_file");
  if (const Yaml* value = file.find("statement_seconds")) {
    facts.statement_deadline = std::chrono::seconds(value->natural());
  }
  if (const Yaml* value = file.find("restart_is_slow")) facts.restart_is_slow = value->boolean();
  if (const Yaml* value = file.find("gate_cases")) facts.gate_cases = value->natural();
  if (const Yaml* text = file.find("artifact_description"))
    facts.artifact_description = text->text();
  if (file.find("helper_frames") != nullptr)
    facts.helper_frames = pattern_at(file, "helper_frames");
  if (file.find("bundled_symbols") != nullptr)
    facts.bundled_symbols = pattern_at(file, "bundled_symbols");
  if (const Yaml* map = file.find("build_options")) {
    for (const Yaml& entry : map->entries()) facts.build_options[entry.key()] = entry.texts();
  }
  if (const Yaml* list = file.find("run_with")) {
    for (const Yaml& entry : list->items()) {
      entry.allow_only({"name", "advice", "symptom"});
      facts.settings.push_back(
          {entry.at("name").text(), entry.at("advice").text(), entry.text_at("symptom")});
    }
  }
  std::ranges::move(read_layers(file), std::back_inserter(facts.layers));
  facts.rules = overlaid(std::move(facts.rules), read_error_rules(file));
  return facts;
}

class DescribedDriver final : public Driver {
 public:
  explicit DescribedDriver(std::string name) : name_(std::move(name)) {}

  std::string name() const override { return name_; }
  std::string default_version() const override { return facts().default_version; }
  std::vector<ErrorRule> error_rules() const override { return facts().rules; }
  std::string helper_frames() const override { return facts().helper_frames; }
  std::string bundled_symbols() const override { return facts().bundled_symbols; }
  Duration statement_deadline() const override { return facts().statement_deadline; }
  bool restart_is_slow() const override { return facts().restart_is_slow; }
  std::uint64_t gate_cases() const override {
    return facts().gate_cases.value_or(Driver::gate_cases());
  }
  std::vector<Setting> settings() const override { return facts().settings; }

  std::string artifact_description() const override {
    const std::string& given = facts().artifact_description;
    return given.empty() ? Driver::artifact_description() : given;
  }

  std::vector<std::string> build_options(const std::string& system) const override {
    const auto found = facts().build_options.find(system);
    return found == facts().build_options.end() ? std::vector<std::string>() : found->second;
  }

  cypher::Dialect dialect(const std::string& version) const override {
    cypher::Dialect dialect = cypher::open_cypher_dialect();
    dialect.version = or_default(version).empty() ? facts().assumed_version : or_default(version);
    apply_layers(facts().layers, dialect);
    return dialect;
  }

  std::unique_ptr<Engine> open(const EngineSpec& spec) const override {
    EngineSpec complete = spec;
    complete.version = or_default(spec.version);
    return code().open(complete);
  }

  fs::path install(const std::string& version) const override {
    if (code().install) return code().install(or_default(version));
    throw InputError(fmt::format("the engine '{}' cannot be installed", name_));
  }

  std::vector<std::string> releases() const override {
    return code().releases ? code().releases() : std::vector<std::string>();
  }

  bool recognises_source(const SourceReader& read) const override {
    if (!facts().source_file.empty()) return read(facts().source_file).has_value();
    return code().recognises_source && code().recognises_source(read);
  }

  std::string unsupported_source(const SourceReader& read) const override {
    return code().unsupported_source ? code().unsupported_source(read) : "";
  }

  bool collect_artifact(const fs::path& build, const fs::path& destination) const override {
    return code().collect_artifact && code().collect_artifact(build, destination);
  }

  std::string server_version(Engine& engine) const override {
    return code().server_version ? code().server_version(engine) : "";
  }

  ShellScript shell_script(const cypher::Script& script) const override {
    return shell_script_with(script, {});
  }

  ShellScript shell_script_with(const cypher::Script& script,
                                const std::vector<std::string>& settings) const override {
    if (code().shell_script) return code().shell_script(script, settings);
    std::string text;
    for (const std::string& statement : cypher::print(script)) text += statement + ";\n";
    return {"cypher", printable(text)};
  }

  std::vector<TestFile> test_files(const TestCase& test) const override {
    return code().test_files ? code().test_files(test) : std::vector<TestFile>();
  }

 private:
  const EngineFile& facts() const {
    const std::scoped_lock lock(mutex_);
    if (!facts_) facts_ = read_engine_file(name_);
    return *facts_;
  }

  const Backend& code() const { return facts().backend; }

  std::string or_default(const std::string& version) const {
    return version.empty() ? default_version() : version;
  }

  std::string name_;
  mutable std::mutex mutex_;
  mutable std::optional<EngineFile> facts_;
};

}  // namespace

std::unique_ptr<Driver> described_driver(std::string name) {
  return std::make_unique<DescribedDriver>(std::move(name));
}

}  // namespace dinkel::engine
