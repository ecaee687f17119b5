#include "cypher/parsing/grammar.h"
#include "support/text.h"

namespace dinkel::cypher::parsing {
namespace {

using LabelKind = LabelExpr::Kind;

// ---- Labels

LabelExpr label_union(Cursor& in);

LabelExpr combined(LabelKind kind, std::vector<LabelExpr> operands) {
  if (operands.size() == 1 && kind != LabelKind::kNot) return std::move(operands.front());
  return {.kind = kind, .operands = std::move(operands)};
}

LabelExpr label_atom(Cursor& in) {
  const Cursor::Level level(in);
  if (in.accept("%")) return {LabelKind::kWildcard};
  if (in.accept("!")) {
    std::vector<LabelExpr> operand;
    operand.push_back(label_atom(in));
    return combined(LabelKind::kNot, std::move(operand));
  }
  if (in.accept("(")) {
    LabelExpr inner = label_union(in);
    in.expect(")");
    return inner;
  }
  const auto at_dynamic = [&](std::string_view name) {
    return in.at(Token::Kind::kParameter) && equal_ignoring_case(in.peek().value, name);
  };
  const bool any = at_dynamic("any");
  if (!any && !at_dynamic("all") && !in.at("$")) return {.name = in.name("a label or a type")};
  in.take();
  return {.kind = any ? LabelKind::kDynamicAny : LabelKind::kDynamicAll,
          .value = parenthesised(in)};
}

LabelExpr label_conjunction(Cursor& in) {
  return combined(LabelKind::kAnd, in.separated(label_atom, "&"));
}

LabelExpr label_union(Cursor& in) {
  std::vector<LabelExpr> operands;
  operands.push_back(label_conjunction(in));
  while (in.accept_union_bar()) {
    in.accept(":");  // the old spelling, [:R|:S]
    operands.push_back(label_conjunction(in));
  }
  return combined(LabelKind::kOr, std::move(operands));
}

// ---- Telling `(a)--(b)` from arithmetic

// Whether the brackets there hold a variable, labels, a length, properties and WHERE, or some.
bool holds_detail(const Cursor& in, std::size_t open) {
  const std::size_t close = in.after(open) - 1;
  std::size_t i = open + 1;
  if (in.at_name(i) && !in.at("WHERE", i)) ++i;
  // A name goes on with the labels only after an operator: `(a:A AND b)` is no node.
  while (in.at(":", i) || in.at("|", i) || in.at("&", i)) {
    ++i;
    while (in.at("!", i) || in.at(":", i)) ++i;
    if (in.at("$", i) || in.at(Token::Kind::kParameter, i)) ++i;
    i = in.after(i);
  }
  if (in.at("[", open) && in.at("*", i)) {
    ++i;
    if (in.at("SHORTEST", i) || in.at("ALL SHORTEST", i) || in.at("TRAIL", i)) return true;
    while (in.at(Token::Kind::kInteger, i) || in.at("..", i)) ++i;
    if (in.at("(", i) && in.at(",", i + 2)) i = in.after(i);
  }
  if (in.at("{", i) || in.at(Token::Kind::kParameter, i)) i = in.after(i);
  return i >= close || in.at("WHERE", i);
}

// The place after a relationship and its node; 0 if none stands there.
std::size_t hop_end(const Cursor& in, std::size_t i) {
  if (in.at("<", i)) ++i;
  if (!in.at("-", i++)) return 0;
  if (in.at("[", i) && holds_detail(in, i)) i = in.after(i);
  if (!in.at("-", i++)) return 0;
  if (in.at(">", i)) ++i;
  if (in.at("{", i) || in.at("+", i) || in.at("*", i)) i = in.after(i);
  return at_node(in, i) ? in.after(i) : 0;
}

// ---- Paths

std::optional<Bounds> accept_repetition(Cursor& in) {
  if (in.accept("+")) return Bounds{1, std::nullopt};
  if (in.accept("*")) return Bounds{};
  if (!in.accept("{")) return std::nullopt;
  Bounds bounds{accept_count(in)};
  if (!bounds.min && !in.at(",")) in.expected("a number of repetitions");
  bounds.max = in.accept(",") ? accept_count(in) : bounds.min;
  in.expect("}");
  return bounds;
}

void read_length(Cursor& in, RelationshipPattern& node) {
  node.before_length = accept_path_kind(in);
  Bounds bounds{accept_count(in)};
  bounds.max = in.accept("..") ? accept_count(in) : bounds.min;
  node.length = bounds;
  node.after_length = accept_step_filter(in);
}

void element_head(Cursor& in, std::string& name, std::optional<LabelExpr>& labels) {
  const bool keyword = in.at("WHERE") || in.at("IS");
  if (in.at_name() && (!keyword || in.at(")", 1) || in.at("]", 1) || in.at(":", 1))) {
    name = in.variable();
  }
  if (in.accept(":") || in.accept("IS")) labels = label_expression(in);
}

template <class Element>
void element_tail(Cursor& in, Element& element, std::string_view close) {
  if (in.at("{") || in.at(Token::Kind::kParameter)) {
    const Cursor::Level level(in);
    element.properties = atom(in);
  }
  element.where = expression_after(in, "WHERE");
  in.expect(close);
}

NodePattern node_pattern(Cursor& in) {
  NodePattern node;
  in.expect("(");
  element_head(in, node.variable, node.labels);
  element_tail(in, node, ")");
  return node;
}

RelationshipPattern relationship_pattern(Cursor& in) {
  RelationshipPattern node;
  const bool left = in.accept("<");
  in.expect("-");
  if (in.accept("[")) {
    element_head(in, node.variable, node.types);
    if (in.accept("*")) read_length(in, node);
    element_tail(in, node, "]");
  }
  in.expect("-");
  if (in.accept(">")) {
    node.direction = left ? Direction::kBoth : Direction::kRight;
  } else {
    node.direction = left ? Direction::kLeft : Direction::kEither;
  }
  node.repetition = accept_repetition(in);
  return node;
}

void add_hop(Cursor& in, std::vector<PatternElement>& elements) {
  elements.emplace_back(relationship_pattern(in));
  elements.emplace_back(node_pattern(in));
}

std::vector<PatternElement> path_elements(Cursor& in) {
  const Cursor::Level level(in);
  std::vector<PatternElement> elements;
  do {
    if (in.at("(", 1) && in.accept("(")) {
      PathGroup group{path_elements(in), expression_after(in, "WHERE")};
      in.expect(")");
      group.repetition = accept_repetition(in);
      elements.emplace_back(std::move(group));
    } else {
      elements.emplace_back(node_pattern(in));
      while (in.at("-") || in.at("<")) add_hop(in, elements);
    }
  } while (in.at("( (") || (in.at("(") && elements.back().is<PathGroup>()));
  return elements;
}

void search_prefix(Cursor& in, PathPattern& path) {
  if (in.accept("ALL SHORTEST")) {
    path.selector = Selector::kAllShortest;
  } else if (in.accept("ANY SHORTEST")) {
    path.selector = Selector::kShortest;
  } else if (in.accept("ALL")) {
    path.selector = Selector::kAll;
  } else if (in.at("ANY") || in.at("SHORTEST")) {
    path.selector = in.take().keyword == "ANY" ? Selector::kAny : Selector::kShortest;
    path.selector_count = accept_count(in).value_or(1);
  }
  path.mode = in.accept_one<PathMode>({"WALK", "TRAIL", "ACYCLIC"}, 1).value_or(PathMode::kNone);
  if (path.selector == Selector::kNone && path.mode == PathMode::kNone) return;
  if (!in.accept("PATH")) in.accept("PATHS");
  if (path.selector == Selector::kShortest && (in.accept("GROUP") || in.accept("GROUPS"))) {
    path.selector = Selector::kShortestGroups;
  }
}

bool at_shortest_function(const Cursor& in, std::size_t ahead) {
  return in.at("SHORTESTPATH (", ahead) || in.at("ALLSHORTESTPATHS (", ahead);
}

}  // namespace

LabelExpr label_expression(Cursor& in) {
  std::vector<LabelExpr> operands = in.separated(label_union, ":");
  for (const LabelExpr& operand : operands) {
    if (operands.size() > 1 && !operand.operands.empty()) {
      in.fail("expected '&' instead of ':' between labels that use '|', '&' or '!'");
    }
  }
  return combined(LabelKind::kColons, std::move(operands));
}

PathPattern path_pattern(Cursor& in) {
  PathPattern path;
  if (in.at_name() && in.at("=", 1)) {
    path.variable = in.variable();
    in.take();
  }
  search_prefix(in, path);
  const bool function = path.selector == Selector::kNone && at_shortest_function(in, 0);
  if (function)
    path.selector = *in.accept_one<Selector>({"SHORTESTPATH (", "ALLSHORTESTPATHS ("}, 1);
  path.elements = path_elements(in);
  if (function) in.expect(")");
  return path;
}

// It stops where `-` or `<` is an operator.
PathPattern path_in_expression(Cursor& in) {
  if (at_shortest_function(in, 0)) return path_pattern(in);
  const Cursor::Level level(in);
  PathPattern path;
  path.elements.emplace_back(node_pattern(in));
  while (hop_end(in, 0) > 0) add_hop(in, path.elements);
  return path;
}

bool at_node(const Cursor& in, std::size_t ahead) {
  return in.at("(", ahead) && holds_detail(in, ahead);
}

std::size_t pattern_end(const Cursor& in, std::size_t ahead) {
  if (at_shortest_function(in, ahead)) return in.after(ahead + 1);
  if (!at_node(in, ahead)) return 0;
  std::size_t end = 0;
  for (std::size_t i = hop_end(in, in.after(ahead)); i > 0; i = hop_end(in, i)) end = i;
  return end;
}

}  // namespace dinkel::cypher::parsing
