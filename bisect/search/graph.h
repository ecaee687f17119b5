#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace dinkel::bisect {

// A commit or a release, by its place in a Graph.
using Node = std::uint32_t;

// A history. Every node comes after its parents, so one backward pass finds all ancestors.
class Graph {
 public:
  static Graph line(std::size_t length);

  Node add(std::span<const Node> parents);

  std::size_t size() const { return ends_.size(); }
  std::span<const Node> parents(Node node) const;

  // One flag for each node: whether it is one of `tips` or an ancestor of one.
  std::vector<char> ancestry(std::span<const Node> tips) const;
  std::vector<char> ancestry(Node tip) const { return ancestry({&tip, 1}); }

 private:
  std::vector<Node> parents_;
  std::vector<std::size_t> ends_;  // where each node's parents end
};

// Where to look for the other end of a search that starts at `tip`, newest first: the tagged
// releases, ever further apart, then doubling strides along first parents, then the root.
// `releases` is in ascending order.
std::vector<Node> waypoints_from(const Graph& graph, Node tip, std::span<const Node> releases);

}  // namespace dinkel::bisect
