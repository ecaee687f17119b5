#include <fmt/core.h>

#include <condition_variable>
#include <mutex>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/settings.h"
#include "engine/install.h"
#include "engine/registry.h"
#include "support/error.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace dinkel::cli {

int run_engine_install(const Arguments& arguments) {
  std::vector<engine::EngineSpec> specs;
  specs.reserve(arguments.operands.size());
  for (const std::string& operand : arguments.operands) {
    specs.push_back(engine::parse_engine_spec(operand));
  }
  for (const engine::EngineSpec& spec : specs) {
    const engine::Driver& driver = engine::driver_named(spec.name);
    const std::string version = spec.version.empty() ? driver.default_version() : spec.version;
    if (version.empty()) throw InputError(spec.name + " has no release to install");
    print(driver.install(version).string() + "\n");
  }
  return kNothingNew;
}

int run_engine_list(const Arguments& arguments) {
  constexpr const char* kRow = "{:<12}{:<14}{}\n";
  if (!arguments.json) print(fmt::format(kRow, "engine", "default", "installed"));
  for (const engine::Driver* driver : engine::drivers()) {
    const std::vector<std::string> installed = engine::installed_versions(driver->name());
    const std::string usual = driver->default_version();
    if (arguments.json) {
      print_json({{"engine", driver->name()}, {"default", usual}, {"installed", installed}});
    } else {
      print(fmt::format(kRow, driver->name(), usual.empty() ? "-" : usual,
                        installed.empty() ? "-" : join(installed, ", ")));
    }
  }
  return kNothingNew;
}

int run_engine_start(const Arguments& arguments) {
  const execution::Target target = target_of(arguments);
  const InterruptWatcher interrupt;
  const auto running = target.driver->open(target.spec);
  const std::string url = running->url();
  if (url.empty()) throw InputError(target.spec.name + " is no server: use 'dinkel run'");
  say(fmt::format("{} {} runs until Ctrl-C, at", target.spec.name, one_line(running->version())));
  print(url + "\n");
  std::fflush(stdout);
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait(lock, interrupt.token(), [] { return false; });
  return kNothingNew;
}

}  // namespace dinkel::cli
