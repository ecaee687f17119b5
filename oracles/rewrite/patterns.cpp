// Other ways to write the patterns of a MATCH.

#include <algorithm>

#include "cypher/metrics.h"
#include "cypher/walk.h"
#include "oracles/rewrite/rewrites.h"

namespace dinkel::oracles::rewrites {
namespace {

// Nothing shows in which order it was written, and no rule spans it as a whole.
bool is_plain_chain(const PathPattern& path) {
  const auto is_plain = [](const PatternElement& element) {
    const auto* hop = element.as<RelationshipPattern>();
    if (hop == nullptr) return element.is<NodePattern>();
    return hop->variable.empty() || (!hop->length && !hop->repetition);
  };
  return path.variable.empty() && path.selector == Selector::kNone &&
         path.mode == PathMode::kNone && std::ranges::all_of(path.elements, is_plain);
}

void each_match(const Subject& subject, const std::function<void(Match&)>& change) {
  walk(subject.query, Visitor{.clause = [&](Clause& clause) {
         if (auto* match = clause.as<Match>()) change(*match);
         return true;
       }});
}

Bounds* first_range(Branch& branch) {
  for (Clause& clause : branch.clauses) {
    auto* match = clause.as<Match>();
    if (match == nullptr || match->optional) continue;
    for (PathPattern& path : match->patterns) {
      for (PatternElement& element : path.elements) {
        auto* hop = element.as<RelationshipPattern>();
        if (hop == nullptr || !hop->length || path.selector != Selector::kNone) continue;
        if (hop->length->max.value_or(INT64_MAX) > hop->length->min.value_or(1))
          return &*hop->length;
      }
    }
  }
  return nullptr;
}

}  // namespace

void reverse_patterns(const Subject& subject) {
  // Some engines order the columns of `*` by declaration.
  if (subject.has_star()) return;
  each_match(subject, [](Match& match) {
    for (PathPattern& path : match.patterns) {
      if (!is_plain_chain(path)) continue;
      std::ranges::reverse(path.elements);
      for (PatternElement& element : path.elements) {
        auto* hop = element.as<RelationshipPattern>();
        if (hop == nullptr || hop->direction > Direction::kLeft) continue;
        hop->direction = hop->direction == Direction::kLeft ? Direction::kRight : Direction::kLeft;
      }
    }
    std::ranges::reverse(match.patterns);
  });
}

void recut_patterns(const Subject& subject) {
  if (subject.has_star()) return;
  const std::string prefix = subject.unused_prefix();
  int names = 0;
  each_match(subject, [&](Match& match) {
    std::vector<PathPattern> pieces;
    for (PathPattern& path : match.patterns) {
      // Each cut takes the last hop off.
      while (is_plain_chain(path) && path.elements.size() > 3) {
        const auto cut = path.elements.end() - 2;
        std::string& shared = (cut - 1)->as<NodePattern>()->variable;
        if (shared.empty()) shared = prefix + std::to_string(names++);
        pieces.push_back({"", {NodePattern{shared}, *cut, *(cut + 1)}});
        path.elements.erase(cut, path.elements.end());
      }
    }
    match.patterns.insert(match.patterns.end(), pieces.begin(), pieces.end());
  });
}

void length_as_union(const Subject& subject) {
  using enum Feature;
  const FeatureSet across_rows{kAggregate, kDistinct, kOrderBy, kSkip, kLimit, kUnion};
  Branch shortest = subject.query.branches.front();
  Bounds* range = first_range(shortest);
  if (range == nullptr || !subject.has(kUnion) || writes(subject.query) ||
      !shortest.clauses.back().is<Return>() ||
      !(features_of(subject.statement) & across_rows).empty()) {
    return;
  }
  const std::int64_t least = range->min.value_or(1);
  *range = {least, least};
  Branch& longer = subject.query.branches.front();
  first_range(longer)->min = least + 1;
  shortest.union_all = true;
  subject.query.branches.push_back(std::move(shortest));
}

}  // namespace dinkel::oracles::rewrites
