// What a pattern may look like in each of its uses.

#include <algorithm>
#include <limits>

#include "cypher/analysis/checker.h"

namespace dinkel::cypher::analysis {
namespace {

constexpr std::int64_t kLargestBound = std::numeric_limits<std::int32_t>::max() - 1;

bool is_huge(const Bounds& bounds) {
  return bounds.min.value_or(0) > kLargestBound || bounds.max.value_or(0) > kLargestBound;
}

bool is_function_selector(Selector selector) {
  return selector == Selector::kShortestPath || selector == Selector::kAllShortestPaths;
}

bool same_variable(const PatternElement& first, const PatternElement& second) {
  const auto* one = first.as<NodePattern>();
  const auto* other = second.as<NodePattern>();
  return one != nullptr && other != nullptr && !one->variable.empty() &&
         one->variable == other->variable;
}

bool may_be_empty(const PatternElement& element) {
  const auto* group = element.as<PathGroup>();
  return group != nullptr && group->repetition && group->repetition->min.value_or(0) == 0;
}

}  // namespace

bool is_type_list(const LabelExpr& types) {
  return types.kind == LabelExpr::Kind::kName ||
         (types.kind == LabelExpr::Kind::kOr && std::ranges::all_of(types.operands, is_type_list));
}

void Checker::shapes(const std::vector<const PathPattern*>& paths, PatternUse use,
                     const Scope& scope) {
  if (paths.empty()) ill(Aspect::kSyntax, "a pattern is missing");
  for (const PathPattern* path : paths) {
    const bool selected = path->selector != Selector::kNone || path->mode != PathMode::kNone;
    if (selected && is_written(use)) ill(Aspect::kSyntax, "a selector in a written pattern");
    if (selected && use != PatternUse::kMatch) doubt(Aspect::kSyntax, "a selector outside MATCH");
    if (path->mode != PathMode::kNone) doubt(Aspect::kSyntax, "path modes restrict patterns");
    if (path->selector_count < 1) ill(Aspect::kSyntax, "a selector counts from 1");
    if (path->selector_count > kLargestBound) doubt(Aspect::kSyntax, "a huge count");
    if (use == PatternUse::kInsert && !path->variable.empty()) {
      ill(Aspect::kSyntax, "INSERT cannot name a path");
    }
    if (is_function_selector(path->selector)) {
      shortest_path(*path, scope);
      if (paths.size() > 1) doubt(Aspect::kSyntax, "shortestPath beside another pattern");
      classic_paths_ = true;
    }
    if (std::ranges::all_of(path->elements, may_be_empty)) {
      ill(Aspect::kSyntax, "a path needs a node");
    }
    for (const PatternElement& element : path->elements) {
      const auto* relationship = element.as<RelationshipPattern>();
      classic_paths_ = classic_paths_ || (relationship != nullptr && relationship->length);
      quantified_paths_ = quantified_paths_ || element.is<PathGroup>() ||
                          (relationship != nullptr && relationship->repetition);
    }
    shape(path->elements, use, false);
  }
  if (classic_paths_ && quantified_paths_) doubt(Aspect::kSyntax, "`*` beside a quantified path");
}

void Checker::shortest_path(const PathPattern& path, const Scope& scope) {
  const auto* step =
      path.elements.size() == 3 ? path.elements[1].as<RelationshipPattern>() : nullptr;
  if (step == nullptr) return ill(Aspect::kSyntax, "shortestPath takes one relationship");
  const auto bound = [&](const PatternElement& end) {
    const auto* node = end.as<NodePattern>();
    return node != nullptr && *node == NodePattern{node->variable} &&
           scope.find(node->variable) != nullptr;
  };
  const bool plain = step->length && step->length->min.value_or(1) == 1 && !step->properties;
  const bool ends_fit = !has(Trait::kShortestPathNeedsBoundEnds) ||
                        (bound(path.elements[0]) && bound(path.elements[2]));
  if (!plain || !ends_fit || same_variable(path.elements[0], path.elements[2]) ||
      path.variable.empty()) {
    doubt(Aspect::kSyntax, "engines differ on this form of shortestPath");
  }
}

void Checker::shape(const std::vector<PatternElement>& elements, PatternUse use, bool grouped) {
  for (std::size_t i = 0; i < elements.size(); ++i) {
    const bool after_node = i > 0 && elements[i - 1].is<NodePattern>();
    if (const auto* relationship = elements[i].as<RelationshipPattern>()) {
      if (!after_node || i + 1 == elements.size() || !elements[i + 1].is<NodePattern>()) {
        ill(Aspect::kSyntax, "a relationship stands between two nodes");
      }
      shape(*relationship, use, grouped);
    } else if (const auto* group = elements[i].as<PathGroup>()) {
      if (group->repetition) {
        repetition(*group->repetition, use, grouped);
        if (group->elements.size() < 3)
          ill(Aspect::kSyntax, "a repeated path needs a relationship");
      } else {
        doubt(Aspect::kSyntax, "a path in parentheses without a quantifier");
      }
      shape(group->elements, use, grouped || group->repetition);
    } else if (after_node) {
      ill(Aspect::kSyntax, "two nodes need a relationship between them");
    } else if (const auto& labels = elements[i].as<NodePattern>()->labels;
               use == PatternUse::kInsert && labels && labels->kind == LabelExpr::Kind::kColons) {
      ill(Aspect::kSyntax, "INSERT joins labels with `&`");
    }
  }
}

void Checker::shape(const RelationshipPattern& relationship, PatternUse use, bool grouped) {
  const std::optional<LabelExpr>& types = relationship.types;
  if (relationship.repetition) {
    repetition(*relationship.repetition, use, grouped || relationship.length);
  }
  if (relationship.direction == Direction::kBoth) doubt(Aspect::kSyntax, "arrows at both ends");
  if (types && types->kind == LabelExpr::Kind::kColons) ill(Aspect::kSyntax, "`:R:S` as a type");
  if (const std::optional<Bounds>& length = relationship.length) {
    const bool type_expression = types && !types->value && !is_type_list(*types);
    if (is_written(use) || grouped || relationship.where || type_expression) {
      ill(Aspect::kSyntax, "this relationship cannot have a variable length");
    }
    if (is_huge(*length) || length->min.value_or(1) > length->max.value_or(kLargestBound)) {
      doubt(Aspect::kSyntax, "a huge or empty range of lengths");
    }
  }
  if (!is_written(use)) return;
  if (!types || (types->kind != LabelExpr::Kind::kName && !types->value)) {
    ill(Aspect::kSyntax, "a new relationship needs one type");
  }
  if (relationship.direction == Direction::kEither && use != PatternUse::kMerge) {
    ill(Aspect::kSyntax, "a new relationship needs a direction");
  }
}

void Checker::repetition(const Bounds& bounds, PatternUse use, bool grouped) {
  if (use != PatternUse::kMatch) ill(Aspect::kSyntax, "a quantified path outside MATCH");
  if (grouped) ill(Aspect::kSyntax, "nested repetition");
  if (bounds.max && *bounds.max < std::max<std::int64_t>(1, bounds.min.value_or(0))) {
    ill(Aspect::kSyntax, "an empty range of repetitions");
  }
  if (is_huge(bounds)) doubt(Aspect::kSyntax, "a huge range of repetitions");
}

void Checker::labels(const LabelExpr& labels, Place place, bool written) {
  using enum LabelExpr::Kind;
  if (labels.value) {
    doubt(Aspect::kSyntax, "a dynamic label may be empty, null or misplaced");
    expr(*labels.value, place);
  } else if (labels.kind == kColons) {
    colon_labels_ = true;
  } else if (labels.kind != kName) {
    symbol_labels_ = true;
    if (written && labels.kind != kAnd) ill(Aspect::kSyntax, "`|`, `!` or `%` in a write");
  }
  for (const LabelExpr& operand : labels.operands) {
    if (labels.kind == kColons && operand.kind != kName) doubt(Aspect::kSyntax, "mixed labels");
    this->labels(operand, place, written);
  }
}

}  // namespace dinkel::cypher::analysis
