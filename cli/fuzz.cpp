#include <fmt/core.h>

#include "campaign/campaign.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/settings.h"
#include "support/error.h"
#include "support/interrupt.h"

namespace dinkel::cli {
namespace {

// A gate is bounded by count, so that its colour does not depend on load.
void limit_by_default(execution::Target& target) {
  if (target.config.baseline) {
    target.config.cases = target.driver->gate_cases();
  } else {
    target.config.time = std::chrono::minutes(1);
  }
}

campaign::Summary run_with_progress(const execution::Target& target,
                                    campaign::Campaign::Options options) {
  Progress progress;
  options.on_note = [&](const std::string& note) { progress.note(note); };
  options.on_finding = [&](const campaign::Listed& listed) { progress.found(listed); };
  options.on_progress = [&](const campaign::Summary& summary) { progress.update(summary); };
  campaign::Campaign campaign(target, options);
  progress.note(fmt::format("fuzzing {} {} from seed {}, into {}",
                            campaign.executor().engine_name(), campaign.executor().version(),
                            target.config.seed, target.config.out.string()));
  return campaign.run();
}

}  // namespace

int run_fuzz(const Arguments& arguments) {
  execution::Target target = target_of(arguments);
  Config& config = target.config;
  const auto shard =
      arguments.shard.empty() ? campaign::Shard() : campaign::parse_shard(arguments.shard);

  if (!target.spec.url.empty() && config.jobs > 1) {
    throw InputError(
        "--jobs above 1 needs engines that Dinkel starts; workers cannot share the server behind "
        "--url");
  }
  if (arguments.fail_on_change == true && !config.baseline)
    throw InputError("--fail-on-change needs --baseline");
  if (!config.cases && !config.time) limit_by_default(target);
  config.out = output_folder(config.out, target.driver->name());

  const InterruptWatcher interrupt;
  const campaign::Summary summary =
      run_with_progress(target, {.shard = shard,
                                 .reduce = !arguments.no_reduce,
                                 .fail_on_change = arguments.fail_on_change.value_or(true),
                                 .fail_fast = arguments.fail_fast,
                                 .coverage = arguments.coverage,
                                 .stop = interrupt.token()});
  if (interrupt.token().stop_requested()) {
    say("interrupted; the same command with --out " + config.out.string() + " resumes");
  }
  return print_summary(summary, config.out, arguments);
}

}  // namespace dinkel::cli
