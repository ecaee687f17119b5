#include "model/agreement.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "cypher/printer.h"
#include "model/likeness.h"

namespace dinkel::model {
namespace {

// Graphs with many symmetries can make the search for an isomorphism explode.
constexpr int kMostIsomorphismSteps = 200'000;

Agreement different(std::string reason) { return {Agreement::kDifferent, std::move(reason)}; }

Agreement miscounted(const char* what, std::size_t expected, std::size_t actual) {
  return different(fmt::format("expected {} {} but got {}", expected, what, actual));
}

// Searches for a mapping of the model's nodes to the engine's that keeps all relationships.
class Isomorphism {
 public:
  Isomorphism(const Store& expected, const cypher::Graph& actual)
      : expected_(expected), actual_(actual) {
    for (const cypher::Relationship& hop : actual.relationships) {
      incident_[hop.source].push_back(&hop);
      if (hop.target != hop.source) incident_[hop.target].push_back(&hop);
    }
    for (const Id node : expected.nodes()) add_component(node);
  }

  Agreement search() {
    // Most differences show in one node's surroundings, with no search at all.
    const auto unpaired = find_unpaired(order_.size(), [&](std::size_t i, std::size_t j) {
      return fits(order_[i], actual_.nodes[j]);
    });
    if (unpaired) {
      return different("no node is like " +
                       cypher::print_value(expected_.value_of(Datum::of_node(order_[*unpaired]))) +
                       " with its relationships");
    }
    if (extend(0)) return {};
    if (steps_ > kMostIsomorphismSteps)
      return {Agreement::kUndecided, "the graph is too symmetric"};
    return different("the nodes are connected differently");
  }

 private:
  // Breadth first, so that each node is constrained by a neighbour that is already mapped.
  void add_component(Id start) {
    const auto add = [&](Id node) {
      if (std::ranges::find(order_, node) == order_.end()) order_.push_back(node);
    };
    std::size_t next = order_.size();
    for (add(start); next < order_.size(); ++next) {
      for (const Id hop : expected_[order_[next]].incident) {
        add(expected_[hop].source);
        add(expected_[hop].target);
      }
    }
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

  bool extend(std::size_t index) {
    if (index == order_.size()) return true;
    const Id node = order_[index];
    for (const cypher::Node& candidate : actual_.nodes) {
      if (taken_.contains(candidate.id)) continue;
      if (++steps_ > kMostIsomorphismSteps) return false;
      if (!fits(node, candidate)) continue;
      image_[node] = candidate.id;
      taken_.insert(candidate.id);
      if (extend(index + 1)) return true;
      image_.erase(node);
      taken_.erase(candidate.id);
    }
    return false;
  }

  const Store& expected_;
  const cypher::Graph& actual_;
  std::map<Id, std::vector<const cypher::Relationship*>> incident_;
  std::vector<Id> order_;
  std::map<Id, Id> image_;
  std::set<Id> taken_;
  int steps_ = 0;
};

}  // namespace

Agreement compare_rows(const Result& expected, const cypher::Table& actual, bool any_column_order) {
  if (!expected.verdict.ok()) return {Agreement::kUndecided, expected.verdict.message};
  if (!expected.determined()) return {Agreement::kUndecided, expected.doubts().describe()};
  // Engines differ on what stands for no result.
  if (!expected.rows.returned) return {};
  const std::vector<Row>& rows = expected.rows.rows;
  if (rows.size() != actual.rows.size()) return miscounted("rows", rows.size(), actual.rows.size());
  const bool by_name = std::ranges::is_permutation(expected.rows.columns, actual.columns);
  const Names& columns = by_name ? actual.columns : expected.rows.columns;
  for (std::size_t begin = 0, end = 0; begin < rows.size(); begin = end) {
    while (end < rows.size() && rows[end].rank == rows[begin].rank) ++end;
    const auto unpaired = find_unpaired(end - begin, [&](std::size_t i, std::size_t j) {
      const Datum cells = Datum::of_list(rows[begin + i].values(columns), any_column_order);
      return is_like(expected.graph, cells, actual.rows[begin + j]);
    });
    if (!unpaired) continue;
    const Datum row = Datum::of_list(rows[begin + *unpaired].values(columns));
    return different(fmt::format("the row {} is missing from rows {} to {}",
                                 cypher::print_value(expected.graph.value_of(row)), begin + 1,
                                 end));
  }
  return {};
}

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
