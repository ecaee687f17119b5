#include <fmt/core.h>

#include <map>

#include "cli/commands.h"
#include "cli/output.h"
#include "cli/settings.h"
#include "findings/regressions.h"
#include "support/error.h"
#include "triage/one_script.h"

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
  // A change has no failure that one build could show.
  const bool is_change =
      given && given->failure.mismatch && given->failure.mismatch->check == "version";
  if (given && !is_change && given->reduced && given->replays != findings::Replays::kUnchecked)
    return given;
  say("reducing " + input.path.string());
  execution::Executor& executor =
      executors.try_emplace(target.driver->name(), target).first->second;
  auto finding =
      triage::triage_script(input.script, executor, {.budget = kPromotionBudget}).finding;
  if (finding && given) {
    finding->issue = given->issue;
    finding->seed = given->seed;
    finding->profile = given->profile;
    finding->attribution = given->attribution;
    finding->fixed_by = given->fixed_by;
  }
  return finding;
}

std::string known_id(const std::string& id, const fs::path& folder, const std::string& engine) {
  for (const auto& [bug, path] : findings::read_regressions(folder, engine)) {
    if (bug.id == id) return bug.alias_of.empty() ? id : bug.alias_of;
  }
  throw InputError(
      fmt::format("--alias-of: {} has no bug '{}' of {}", folder.string(), id, engine));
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
    const fs::path folder =
        target.config.regressions.empty() ? "suites/regressions" : target.config.regressions;
    if (!arguments.alias_of.empty())
      finding->alias_of = known_id(arguments.alias_of, folder, finding->engine);
    const auto [result, path, alias_of] = findings::promote(*finding, folder);
    using enum findings::Promotion::Result;
    print(path.string() + "\n");
    if (!alias_of.empty())
      say(fmt::format("{}: kept as an alias of {}", input.path.string(), alias_of));
    if (result != kAdded) {
      say(fmt::format("{}: {} {}", input.path.string(),
                      result == kPresent ? "the same bug as" : "updated", path.string()));
    }
  }
  return code;
}

}  // namespace dinkel::cli
