#pragma once

#include <optional>
#include <vector>

#include "cypher/ast.h"
#include "generators/draft.h"
#include "generators/patterns/witness.h"

namespace dinkel::generators {

enum class PatternUse {
  kMatch,
  kComprehension,  // has a relationship, and none of the newer path syntax
  kPredicate,      // likewise, and declares no variable
};

// Generates the patterns of one MATCH or expression, and multiplies the row estimate by what they
// may find. Their variables come into scope together, at the end.
class PatternMatcher {
 public:
  PatternMatcher(Draft& draft, PatternUse use);

  PathPattern path();
  // With ANY, ALL or SHORTEST, which no other pattern may accompany.
  PathPattern selected_path();
  // shortestPath() or allShortestPaths(). Declines if it needs bound nodes and there are none.
  std::optional<PathPattern> shortest_path(Selector selector);

  void declare_variables(Facts facts = kAllFacts);

 private:
  struct End {
    NodePattern pattern;
    std::string table;
    bool bound = false;
  };

  End first_node();
  End node();
  const Binding* some_bound_node();
  End bound_node(const Binding& bound);
  std::optional<LabelExpr> maybe_types(const End& left, const End& right,
                                       const RelationshipPattern& hop, bool repeats);
  End new_node();
  RelationshipPattern relationship(const End& left, const End& right);
  RelationshipPattern repeated(RelationshipPattern hop);
  PathGroup group();
  Bounds bounds();
  std::string maybe_declare(Type type, const std::string& table, Weight share);
  std::optional<Expr> maybe_properties(bool of_node, const std::string& table);
  std::optional<Expr> maybe_inline_where(const std::string& variable);
  double fan_out() const;

  Draft& draft_;
  PatternUse use_;
  std::vector<Binding> declared_;
  bool reused_relationship_ = false;
  bool quantifies_;  // one MATCH cannot mix `*1..2` with `{1,2}`
  Witness witness_;
};

}  // namespace dinkel::generators
