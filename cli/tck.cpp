#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/settings.h"
#include "support/error.h"
#include "tck/runner.h"

namespace dinkel::cli {

int run_tck(const Arguments& arguments) {
  const std::vector<tck::Scenario> scenarios = tck::read_scenarios(arguments.operands.front());
  const execution::Target target = target_of(arguments);
  const tck::Tally tally = tck::run_scenarios(scenarios, *target.driver, target.spec);
  std::vector<std::string> failed_ids;
  for (const tck::Miss& miss : tally.failed) {
    failed_ids.push_back(miss.id);
    if (!arguments.json) print(one_line(miss.id + ": " + miss.reason) + "\n");
  }
  if (arguments.json) {
    print_json({{"passed", std::uint64_t{tally.passed.size()}},
                {"failed", std::uint64_t{tally.failed.size()}},
                {"unsupported", std::uint64_t{tally.unsupported.size()}},
                {"failed_ids", failed_ids}});
  } else {
    print(fmt::format("{} passed, {} failed, {} unsupported\n", tally.passed.size(),
                      tally.failed.size(), tally.unsupported.size()));
  }
  return tally.failed.empty() ? kNothingNew : kNewFinding;
}

}  // namespace dinkel::cli
