// Compares the model's graph with an engine's.

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "cypher/printer.h"
#include "model/agreement.h"
#include "model/likeness.h"

namespace dinkel::model {
namespace {

// Graphs with many symmetries can make the search for an isomorphism explode.
constexpr std::size_t kMostIsomorphismSteps = 200'000;

// Searches for a mapping of the model's nodes to the engine's that keeps all relationships.
class Isomorphism {
 public:
  Isomorphism(const Store& expected, const cypher::Graph& actual) : expected_(expected) {
    for (const cypher::Relationship& hop : actual.relationships) {
      incident_[hop.source].push_back(&hop);
      if (hop.target != hop.source) incident_[hop.target].push_back(&hop);
    }
    for (const cypher::Node& node : actual.nodes)
      groups_[fingerprint(node, incident_[node.id].size())].candidates.push_back(&node);
    std::unordered_set<Id> placed;
    for (const Id node : expected.nodes()) add_component(node, placed);
  }

  Agreement search() {
    // Most differences show in one node's surroundings, with no search at all.
    for (const Step& step : order_) {
      if (step.group->nodes.front() != step.node) continue;
      if (const std::optional<Id> node = first_unlike(*step.group)) {
        return {Agreement::kDifferent,
                fmt::format("no node is like {} with its relationships",
                            cypher::print_value(expected_.value_of(Datum::of_node(*node))))};
      }
    }
    std::size_t budget = kMostIsomorphismSteps + order_.size();
    for (std::size_t index = 0; index < order_.size();) {
      if (budget-- == 0) return {Agreement::kUndecided, "the graph is too symmetric"};
      Step& step = order_[index];
      Group& group = *step.group;
      if (group.taken + step.tried == group.candidates.size()) {
        if (index == 0) return {Agreement::kDifferent, "the nodes are connected differently"};
        step.tried = 0;
        give_back(order_[--index]);
      } else if (fits(step.node, *group.candidates[group.taken + step.tried])) {
        take(order_[index++]);
      } else {
        ++step.tried;
      }
    }
    return {};
  }

 private:
  // The nodes of both sides that have one fingerprint.
  struct Group {
    std::vector<Id> nodes;
    std::vector<const cypher::Node*> candidates;  // those that are taken come first
    std::size_t taken = 0;
  };

  struct Step {
    Id node;
    Group* group;
    std::size_t tried = 0;  // free candidates that have failed
  };

  // Equal for nodes that are alike, so it leaves out what is compared loosely.
  std::size_t fingerprint(const cypher::Node& node, std::size_t degree) const {
    std::size_t hash = degree;
    for (const std::string& label : node.labels) hash = hash * 31 + std::hash<std::string>()(label);
    for (const auto& [key, value] : node.properties) {
      if (std::ranges::count(expected_.invented_keys, key) > 0) continue;
      if (const auto* text = value.as<std::string>())
        hash = hash * 31 + std::hash<std::string>()(*text);
      if (const auto* integer = value.as<std::int64_t>())
        hash = hash * 1'000'003 + static_cast<std::size_t>(*integer);
    }
    return hash;
  }

  // Breadth first, so that each node is constrained by a neighbour that is already mapped.
  void add_component(Id start, std::unordered_set<Id>& placed) {
    const auto add = [&](Id node) {
      if (!placed.insert(node).second) return;
      const cypher::Value value = expected_.value_of(Datum::of_node(node));
      Group& group =
          groups_[fingerprint(*value.as<cypher::Node>(), expected_[node].incident.size())];
      group.nodes.push_back(node);
      order_.push_back({node, &group});
    };
    std::size_t next = order_.size();
    for (add(start); next < order_.size(); ++next) {
      for (const Id hop : expected_[order_[next].node].incident) {
        add(expected_[hop].source);
        add(expected_[hop].target);
      }
    }
  }

  std::optional<Id> first_unlike(const Group& group) {
    const auto unpaired = find_unpaired(
        std::max(group.nodes.size(), group.candidates.size()), [&](std::size_t i, std::size_t j) {
          return i >= group.nodes.size() ||
                 (j < group.candidates.size() && fits(group.nodes[i], *group.candidates[j]));
        });
    return unpaired ? std::optional(group.nodes[*unpaired]) : std::nullopt;
  }

  void take(const Step& step) {
    Group& group = *step.group;
    std::swap(group.candidates[group.taken], group.candidates[group.taken + step.tried]);
    image_[step.node] = group.candidates[group.taken++]->id;
    taken_.insert(image_[step.node]);
  }

  void give_back(Step& step) {
    Group& group = *step.group;
    --group.taken;
    std::swap(group.candidates[group.taken], group.candidates[group.taken + step.tried++]);
    taken_.erase(image_[step.node]);
    image_.erase(step.node);
  }

  bool end_fits(Id expected, Id actual) const {
    const auto mapped = image_.find(expected);
    return mapped != image_.end() ? mapped->second == actual : !taken_.contains(actual);
  }

  bool fits(Id node, const cypher::Node& candidate) {
    const std::vector<Id>& hops = expected_[node].incident;
    const std::vector<const cypher::Relationship*>& others = incident_[candidate.id];
    return hops.size() == others.size() && is_like(expected_, node, candidate) &&
           !find_unpaired(hops.size(), [&](std::size_t i, std::size_t j) {
             const Entity& hop = expected_[hops[i]];
             const cypher::Relationship& other = *others[j];
             return (hop.source == node) == (other.source == candidate.id) &&
                    (hop.target == node) == (other.target == candidate.id) &&
                    end_fits(hop.source, other.source) && end_fits(hop.target, other.target) &&
                    is_like(expected_, hops[i], other);
           });
  }

  const Store& expected_;
  std::unordered_map<Id, std::vector<const cypher::Relationship*>> incident_;
  std::unordered_map<std::size_t, Group> groups_;
  std::vector<Step> order_;
  std::unordered_map<Id, Id> image_;
  std::unordered_set<Id> taken_;
};

}  // namespace

Agreement compare_graphs(const Store& expected, const cypher::Graph& actual) {
  if (!expected.doubts.empty()) return {Agreement::kUndecided, expected.doubts.describe()};
  const std::size_t nodes = expected.nodes().size();
  const std::size_t hops = expected.relationships().size();
  if (nodes != actual.nodes.size()) return miscounted("nodes", nodes, actual.nodes.size());
  if (hops != actual.relationships.size())
    return miscounted("relationships", hops, actual.relationships.size());
  return Isomorphism(expected, actual).search();
}

}  // namespace dinkel::model
