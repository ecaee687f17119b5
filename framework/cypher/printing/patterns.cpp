#include "cypher/printing/writer.h"

namespace dinkel::cypher::printing {
namespace {

void write_label_operand(Writer& out, const LabelExpr& operand, LabelExpr::Kind parent) {
  using Kind = LabelExpr::Kind;
  const bool parentheses =
      operand.kind == Kind::kOr || (operand.kind == Kind::kAnd && parent != Kind::kOr);
  out << (parentheses ? "(" : "") << operand << (parentheses ? ")" : "");
}

void write_bounds(Writer& out, const Bounds& bounds, std::string_view separator) {
  if (bounds.min) out << *bounds.min;
  if (bounds.min == bounds.max) return;
  out << separator;
  if (bounds.max) out << *bounds.max;
}

void write_repetition(Writer& out, const std::optional<Bounds>& bounds) {
  if (!bounds) return;
  if (!bounds->max && bounds->min.value_or(1) == 1) {
    out << (bounds->min ? "+" : "*");
  } else {
    write_bounds(out << "{", *bounds, ",");
    out << "}";
  }
}

void write_length(Writer& /*out*/, const NodePattern& /*node*/) {}

void write_length(Writer& out, const RelationshipPattern& node) {
  if (!node.length) return;
  out << "*";
  if (!node.before_length.empty()) out << " " << node.before_length << " ";
  write_bounds(out, *node.length, "..");
  if (!node.after_length.empty()) out << " " << node.after_length;
}

// What stands between the brackets of a node or a relationship.
template <class Element>
void write_detail(Writer& out, const Element& element, const std::optional<LabelExpr>& labels) {
  const std::size_t start = out.text.size();
  if (!element.variable.empty()) out << print_name(element.variable);
  if (labels) out << ":" << *labels;
  write_length(out, element);
  out.optional(out.text.size() == start ? "" : " ", element.properties);
  out.optional(out.text.size() == start ? "WHERE " : " WHERE ", element.where);
}

void write_elements(Writer& out, const std::vector<PatternElement>& elements);

void write(Writer& out, const NodePattern& node) {
  write_detail(out << "(", node, node.labels);
  out << ")";
}

void write(Writer& out, const RelationshipPattern& node) {
  const bool both = node.direction == Direction::kBoth;
  out << (both || node.direction == Direction::kLeft ? "<-" : "-");
  if (!node.variable.empty() || node.types || node.length || node.properties || node.where) {
    write_detail(out << "[", node, node.types);
    out << "]";
  }
  out << (both || node.direction == Direction::kRight ? "->" : "-");
  write_repetition(out, node.repetition);
}

void write(Writer& out, const PathGroup& node) {
  write_elements(out << "(", node.elements);
  out.optional(" WHERE ", node.where);
  write_repetition(out << ")", node.repetition);
}

void write_elements(Writer& out, const std::vector<PatternElement>& elements) {
  for (std::size_t i = 0; i < elements.size(); ++i) {
    if (i > 0 && (elements[i].is<PathGroup>() || elements[i - 1].is<PathGroup>())) out << " ";
    elements[i].visit([&](const auto& node) { write(out, node); });
  }
}

void write_search_prefix(Writer& out, const PathPattern& path) {
  constexpr std::string_view kModes[] = {"", "WALK ", "TRAIL ", "ACYCLIC "};
  switch (path.selector) {
    case Selector::kAll: out << "ALL "; break;
    case Selector::kAllShortest: out << "ALL SHORTEST "; break;
    case Selector::kAny:
      out << "ANY ";
      if (path.selector_count != 1) out << path.selector_count << " ";
      break;
    case Selector::kShortest:
    case Selector::kShortestGroups: out << "SHORTEST " << path.selector_count << " "; break;
    default: break;
  }
  out << kModes[static_cast<int>(path.mode)];
  if (path.selector == Selector::kShortestGroups) out << "GROUPS ";
}

}  // namespace

Writer& Writer::operator<<(const LabelExpr& labels) {
  using Kind = LabelExpr::Kind;
  const auto operand = [&](const LabelExpr& part) {
    write_label_operand(*this, part, labels.kind);
  };
  switch (labels.kind) {
    case Kind::kName: return *this << print_name(labels.name);
    case Kind::kWildcard: return *this << "%";
    case Kind::kDynamicAll: return *this << "$(" << *labels.value << ")";
    case Kind::kDynamicAny: return *this << "$any(" << *labels.value << ")";
    case Kind::kColons: list(labels.operands, ":", operand); break;
    case Kind::kAnd: list(labels.operands, "&", operand); break;
    case Kind::kOr: list(labels.operands, "|", operand); break;
    case Kind::kNot: (*this << "!").list(labels.operands, "", operand); break;
  }
  return *this;
}

Writer& Writer::operator<<(const PathPattern& path) {
  if (!path.variable.empty()) *this << print_name(path.variable) << " = ";
  write_search_prefix(*this, path);
  const bool one = path.selector == Selector::kShortestPath;
  const bool function = one || path.selector == Selector::kAllShortestPaths;
  if (function) *this << (one ? "shortestPath(" : "allShortestPaths(");
  write_elements(*this, path.elements);
  return *this << (function ? ")" : "");
}

}  // namespace dinkel::cypher::printing
