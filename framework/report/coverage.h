#pragma once

#include <string>
#include <vector>

#include "campaign/summary.h"

// What a campaign reached of the engine's code. Each is empty if it did not ask.
namespace dinkel::report {

std::vector<std::string> coverage_lines(const campaign::Summary& summary);  // plain text

// A section with its heading.
std::string coverage_in_markdown(const campaign::Summary& summary);  // at most 30 KiB
std::string coverage_in_html(const campaign::Summary& summary);

}  // namespace dinkel::report
