#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/settings.h"
#include "cypher/printer.h"
#include "support/error.h"

namespace dinkel::cli {

int run_generate(const Arguments& arguments) {
  const execution::Target target = target_of(arguments);
  const std::string version =
      target.spec.version.empty() ? target.driver->default_version() : target.spec.version;
  const auto source = target.make_source(target.config, target.dialect(version));
  for (std::uint64_t i = 0; i < arguments.cases.value_or(1); ++i) {
    const cypher::Case generated = source->generate(target.config.seed + i);
    if (arguments.json) {
      print_json({{"seed", generated.seed},
                  {"setup", cypher::print(generated.setup)},
                  {"statements", cypher::print(generated.statements)},
                  {"wild", generated.wild},
                  {"provokes_error", generated.provokes_error}});
    } else {
      print(fmt::format("{}// seed {}{}\n{}", i == 0 ? "" : ":reset\n\n", generated.seed,
                        generated.wild ? ", wild" : "", script_text(generated.steps())));
    }
  }
  return kNothingNew;
}

}  // namespace dinkel::cli
