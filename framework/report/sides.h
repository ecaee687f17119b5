#pragma once

#include <string>

#include "findings/finding.h"

namespace dinkel::report {

// The two answers of a wrong result, as reports show them.
struct Sides {
  struct Side {
    std::string title;
    std::string text;  // a row or a pattern a line
  };
  Side other;  // titled "Expected" only if the reference interpreter gave it
  Side own;
  bool is_judged = false;  // it is known which side is right
  std::string remark;      // what is left out
};

// Of two graphs, only the difference is shown.
Sides sides_of(const findings::Finding& finding);

}  // namespace dinkel::report
