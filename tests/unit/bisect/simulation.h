#pragma once

#include <algorithm>
#include <functional>
#include <mutex>
#include <random>
#include <set>
#include <vector>

#include "bisect/search/batch.h"

namespace dinkel::bisect {

// A world in which builds are free, and a function gives the verdicts.
class SimulatedTester : public Tester {
 public:
  using Truth = std::function<Verdict(std::size_t bug, Node node)>;

  explicit SimulatedTester(Truth truth) : truth_(std::move(truth)) {}

  std::vector<Node> ready() override { return {cache.begin(), cache.end()}; }

  Tested visit(Node node, const std::vector<std::size_t>& bugs) override {
    const std::lock_guard lock(mutex_);
    visits.push_back(node);
    Tested seen{.built = cache.insert(node).second};
    for (const std::size_t bug : bugs) seen.verdicts.push_back(truth_(bug, node));
    return seen;
  }

  std::set<Node> cache;
  std::vector<Node> visits;

 private:
  Truth truth_;
  std::mutex mutex_;
};

// A main line, into which branches of 1 to 8 commits are merged that left it up to 40 steps before.
inline Graph merged_branches(std::size_t size, unsigned seed) {
  std::mt19937 random(seed);
  Graph graph;
  std::vector<Node> main = {graph.add({})};
  while (graph.size() < size) {
    std::vector<Node> parents = {main.back()};
    const std::size_t length = 1 + random() % 8;
    if (random() % 3 == 0 && graph.size() + length < size) {
      Node side = main[main.size() - 1 - random() % std::min<std::size_t>(main.size(), 40)];
      for (std::size_t step = 0; step < length; ++step) side = graph.add(std::vector{side});
      parents.push_back(side);
    }
    main.push_back(graph.add(parents));
  }
  return graph;
}

// Which nodes have a bug that `culprit` brought.
inline std::vector<char> infected_by(const Graph& graph, Node culprit) {
  std::vector<char> infected(graph.size());
  infected[culprit] = 1;
  for (Node node = culprit; node < graph.size(); ++node) {
    for (const Node parent : graph.parents(node)) {
      if (infected[parent] != 0) infected[node] = 1;
    }
  }
  return infected;
}

inline Node tip_of(const Graph& graph) { return static_cast<Node>(graph.size() - 1); }

inline Verdict verdict_if(bool bug) { return bug ? Verdict::kSameBug : Verdict::kClean; }

struct Simulated {
  Answer answer;
  std::vector<Node> visits;
};

inline Simulated simulate(const Graph& graph, const Goal& goal,
                          const std::function<Verdict(Node)>& truth) {
  SimulatedTester tester([&](std::size_t, Node node) { return truth(node); });
  std::vector<Search> searches = {Search(graph, goal)};
  run_batch(graph, searches, tester);
  return {searches[0].answer().value(), tester.visits};
}

}  // namespace dinkel::bisect
