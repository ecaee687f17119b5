#pragma once

#include <string>
#include <vector>

#include "findings/regressions.h"

namespace dinkel::report {

// Regression files as a Markdown page: each bug once, in its gravest form, and the gravest first.
std::string bug_list(const std::vector<findings::StoredFinding>& files);

}  // namespace dinkel::report
