#pragma once

#include <cstdint>
#include <string>

#include "campaign/summary.h"

// The figures of the HTML report.
namespace dinkel::report {

// SVG: how many distinct findings, and how many new ones, had been seen at each moment.
std::string findings_over_time(const campaign::Summary& summary);

// A row for each count, commonest first, with a bar and its share of `whole`. A long table folds.
std::string bar_table(const campaign::Counts& counts, std::uint64_t whole);

std::string duration_text(double seconds);  // "45 s", "1.5 min", "2 h"

}  // namespace dinkel::report
