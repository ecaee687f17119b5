#pragma once

#include <string>

#include "campaign/summary.h"
#include "engine/driver.h"

namespace dinkel::campaign {

// One finding as a bug report that is ready to file. `level` is that of its heading.
std::string markdown_report(const findings::Finding& finding, const engine::Driver& driver,
                            int level = 1);

// A campaign's counts and all its findings.
std::string markdown_report(const Summary& summary, const engine::Driver& driver);

}  // namespace dinkel::campaign
