#pragma once

#include <string>
#include <vector>

#include "config/config.h"

namespace dinkel::app {

// The scripts that a campaign mutates: the files in `config.corpus`, and in a timed campaign of the
// default profile the engine's regressions too. Throws InputError.
std::vector<cypher::Script> load_corpus(const Config& config, const std::string& engine);

// How much of `config.corpus` was taken, and which files were skipped: lines for the user.
std::vector<std::string> describe_corpus(const Config& config, const cypher::Dialect& dialect);

}  // namespace dinkel::app
