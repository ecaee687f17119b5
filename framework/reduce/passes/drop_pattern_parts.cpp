// Shortens paths, and drops labels, properties, lengths and selectors.

#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

using Elements = std::vector<PatternElement>;

void erase_elements(Elements& elements, std::size_t first, std::size_t count) {
  const auto from = elements.begin() + static_cast<std::ptrdiff_t>(first);
  elements.erase(from, from + static_cast<std::ptrdiff_t>(count));
}

void shorten(Draft& draft, Elements& elements) {
  const std::size_t size = elements.size();
  for (std::size_t i = 0; i < size; ++i) {
    if (const auto* group = elements[i].as<PathGroup>()) {
      if (draft.take()) return void(elements = Elements(group->elements));
      if (size > 1 && draft.take()) return void(elements = {PatternElement(elements[i])});
      if (size > 1 && draft.take()) return erase_elements(elements, i, 1);
      // With the node after it, or the nodes on both sides would touch.
      if (size > 2 && i + 1 < size && draft.take()) return erase_elements(elements, i, 2);
    } else if (elements[i].is<RelationshipPattern>() && i > 0 && i + 1 < size) {
      if (draft.take()) return erase_elements(elements, i, 2);
      if (draft.take()) return erase_elements(elements, i - 1, 2);
    } else if ((i == 0 && size > 1 && elements[1].is<PathGroup>()) ||
               (i > 0 && elements[i - 1].is<PathGroup>())) {
      if (draft.take()) return erase_elements(elements, i, 1);
    }
  }
}

void simplify_bounds(Draft& draft, std::optional<Bounds>& bounds) {
  draft.clear(bounds);
  if (!bounds) return;
  for (const Bounds simple : {Bounds{}, Bounds{1, {}}, Bounds{0, 0}, Bounds{1, 1}, Bounds{2, 2},
                              Bounds{bounds->min, {}}, Bounds{{}, bounds->max}}) {
    if (draft.take()) bounds = simple;
  }
}

void drop_details(Draft& draft, PatternElement& element) {
  if (auto* node = element.as<NodePattern>()) {
    draft.clear(node->properties);
    draft.clear(node->where);
    draft.clear(node->labels);
  } else if (auto* relationship = element.as<RelationshipPattern>()) {
    draft.clear(relationship->properties);
    draft.clear(relationship->where);
    draft.clear(relationship->types);
    simplify_bounds(draft, relationship->length);
    simplify_bounds(draft, relationship->repetition);
    if (draft.take()) relationship->direction = Direction::kEither;
    if (relationship->direction != Direction::kEither) draft.clear(relationship->direction);
  } else if (auto* group = element.as<PathGroup>()) {
    draft.clear(group->where);
    shorten(draft, group->elements);
    simplify_bounds(draft, group->repetition);
  }
}

}  // namespace

void drop_pattern_parts(Draft& draft) {
  draft.each_path([&](PathPattern& path) {
    shorten(draft, path.elements);
    draft.clear(path.selector);
    draft.clear(path.mode);
    if (path.selector_count != 1 && draft.take()) path.selector_count = 1;
  });
  draft.each_element([&](PatternElement& element) { drop_details(draft, element); });
  draft.each_label([&](LabelExpr& labels) {
    for (const LabelExpr& operand : labels.operands) {
      if (draft.take()) return void(labels = LabelExpr(operand));
    }
    draft.drop_from(labels.operands, 2);
    if (labels.value && draft.take()) labels = {.name = "L"};
  });
}

}  // namespace dinkel::reduce
