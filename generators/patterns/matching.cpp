#include "generators/patterns/matching.h"

#include <algorithm>

#include "generators/expressions/expression.h"
#include "generators/patterns/labels.h"

namespace dinkel::generators {
namespace {

constexpr int kMostHops = 3;
// The number of trails grows with the factorial of this, so only tiny graphs get no upper bound.
constexpr double kMostRelationshipsUnbounded = 4;
constexpr double kLabelSelectivity = 0.6;

}  // namespace

PatternMatcher::PatternMatcher(Draft& draft, PatternUse use)
    : draft_(draft),
      use_(use),
      quantifies_(use == PatternUse::kMatch &&
                  draft.chance(Feature::kQuantifiedPath, &Weights::quantified)),
      witness_(draft) {}

double PatternMatcher::fan_out() const {
  const GraphSchema& schema = draft_.schema;
  const double mean = 2 * schema.relationships / std::max(schema.nodes, 1.0);
  return std::max(1.0, (mean + schema.degree) / 2);
}

std::string PatternMatcher::maybe_declare(Type type, const std::string& table, Weight share) {
  if (use_ == PatternUse::kPredicate || !draft_.chance(share)) return "";
  declared_.push_back({draft_.context.fresh_name(), type, kAllFacts, true, 0, table});
  return declared_.back().name;
}

std::optional<Expr> PatternMatcher::maybe_properties(bool of_node, const std::string& table) {
  if (!draft_.chance(&Weights::matched_property)) return std::nullopt;
  if (witness_.knows() && !draft_.chance(&Weights::another_item))
    return witness_.property(of_node, table);
  const std::optional<Key> key = draft_.choose.key_to_read(draft_.schema, table, {kAny});
  if (!key) return std::nullopt;
  return MapLiteral{{{key->name, expression(draft_, draft_.want(key->type))}}};
}

std::optional<Expr> PatternMatcher::maybe_inline_where(const std::string& variable) {
  if (use_ == PatternUse::kPredicate ||
      !draft_.chance(Feature::kInlineWhere, &Weights::inline_where))
    return std::nullopt;
  const Scope scope(draft_);
  if (!declared_.empty() && declared_.back().name == variable)
    draft_.context.declare(declared_.back());
  return filter_condition(draft_);
}

PatternMatcher::End PatternMatcher::new_node() {
  End end;
  if (draft_.chance(&Weights::matched_label)) {
    const bool known = witness_.knows() && !draft_.chance(&Weights::label_expression);
    end.pattern.labels = known ? witness_.label(true) : labels_to_match(draft_);
  }
  end.table = table_of(end.pattern.labels);
  end.pattern.properties = maybe_properties(true, end.table);
  end.pattern.variable = maybe_declare(kNode, end.table, &Weights::named_element);
  end.pattern.where = maybe_inline_where(end.pattern.variable);
  return end;
}

PatternMatcher::End PatternMatcher::first_node() {
  const Binding* bound = draft_.chance(&Weights::bound_node) ? some_bound_node() : nullptr;
  witness_.start(bound);
  return bound != nullptr ? bound_node(*bound) : new_node();
}

PatternMatcher::End PatternMatcher::node() {
  const Binding* bound = draft_.chance(&Weights::bound_node) ? some_bound_node() : nullptr;
  const bool fits = bound != nullptr && (!witness_.knows() || witness_.is_held_by(*bound));
  return fits ? bound_node(*bound) : new_node();
}

const Binding* PatternMatcher::some_bound_node() {
  const Binding* bound = draft_.entity(kNode, draft_.readable());
  if (!declared_.empty() && draft_.profile.uses_context && draft_.chance(&Weights::another_item)) {
    const Binding& earlier = declared_[draft_.choose.below(declared_.size())];
    if (earlier.type == kNode) bound = &earlier;
  }
  return bound;
}

PatternMatcher::End PatternMatcher::bound_node(const Binding& bound) {
  End end{{bound.name}, bound.table, true};
  const bool may_relabel = draft_.has(Feature::kMultipleLabels) && !draft_.has(Trait::kTypedTables);
  if (may_relabel && draft_.chance(&Weights::matched_property))
    end.pattern.labels = labels_to_match(draft_);
  return end;
}

Bounds PatternMatcher::bounds() {
  Bounds result;
  const int least = draft_.choose.one_of({0, 0, 1, 1, 1, 2});
  // `*0` is a pattern, but `{0}` is not.
  const int most = std::max(quantifies_ ? 1 : 0, least + draft_.choose.between(0, 1));
  if (least != 1 || draft_.choose.percent(50)) result.min = least;
  result.max = most;
  // Where one relationship can repeat in a path, a cycle has no longest one.
  const bool finite = draft_.schema.relationships <= kMostRelationshipsUnbounded &&
                      !draft_.has(Trait::kPathsAreWalks);
  if (finite && draft_.choose.percent(50)) {
    result.max = draft_.chance(&Weights::edge_value) ? std::optional<std::int64_t>(2147483647)
                                                     : std::nullopt;
    draft_.rows *= fan_out();
  }
  for (int hop = 1; hop < most; ++hop) draft_.rows *= fan_out();
  draft_.rows *= 1 + most - least;
  return result;
}

RelationshipPattern PatternMatcher::repeated(RelationshipPattern hop) {
  (quantifies_ ? hop.repetition : hop.length) = bounds();
  const Type type = draft_.has(Trait::kVariableLengthBindsPath) ? kPath : kRelationship.list();
  hop.variable = maybe_declare(type, "", &Weights::named_element);
  return hop;
}

std::optional<LabelExpr> PatternMatcher::maybe_types(const End& left, const End& right,
                                                     const RelationshipPattern& hop, bool repeats) {
  // Beside typed tables, `(a)--(b)` in an expression is read as a subtraction.
  const bool needs_type = use_ == PatternUse::kPredicate && draft_.has(Trait::kTypedTables) &&
                          !draft_.choose.takes_risk();
  if (!needs_type && !draft_.chance(&Weights::matched_label)) return std::nullopt;
  if (witness_.knows() && !draft_.chance(&Weights::label_expression)) return witness_.label(false);
  const bool leftwards = hop.direction == Direction::kLeft;
  return types_to_match(
      draft_, {(leftwards ? right : left).table, (leftwards ? left : right).table}, repeats);
}

RelationshipPattern PatternMatcher::relationship(const End& left, const End& right) {
  RelationshipPattern hop;
  hop.direction = draft_.chance(&Weights::undirected)
                      ? Direction::kEither
                      : draft_.choose.one_of({Direction::kRight, Direction::kLeft});
  if (witness_.knows() && hop.direction != Direction::kEither) hop.direction = witness_.direction();
  draft_.rows *= fan_out();
  if (!reused_relationship_ && !draft_.has(Trait::kRelationshipsMatchOnce) &&
      draft_.chance(&Weights::bound_relationship)) {
    if (const Binding* bound = draft_.entity(kRelationship, draft_.readable())) {
      reused_relationship_ = true;
      hop.variable = bound->name;
      return hop;
    }
  }
  const bool repeats = quantifies_
                           ? draft_.choose.percent(50)
                           : draft_.chance(Feature::kVariableLength, &Weights::variable_length);
  hop.types = maybe_types(left, right, hop, repeats);
  const std::string table = table_of(hop.types);
  // Beside typed tables, the properties of a path see no variable.
  if (!repeats || !draft_.has(Trait::kTypedTables) || draft_.chance(&Weights::edge_value)) {
    hop.properties = maybe_properties(false, table);
  }
  if (repeats) return repeated(std::move(hop));
  hop.variable = maybe_declare(kRelationship, table, &Weights::named_element);
  // With typed tables, a relationship matched either way is a copy, which cannot be written.
  if (!hop.variable.empty() && hop.direction == Direction::kEither &&
      draft_.has(Trait::kTypedTables)) {
    declared_.back().from_pattern = false;
  }
  hop.where = maybe_inline_where(hop.variable);
  return hop;
}

PathGroup PatternMatcher::group() {
  PatternMatcher inside(draft_, use_);
  End left = inside.new_node();
  End right = inside.new_node();
  RelationshipPattern hop{inside.maybe_declare(kRelationship, "", &Weights::named_element)};
  hop.direction = draft_.choose.one_of({Direction::kRight, Direction::kLeft, Direction::kEither});
  if (draft_.chance(&Weights::matched_label)) hop.types = types_to_match(draft_, {}, false);
  draft_.rows *= fan_out();
  PathGroup result{{std::move(left.pattern), std::move(hop), std::move(right.pattern)}};
  {
    const Scope scope(draft_);
    inside.declare_variables();
    result.where = maybe_where(draft_);
  }
  result.repetition = bounds();
  for (Binding& variable : inside.declared_) {
    variable.type = variable.type.list();
    declared_.push_back(std::move(variable));
  }
  return result;
}

PathPattern PatternMatcher::path() {
  PathPattern result;
  End left = first_node();
  bool anchored = left.bound;
  const double starts =
      std::max(1.0, draft_.schema.nodes * (left.pattern.labels ? kLabelSelectivity : 1));
  result.elements.emplace_back(left.pattern);
  const int least_hops = use_ != PatternUse::kMatch || quantifies_ ? 1 : 0;
  for (int hops = 0;
       hops < least_hops || (hops < kMostHops && draft_.chance(&Weights::another_hop)); ++hops) {
    if (witness_.knows() && !witness_.step()) {
      if (hops >= least_hops) break;
      witness_.lose();
    }
    End right = node();
    if (quantifies_ && draft_.choose.percent(50)) {
      result.elements.emplace_back(group());
    } else {
      result.elements.emplace_back(relationship(left, right));
    }
    result.elements.emplace_back(right.pattern);
    anchored = anchored || right.bound;
    left = std::move(right);
  }
  if (!anchored) draft_.rows *= starts;
  if (draft_.has(Feature::kNamedPath))
    result.variable = maybe_declare(kPath, "", &Weights::named_path);
  if (quantifies_ && draft_.chance(Feature::kPathMode, &Weights::path_mode)) {
    result.mode = draft_.choose.one_of(
        {PathMode::kAcyclic, PathMode::kAcyclic, PathMode::kTrail, PathMode::kWalk});
  }
  return result;
}

PathPattern PatternMatcher::selected_path() {
  using enum Selector;
  PathPattern result = path();
  result.selector = draft_.choose.one_of(
      {kAll, Selector::kAny, kShortest, kShortest, kAllShortest, kShortestGroups});
  if (result.selector != kAll && result.selector != kAllShortest) {
    result.selector_count = draft_.choose.one_of({1, 1, 2, 3});
  }
  return result;
}

std::optional<PathPattern> PatternMatcher::shortest_path(Selector selector) {
  const bool between_bound = draft_.has(Trait::kShortestPathNeedsBoundEnds);
  PathPattern result{.selector = selector};
  const auto add_end = [&] {
    if (use_ == PatternUse::kMatch && !between_bound) {
      End end = first_node();
      if (!end.bound) draft_.rows *= std::max(1.0, draft_.schema.nodes);
      result.elements.emplace_back(std::move(end.pattern));
      return true;
    }
    const Binding* bound = draft_.entity(kNode, draft_.guard(kAlive | kNotNull));
    if (bound != nullptr) result.elements.emplace_back(NodePattern{bound->name});
    return bound != nullptr;
  };
  if (!add_end()) return std::nullopt;
  // From length 1, the search from a node to itself is an error, unless the ends must be bound.
  RelationshipPattern hop{.length = Bounds{between_bound ? 1 : 0}};
  if (draft_.choose.percent(50)) hop.length->max = draft_.choose.between(1, 3);
  if (draft_.chance(&Weights::matched_label)) hop.types = types_to_match(draft_, {}, true);
  if (use_ == PatternUse::kMatch && draft_.chance(&Weights::undirected))
    hop.direction = Direction::kEither;
  result.elements.emplace_back(std::move(hop));
  if (!add_end()) return std::nullopt;
  const std::string& start = result.elements.front().as<NodePattern>()->variable;
  const bool loops = !start.empty() && start == result.elements.back().as<NodePattern>()->variable;
  if (loops && use_ == PatternUse::kMatch && !between_bound && !draft_.choose.takes_risk())
    return std::nullopt;
  draft_.rows *= fan_out();
  result.variable = maybe_declare(kPath, "", &Weights::named_element);
  return result;
}

void PatternMatcher::declare_variables(Facts facts) {
  for (Binding variable : declared_) {
    variable.facts &= facts;
    draft_.context.declare(std::move(variable));
  }
}

}  // namespace dinkel::generators
