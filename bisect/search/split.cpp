#include "bisect/search/split.h"

#include <algorithm>
#include <bitset>
#include <numeric>

namespace dinkel::bisect {

Split split_suspects(const Graph& graph, std::span<const Node> suspects,
                     std::span<const int> weights) {
  constexpr std::size_t kSamples = 512;
  const std::size_t weight = std::accumulate(weights.begin(), weights.end(), std::size_t{0});
  const std::size_t samples = std::min(weight, kSamples);

  // Places start at 1, so that 0 stands for every node that is no suspect, and reaches nothing.
  const Node first = suspects.front();
  std::vector<std::uint32_t> place(suspects.back() - first + 1);
  std::vector<std::bitset<kSamples>> reached(suspects.size() + 1);

  Split split{.total = static_cast<int>(samples)};
  split.below.reserve(suspects.size());
  std::size_t passed = 0;
  std::size_t sample = 0;
  for (std::uint32_t index = 0; index < suspects.size(); ++index) {
    auto& own = reached[index + 1];
    place[suspects[index] - first] = index + 1;
    for (const Node parent : graph.parents(suspects[index])) {
      if (parent >= first) own |= reached[place[parent - first]];
    }
    passed += static_cast<std::size_t>(weights[index]);
    while (sample < passed * samples / weight) own.set(sample++);
    split.below.push_back(static_cast<int>(own.count()));
  }
  return split;
}

}  // namespace dinkel::bisect
