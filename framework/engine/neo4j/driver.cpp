#include "engine/neo4j/driver.h"

#include <fmt/core.h>

#include "cypher/printer.h"
#include "engine/neo4j/dialect.h"
#include "engine/neo4j/error_rules.h"
#include "engine/neo4j/jars.h"
#include "engine/neo4j/protocol.h"
#include "engine/neo4j/server.h"
#include "engine/neo4j/session.h"
#include "engine/neo4j/shell_script.h"
#include "engine/neo4j/test_file.h"
#include "support/text.h"

namespace dinkel::engine::neo4j {
namespace {

class Neo4jDriver final : public Driver {
 public:
  std::string name() const override { return "neo4j"; }
  std::string default_version() const override { return "2026.10.2"; }

  std::unique_ptr<Engine> open(const EngineSpec& spec) const override {
    if (!spec.url.empty()) {
      Endpoint endpoint = parse_endpoint(spec.url);
      endpoint.password = environment_variable("DINKEL_PASSWORD").value_or("");
      endpoint.ca_file = environment_variable("DINKEL_CA_FILE").value_or("");
      return std::make_unique<Session>(endpoint, spec.wipe, spec.timeout_scale);
    }
    ServerOptions options{.timeout_scale = spec.timeout_scale};
    if (spec.artifact.empty()) options.class_archives = fs::absolute(install(spec.version));
    options.distribution =
        distribution_in(spec.artifact.empty() ? options.class_archives : spec.artifact);
    return std::make_unique<Session>(options);
  }

  cypher::Dialect dialect(const std::string& version) const override { return dialect_of(version); }
  std::vector<ErrorRule> error_rules() const override { return known_errors(); }
  std::string helper_frames() const override {
    return R"(^(java|jdk|sun|scala)\.|Preconditions\.|Exception\$?\.\w+$)";
  }
  Duration statement_deadline() const override { return std::chrono::seconds(10); }
  bool restart_is_slow() const override { return true; }

  ShellScript shell_script(const cypher::Script& script) const override {
    return neo4j::shell_script(script);
  }
  ShellScript shell_script_with(const cypher::Script& script,
                                const std::vector<std::string>& settings) const override {
    return neo4j::shell_script(script, settings);
  }
  std::vector<Setting> settings() const override { return neo4j::settings(); }
  std::vector<TestFile> test_files(const TestCase& test) const override {
    return neo4j::test_files(test);
  }

  fs::path install(const std::string& version) const override {
    const std::string wanted = version.empty() ? default_version() : version;
    fs::path folder = install_release(wanted);
    jdk_for(wanted);
    return folder;
  }
  std::vector<std::string> releases() const override { return published_versions(); }

  bool recognises_source(const SourceReader& read) const override {
    return is_neo4j_pom(read("pom.xml").value_or(""));
  }

  std::string unsupported_source(const SourceReader& read) const override {
    return unsupported_version_in(read("pom.xml").value_or(""));
  }

  std::string artifact_description() const override {
    return "neo4j-VERSION.jar with its dependencies, in an archive, a lib folder or target folders";
  }

  bool collect_artifact(const fs::path& build, const fs::path& destination) const override {
    return collect_jars(build, destination);
  }
};

}  // namespace

const Driver& driver() {
  static const Neo4jDriver instance;
  return instance;
}

}  // namespace dinkel::engine::neo4j
