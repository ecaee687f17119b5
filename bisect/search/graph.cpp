#include "bisect/search/graph.h"

#include <algorithm>

namespace dinkel::bisect {

Graph Graph::line(std::size_t length) {
  Graph graph;
  for (Node node = 0; node < length; ++node) {
    const Node parent = node - 1;
    graph.add({&parent, node == 0 ? 0U : 1U});
  }
  return graph;
}

Node Graph::add(std::span<const Node> parents) {
  parents_.insert(parents_.end(), parents.begin(), parents.end());
  ends_.push_back(parents_.size());
  return static_cast<Node>(ends_.size() - 1);
}

std::span<const Node> Graph::parents(Node node) const {
  const std::size_t begin = node == 0 ? 0 : ends_[node - 1];
  return {parents_.data() + begin, ends_[node] - begin};
}

std::vector<char> Graph::ancestry(std::span<const Node> tips) const {
  std::vector<char> reached(size());
  for (const Node tip : tips) reached[tip] = 1;
  for (auto node = static_cast<Node>(size()); node-- > 0;) {
    if (reached[node] == 0) continue;
    for (const Node parent : parents(node)) reached[parent] = 1;
  }
  return reached;
}

std::vector<Node> waypoints_from(const Graph& graph, Node tip, std::span<const Node> releases) {
  const std::vector<char> reached = graph.ancestry(tip);
  std::vector<Node> tagged;
  for (const Node release : releases) {
    if (release != tip && reached[release] != 0) tagged.push_back(release);
  }

  std::vector<Node> waypoints;
  for (std::size_t back = 1; back < tagged.size(); back *= 2) {
    waypoints.push_back(tagged[tagged.size() - back]);
  }
  if (!tagged.empty()) waypoints.push_back(tagged.front());

  // In a long history, strides of 1, 2, 4... would spend six builds on the last day's commits.
  std::size_t stride = std::clamp<std::size_t>(graph.size() / 64, 1, 64);
  for (Node node = waypoints.empty() ? tip : waypoints.back(); !graph.parents(node).empty();
       stride *= 2) {
    for (std::size_t step = 0; step < stride && !graph.parents(node).empty(); ++step) {
      node = graph.parents(node).front();
    }
    waypoints.push_back(node);
  }
  return waypoints;
}

}  // namespace dinkel::bisect
