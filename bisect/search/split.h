#pragma once

#include <span>
#include <vector>

#include "bisect/search/graph.h"

namespace dinkel::bisect {

// How a test of each suspect would divide the suspects.
struct Split {
  std::vector<int> below;  // for each suspect: the share of `total` in it and its ancestors
  int total = 0;
};

// Exact counts take quadratic time once there are merges. This counts an even sample of 512
// suspects in one pass, and is exact for fewer. `suspects` is in ascending order, and `weights`
// says how many times each counts.
Split split_suspects(const Graph& graph, std::span<const Node> suspects,
                     std::span<const int> weights);

}  // namespace dinkel::bisect
