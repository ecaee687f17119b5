#include "generators/clauses/mixing.h"

#include <algorithm>

#include "cypher/metrics.h"

namespace dinkel::generators {

bool mixes_syntax(const cypher::Clause& clause, const cypher::Dialect& dialect) {
  using namespace cypher;
  using enum Feature;
  if (!dialect.has(kLabelExpression)) return false;
  const FeatureSet used = features_of({Query{{Branch{{clause}}}}});
  const auto has_any = [&](const FeatureSet& some) { return !(used & some).empty(); };
  if (used.has(kMultipleLabels) && has_any({kLabelExpression, kTypeAlternatives})) return true;

  if (has_any({kPathSelector, kPathMode, kMatchMode}) &&
      has_any({kShortestPath, kAllShortestPaths, kShortestPathValue}))
    return true;

  const auto* match = clause.as<Match>();
  if (match == nullptr) return false;
  const auto has_other_mode = [&](const PathPattern& path) {
    return path.mode != match->patterns.front().mode;
  };
  return (used.has(kVariableLength) && has_any({kQuantifiedPath, kPathMode})) ||
         std::ranges::any_of(match->patterns, has_other_mode);
}

}  // namespace dinkel::generators
