#include "engine/model/driver.h"

#include "engine/model/interpreter_engine.h"
#include "engine/neo4j/dialect.h"
#include "engine/process/driver.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::engine::model {
namespace {

// The widest language that Dinkel knows, less what the interpreter leaves out.
cypher::Dialect model_dialect() {
  using enum cypher::Feature;
  cypher::Dialect dialect = neo4j::dialect_of("2026.08.1");
  dialect.features = dialect.features - cypher::FeatureSet{kSpatial, kCallProcedure, kLoadCsv};
  cypher::remove_functions(dialect.functions, "point point.distance point.withinBBox");
  // Some samples name a time zone.
  for (cypher::Function& function : dialect.functions) {
    for (cypher::Argument& argument : function.arguments) {
      std::erase_if(argument.samples, [](const std::string& sample) {
        return contains(sample, "Europe/") || contains(sample, "Asia/");
      });
    }
  }
  std::erase_if(dialect.functions, std::mem_fn(&cypher::Function::swept_only));
  dialect.opt_in.functions.clear();
  dialect.specialities = {};
  dialect.procedures.clear();
  dialect.execution_options.clear();
  dialect.history.steps = cypher::EnumSet<cypher::Control>::all();
  dialect.history.search_indexes.clear();
  dialect.history.drop_constraint.clear();
  dialect.history.restart_is_slow = false;
  return dialect;
}

class ModelDriver : public Driver {
 public:
  std::string name() const override { return "model"; }
  std::string default_version() const override { return {}; }

  std::unique_ptr<Engine> open(const EngineSpec& spec) const override {
    if (!spec.artifact.empty() || !spec.url.empty() ||
        (!spec.version.empty() && spec.version != kModelVersion && spec.version != kShuffled)) {
      throw InputError(
          "the engine 'model' is built in, and takes no artifact, URL or version but 1-shuffled");
    }
    return open_interpreter(model_dialect(), spec.version == kShuffled);
  }

  cypher::Dialect dialect(const std::string& /*version*/) const override { return model_dialect(); }

  // It gives its errors the codes of the process protocol.
  std::vector<ErrorRule> error_rules() const override { return process::driver().error_rules(); }

  Duration statement_deadline() const override { return std::chrono::seconds(10); }

  ShellScript shell_script(const cypher::Script& script) const override {
    return process::driver().shell_script(script);
  }

  fs::path install(const std::string& /*version*/) const override {
    throw InputError("the engine 'model' is built in, so there is nothing to install");
  }

  std::vector<std::string> releases() const override { return {}; }
  bool recognises_source(const SourceReader& /*read*/) const override { return false; }
  bool collect_artifact(const fs::path& /*build*/, const fs::path& /*destination*/) const override {
    return false;
  }
};

}  // namespace

const Driver& driver() {
  static const ModelDriver instance;
  return instance;
}

}  // namespace dinkel::engine::model
