#pragma once

#include <string>
#include <string_view>

#include "bisect/bisection.h"
#include "support/error.h"

namespace dinkel::bisect {

std::string report_text(const Report& report);
std::string report_json(const Report& report);

// Writes each answer into its finding's file. A commit is never replaced by something vaguer.
void attribute_findings(const Report& report);

// 0 if every query is attributed; 3 if none is because an end cannot be built or started; else 1.
int exit_code(const Report& report);

// One line with no control character, so that a subject or a message cannot steer a terminal.
std::string printable(std::string_view text);

}  // namespace dinkel::bisect
