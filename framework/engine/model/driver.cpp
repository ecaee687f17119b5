#include "engine/model/driver.h"

#include "cypher/printer.h"
#include "engine/neo4j/dialect.h"
#include "engine/process/driver.h"
#include "model/state.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::engine::model {
namespace {

namespace interpreter = dinkel::model;

// Rises when an answer of the interpreter changes.
constexpr const char* kModelVersion = "1";

// The same, with all that Cypher leaves open chosen anew after each reset.
constexpr const char* kShuffled = "1-shuffled";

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
  return dialect;
}

std::string code_of(const interpreter::Verdict& verdict) {
  if (verdict.status == interpreter::Status::kUnsupported) return "unsupported";
  switch (verdict.error) {
    case interpreter::ErrorKind::kSyntax: return "syntax";
    case interpreter::ErrorKind::kScope: return "scope";
    case interpreter::ErrorKind::kType: return "type";
    default: return "value";
  }
}

class ModelEngine : public Engine {
 public:
  explicit ModelEngine(bool shuffles) : shuffles_(shuffles) {}

  std::string version() override { return shuffles_ ? kShuffled : kModelVersion; }
  void reset() override {
    state_ = empty_;
    if (shuffles_) state_.set_shuffle(++resets_);
  }
  void restart() override { reset(); }
  cypher::Graph dump() override { return state_.graph().dump(); }

  // The step budget stands in for the deadline, so that an outcome never depends on the clock.
  Outcome execute(const cypher::Statement& statement, Duration /*deadline*/) override {
    const interpreter::Result result = state_.execute(statement);
    // An engine has no doubt about what it has stored, and the shuffle would act on one.
    if (shuffles_ && !state_.graph().doubts.empty()) state_.adopt(dump());
    if (result.verdict.ok()) return {.result = result.table()};
    if (result.verdict.status == interpreter::Status::kOverBudget) {
      return {.status = Outcome::Status::kTimeout, .message = result.verdict.message};
    }
    return {.status = Outcome::Status::kError,
            .code = code_of(result.verdict),
            .message = result.verdict.message};
  }

  // The plan is the clauses as they are written.
  std::optional<std::string> explain(const cypher::Statement& statement) override {
    if (statement.query() == nullptr) return std::nullopt;
    std::string plan;
    for (const cypher::Branch& branch : statement.query()->branches) {
      for (const cypher::Clause& clause : branch.clauses) plan += cypher::print(clause) + "\n";
    }
    return plan;
  }

 private:
  interpreter::State empty_{model_dialect()};
  interpreter::State state_ = empty_;
  bool shuffles_;
  std::uint64_t resets_ = 0;
};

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
    return std::make_unique<ModelEngine>(spec.version == kShuffled);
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
