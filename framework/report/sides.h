#pragma once

#include <string>
#include <utility>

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

// Those of the other side and of the script's own, under this check.
std::pair<const char*, const char*> titles_for(const std::string& check);

// Of two graphs, only the difference is shown.
Sides sides_of(const findings::Finding& finding);

}  // namespace dinkel::report
