#pragma once

#include <string_view>

namespace dinkel {

// Orders versions by their runs of digits: 5.6.0 < 5.26.30 < 2026.08.1. Missing parts count as 0.
bool version_less(std::string_view left, std::string_view right);

}  // namespace dinkel
