#include "campaign/merge.h"

#include "cli/commands.h"
#include "cli/output.h"
#include "support/text.h"

namespace dinkel::cli {

int run_merge(const Arguments& arguments) {
  const campaign::Summary summary =
      campaign::merge({arguments.operands.begin(), arguments.operands.end()}, arguments.out);
  if (const auto missing = summary.missing_shards(); !missing.empty()) {
    say("warning: missing shards: " + join(missing, ", "));
  }
  return print_summary(summary, arguments.out, arguments.json);
}

}  // namespace dinkel::cli
