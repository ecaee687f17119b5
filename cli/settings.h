#pragma once

#include "cli/arguments.h"
#include "execution/executor.h"
#include "execution/target.h"
#include "findings/input.h"

namespace dinkel::cli {

// dinkel.yaml with the flags laid over it, checked as far as that needs no running engine.
// `usual_engine` counts where no flag names one: that of the finding at hand.
execution::Target target_of(const Arguments& arguments, const std::string& usual_engine = "");

// Warns of each statement that does not parse.
findings::Input load_to_run(const Arguments& arguments);

void warn_of_ignored(const findings::Input& input);

// Adds the option for a newer language to the steps that need it, and says so.
void fit_language(findings::Input& input, execution::Executor& executor);

// Throws InputError if a statement does not parse.
cypher::Script load_parsed(const Arguments& arguments);

// `out` if it is given, else the first dinkel-out/NAME-N that is free, which is created.
fs::path output_folder(const fs::path& out, const std::string& name);

}  // namespace dinkel::cli
