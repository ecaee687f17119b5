#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "findings/failure.h"

namespace dinkel::findings {

// Raise it whenever a failure may get another signature: stored ones are then recomputed by replay.
inline constexpr int kSignerVersion = 1;

// The start of a message, with `_` for names, numbers, types, and quoted or bracketed text.
std::string mask(std::string_view message);

// The innermost frame that is not a helper for memory, containers or errors, or nothing.
std::string top_frame(const std::vector<std::string>& frames);

// Sets the signature: the top frame, or else the masked message, which is vague.
void sign(Failure& failure);

}  // namespace dinkel::findings
