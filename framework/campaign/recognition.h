#pragma once

#include <string>
#include <vector>

#include "cypher/constructs.h"
#include "execution/executor.h"

namespace dinkel::campaign {

using namespace execution;

// A known wrong result whose constructs a failing case has too.
struct Lookalike {
  std::string id;
  cypher::Constructs essentials;
};

// The first of the known bugs that explains a wrong result: the failure vanishes whichever of that
// bug's constructs is cut out. Empty if none does. A cut that keeps the failure stays in `finding`,
// which steers its reduction away from that bug.
std::string recognise(findings::Finding& finding, const std::vector<Lookalike>& known,
                      Executor& executor);

}  // namespace dinkel::campaign
