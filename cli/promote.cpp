#include <fmt/core.h>

#include <map>

#include "campaign/regressions.h"
#include "campaign/triage.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/settings.h"
#include "support/error.h"

namespace dinkel::cli {
namespace {

constexpr std::chrono::minutes kPromotionBudget{10};

// One for each engine, started only when something has to be reduced.
using Executors = std::map<std::string, execution::Executor>;

// None if it does not fail on this engine.
std::optional<findings::Finding> reduced_finding(const findings::Input& input,
                                                 const execution::Target& target,
                                                 Executors& executors) {
  const std::optional<findings::Finding>& given = input.finding;
  if (given && given->reduced && given->replays != findings::Replays::kUnchecked) return given;
  say("reducing " + input.path.string());
  execution::Executor& executor =
      executors.try_emplace(target.driver->name(), target).first->second;
  auto finding = campaign::triage(input.script, executor, kPromotionBudget, {}).finding;
  if (finding && given) {
    finding->issue = given->issue;
    finding->seed = given->seed;
    finding->profile = given->profile;
    finding->attribution = given->attribution;
    finding->fixed_by = given->fixed_by;
  }
  return finding;
}

}  // namespace

int run_promote(const Arguments& arguments) {
  std::vector<findings::Input> inputs;
  for (const std::string& operand : arguments.operands) {
    for (findings::Input& input : findings::load_inputs(operand))
      inputs.push_back(std::move(input));
  }
  Executors executors;
  int code = kNothingNew;
  for (const findings::Input& input : inputs) {
    const execution::Target target =
        target_of(arguments, input.finding ? input.finding->engine : "");
    std::optional<findings::Finding> finding = reduced_finding(input, target, executors);
    if (!finding) {
      say(input.path.string() + ": not promoted, as it does not fail on this engine");
      code = kBadInput;
      continue;
    }
    if (finding->replays == findings::Replays::kFlaky && !arguments.flaky) {
      say(input.path.string() + ": not promoted, as it is flaky (--flaky promotes it)");
      continue;
    }
    if (!arguments.issue.empty()) finding->issue = arguments.issue;
    if (arguments.fixed) finding->state = findings::State::kFixed;
    const fs::path& folder = target.config.regressions;
    const auto [result, path] =
        campaign::promote(*finding, folder.empty() ? "suites/regressions" : folder);
    using enum campaign::Promotion::Result;
    print(path.string() + "\n");
    if (result != kAdded) {
      say(fmt::format("{}: {} {}", input.path.string(),
                      result == kPresent ? "the same bug as" : "updated", path.string()));
    }
  }
  return code;
}

}  // namespace dinkel::cli
