#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "bisect/search/search.h"

namespace dinkel::bisect {

// The world as a batch sees it. Bugs are known by the index of their search.
class Tester {
 public:
  struct Tested {
    bool built = false;             // false: the cache knew the node
    std::vector<Verdict> verdicts;  // one for each bug; none if interrupted
  };

  virtual ~Tester() = default;

  // The nodes that need no build.
  virtual std::vector<Node> ready() = 0;

  // Builds if need be, starts the engine once, and tries each bug. Runs in several threads at
  // once, but never for one node or one bug.
  virtual Tested visit(Node node, const std::vector<std::size_t>& bugs) = 0;
};

struct BatchOptions {
  int jobs = 1;
  std::stop_token stop;
  // Called after each verdict is recorded, by one thread at a time.
  std::function<void(std::size_t bug)> on_verdict;
};

struct BuildCounts {
  int total = 0;
  std::vector<int> by_bug;  // a shared build counts for each bug that used it
};

// Runs until every search has its answer or a stop is requested. What the tester throws is thrown
// again once the visits under way have ended.
BuildCounts run_batch(const Graph& graph, std::vector<Search>& searches, Tester& tester,
                      const BatchOptions& options = {});

}  // namespace dinkel::bisect
