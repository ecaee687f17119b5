#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cypher/dialect.h"
#include "engine/engine.h"
#include "engine/error_rule.h"
#include "support/files.h"

namespace dinkel::engine {

// Which engine to run, and how. With neither artifact nor URL it is an installed release.
struct EngineSpec {
  std::string name;
  std::string version;  // empty: the driver's default
  fs::path artifact;    // the user's own build
  std::string url;      // a running server
  bool wipe = false;    // a database behind `url` may be emptied
  double timeout_scale = 1;
  // For coverage: Driver::open() calls it if the engine's code is a native library, which the
  // process with Engine::process_id() has loaded.
  std::function<void(Engine&, const fs::path& library)> on_native = [](Engine&, const fs::path&) {};
};

struct TestCase;

// Everything that Dinkel knows of one kind of engine. It has no state; Engine has.
class Driver {
 public:
  virtual ~Driver() = default;

  virtual std::string name() const = 0;
  virtual std::string default_version() const = 0;  // empty: nothing can be installed

  // Starts or attaches, installing first if need be. Throws RunError or InputError.
  virtual std::unique_ptr<Engine> open(const EngineSpec& spec) const = 0;

  virtual cypher::Dialect dialect(const std::string& version) const = 0;
  virtual std::vector<ErrorRule> error_rules() const = 0;

  // RE2, searched for in a function's name: the engine's helpers for containers and errors. Many
  // unrelated bugs end in them, so a failure is signed by their caller.
  virtual std::string helper_frames() const { return {}; }

  // The time that one generated statement gets, before EngineSpec::timeout_scale.
  virtual Duration statement_deadline() const = 0;

  // Whether Engine::restart() takes seconds, so that callers use it sparingly.
  virtual bool restart_is_slow() const { return false; }

  // How many cases a gate runs by default. By seed 240 each outline and function has had its turn.
  virtual std::uint64_t gate_cases() const { return 240; }

  // The script as it is typed into the engine's own shell, and its language for a Markdown fence.
  struct ShellScript {
    std::string language;
    std::string text;
  };
  virtual ShellScript shell_script(const cypher::Script& script) const = 0;

  // Puts a release into the cache, atomically, and returns its folder. Quick if it is there.
  virtual fs::path install(const std::string& version) const = 0;

  // Published versions, oldest first.
  virtual std::vector<std::string> releases() const = 0;

  // Whether a source tree is this engine's. `read` gives a file's content by its relative path.
  using SourceReader = std::function<std::optional<std::string>(const std::string& path)>;
  virtual bool recognises_source(const SourceReader& read) const = 0;

  // Copies what open() needs from a finished build into the empty `destination`, so that the folder
  // serves as EngineSpec::artifact. False if the build holds no such thing.
  virtual bool collect_artifact(const fs::path& build, const fs::path& destination) const = 0;

  // Why open() could not run a build of this source tree, such as a version that is too old. Empty
  // if nothing speaks against it. It is asked before building.
  virtual std::string unsupported_source(const SourceReader& /*read*/) const { return {}; }

  // What a build by "maven", "cmake", "cargo" or "make" needs to make the artifact.
  virtual std::vector<std::string> build_options(const std::string& /*system*/) const { return {}; }

  // What collect_artifact() looks for, in words, for the message when a build has none.
  virtual std::string artifact_description() const { return "artifact of " + name(); }

  // RE2, searched for in a symbol: code of other projects in the engine's native library. Coverage
  // leaves it out.
  virtual std::string bundled_symbols() const { return {}; }

  // A way in which Dinkel runs the engine, and a user by default does not. A bug may need it.
  struct Setting {
    std::string name;     // as a finding's `needs` has it: "THREAD_COUNT 1"
    std::string advice;   // how to get it, as a sentence
    std::string symptom;  // if not empty, a failure whose message holds this needs the setting
  };
  virtual std::vector<Setting> settings() const { return {}; }

  // As shell_script(), with those of the named settings that a client chooses.
  virtual ShellScript shell_script_with(const cypher::Script& script,
                                        const std::vector<std::string>& /*settings*/) const {
    return shell_script(script);
  }

  // The program that the engine runs in, such as "PostgreSQL 18.1". Empty if there is none.
  virtual std::string server_version(Engine& /*engine*/) const { return {}; }

  // A test for the engine's own suite. None if it has no such format. Throws InputError for a step
  // that the format cannot express.
  struct TestFile {
    fs::path path;  // in the engine's source tree
    std::string text;
  };
  virtual std::vector<TestFile> test_files(const TestCase& /*test*/) const { return {}; }
};

}  // namespace dinkel::engine
