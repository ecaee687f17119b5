#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "findings/failure.h"

namespace dinkel::bisect {

// A failure as one build showed it. A finding file has neither code nor step.
struct SeenFailure {
  findings::Failure failure;
  std::string code;
  std::optional<std::size_t> step;
};

// Whether two builds show one bug, although functions move and messages are reworded between them.
// In doubt it says no: a skip costs builds, and a false match blames the wrong commit.
bool same_bug(const SeenFailure& reference, const SeenFailure& seen);

// Whether two rejections of a statement say the same of the same token or type. Their signatures
// cannot tell, since all type mismatches have one.
bool same_complaint(std::string_view reference, std::string_view seen);

}  // namespace dinkel::bisect
