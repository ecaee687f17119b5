#include "model/likeness.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "model/temporal/temporal.h"

namespace dinkel::model {
namespace {

bool maps_agree(const Store& graph, const Datum& expected, const cypher::Map& actual) {
  return expected.keys().size() == actual.size() &&
         std::ranges::all_of(actual, [&](const cypher::Field& field) {
           return std::ranges::binary_search(expected.keys(), field.key) &&
                  is_like(graph, expected.field(field.key), field.value);
         });
}

bool properties_agree(const Store& graph, Id expected, const cypher::Map& actual) {
  const Datum& stored = graph[expected].properties;
  if (graph.invented_keys.empty()) return maps_agree(graph, stored, actual);
  const auto is_invented = [&](const std::string& key) {
    return std::ranges::count(graph.invented_keys, key) > 0;
  };
  std::size_t given = 0;
  for (const cypher::Field& field : actual) {
    if (is_invented(field.key)) continue;
    if (!is_like(graph, stored.field(field.key), field.value)) return false;
    ++given;
  }
  return given + std::ranges::count_if(stored.keys(), is_invented) == stored.keys().size();
}

bool lists_agree(const Store& graph, const Datum& expected, const cypher::List& actual) {
  if (expected.list().size() != actual.size()) return false;
  const Fits fits = [&](std::size_t i, std::size_t j) {
    return is_like(graph, expected.list()[i], actual[j]);
  };
  if (expected.unordered()) return !find_unpaired(actual.size(), fits);
  for (std::size_t i = 0; i < actual.size(); ++i) {
    if (!fits(i, i)) return false;
  }
  return true;
}

bool paths_agree(const Store& graph, const Items& steps, const cypher::Path& actual) {
  if (actual.nodes.size() != steps.size() / 2 + 1 ||
      actual.relationships.size() != steps.size() / 2)
    return false;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Id id = steps[i].id();
    if (i % 2 == 0) {
      if (!is_like(graph, id, actual.nodes[i / 2])) return false;
      continue;
    }
    const cypher::Relationship& hop = actual.relationships[i / 2];
    const bool forwards = graph[id].source == steps[i - 1].id();
    if (!is_like(graph, id, hop) || forwards != (hop.source == actual.nodes[i / 2].id))
      return false;
  }
  return true;
}

// Bipartite matching by augmenting paths.
struct Pairing {
  const Fits& fits;
  std::vector<std::optional<std::size_t>> partner;  // of each actual one
  std::vector<bool> tried;
  std::size_t latest = 0;

  bool place(std::size_t expected) {
    const std::size_t count = partner.size();
    // Both sides often have long runs in one order, so the search goes on where the last one ended.
    for (std::size_t step = 0; step < count; ++step) {
      const std::size_t actual = (latest + step) % count;
      if (partner[actual] || !fits(expected, actual)) continue;
      partner[actual] = expected;
      latest = actual;
      return true;
    }
    tried.resize(count);
    for (std::size_t actual = 0; actual < count; ++actual) {
      if (tried[actual] || !partner[actual] || !fits(expected, actual)) continue;
      tried[actual] = true;
      if (!place(*partner[actual])) continue;
      partner[actual] = expected;
      return true;
    }
    return false;
  }
};

}  // namespace

bool floats_agree(double left, double right) {
  if (!std::isfinite(left) || !std::isfinite(right)) {
    return left == right || (std::isnan(left) && std::isnan(right));
  }
  return std::abs(left - right) <= kFloatTolerance * std::max(std::abs(left), std::abs(right));
}

std::optional<std::size_t> find_unpaired(std::size_t count, const Fits& fits) {
  Pairing pairing{fits, std::vector<std::optional<std::size_t>>(count)};
  for (std::size_t expected = 0; expected < count; ++expected) {
    pairing.tried.clear();
    if (!pairing.place(expected)) return expected;
  }
  return std::nullopt;
}

bool is_like(const Store& graph, Id expected, const cypher::Node& actual) {
  return graph[expected].labels == actual.labels &&
         properties_agree(graph, expected, actual.properties);
}

bool is_like(const Store& graph, Id expected, const cypher::Relationship& actual) {
  return graph[expected].labels.front() == actual.type &&
         properties_agree(graph, expected, actual.properties);
}

bool is_like(const Store& graph, const Datum& expected, const cypher::Value& actual) {
  if (expected.is(Kind::kForeign)) return expected.foreign() == actual;
  if (const auto* opaque = actual.as<cypher::Opaque>()) {
    const std::optional<Datum> temporal = temporal_in(*opaque);
    return temporal && identical(expected, *temporal);
  }
  if (const auto* number = actual.as<double>()) {
    return expected.is(Kind::kFloat) && floats_agree(expected.number(), *number);
  }
  if (const auto* list = actual.as<cypher::List>()) {
    return expected.is(Kind::kList) && lists_agree(graph, expected, *list);
  }
  if (const auto* map = actual.as<cypher::Map>()) {
    return expected.is(Kind::kMap) && maps_agree(graph, expected, *map);
  }
  if (const auto* node = actual.as<cypher::Node>()) {
    return expected.is(Kind::kNode) && is_like(graph, expected.id(), *node);
  }
  if (const auto* hop = actual.as<cypher::Relationship>()) {
    return expected.is(Kind::kRelationship) && is_like(graph, expected.id(), *hop);
  }
  if (const auto* path = actual.as<cypher::Path>()) {
    return expected.is(Kind::kPath) && paths_agree(graph, expected.parts(), *path);
  }
  return expected.parts().empty() && graph.value_of(expected) == actual;
}

}  // namespace dinkel::model
