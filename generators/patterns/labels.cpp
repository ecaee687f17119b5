#include "generators/patterns/labels.h"

#include <functional>

namespace dinkel::generators {
namespace {

using LabelKind = LabelExpr::Kind;

LabelExpr maybe_dynamic(Draft& draft, std::string name, LabelKind kind) {
  if (!draft.chance(Feature::kDynamicLabel, &Weights::dynamic_name))
    return plain_label(std::move(name));
  Expr value = Literal{std::move(name)};
  if (draft.choose.percent(40)) value = ListLiteral{{value}};
  return {.kind = kind, .value = std::move(value)};
}

LabelExpr label_formula(Draft& draft, const std::function<LabelExpr()>& name, int depth) {
  using enum LabelExpr::Kind;
  const LabelKind kind =
      depth == 0 ? kName : draft.choose.one_of({kName, kWildcard, kNot, kOr, kOr, kAnd});
  if (kind == kName) return name();
  LabelExpr formula{kind};
  const int operands = kind == kWildcard ? 0 : (kind == kNot ? 1 : 2);
  for (int i = 0; i < operands; ++i)
    formula.operands.push_back(label_formula(draft, name, depth - 1));
  return formula;
}

LabelExpr node_labels(Draft& draft, const std::function<LabelExpr()>& name) {
  if (!draft.chance(&Weights::label_expression)) return name();
  if (draft.has(Feature::kLabelExpression)) return label_formula(draft, name, 2);
  if (!draft.has(Feature::kMultipleLabels)) return name();
  return {.kind = LabelKind::kColons, .operands = {name(), name()}};
}

}  // namespace

LabelExpr plain_label(std::string name) { return {LabelKind::kName, std::move(name)}; }

std::string table_of(const std::optional<LabelExpr>& labels) { return labels ? labels->name : ""; }

LabelExpr labels_to_match(Draft& draft) {
  return node_labels(draft, [&] {
    const LabelKind kind = draft.choose.one_of({LabelKind::kDynamicAll, LabelKind::kDynamicAny});
    return maybe_dynamic(draft, draft.choose.label(draft.schema), kind);
  });
}

LabelExpr labels_to_test(Draft& draft) {
  return node_labels(draft, [&] { return plain_label(draft.choose.label(draft.schema)); });
}

LabelExpr types_to_match(Draft& draft, const Endpoints& between, bool simple) {
  const auto name = [&] {
    return plain_label(draft.choose.relationship_type(draft.schema, between));
  };
  if (!draft.chance(&Weights::label_expression)) {
    return simple ? name() : maybe_dynamic(draft, name().name, LabelKind::kDynamicAny);
  }
  if (!simple && draft.has(Feature::kLabelExpression)) return label_formula(draft, name, 2);
  if (!draft.has(Feature::kTypeAlternatives)) return name();
  return {.kind = LabelKind::kOr, .operands = {name(), name()}};
}

LabelExpr labels_to_write(Draft& draft, LabelKind joined) {
  const auto name = [&] {
    std::string label = draft.choose.label(draft.schema);
    draft.schema.add_label(label);
    if (joined == LabelKind::kAnd) return plain_label(std::move(label));
    return maybe_dynamic(draft, std::move(label), LabelKind::kDynamicAll);
  };
  const Weight several = draft.has(Feature::kLabelExpression) ? &Weights::colons_beside_formulas
                                                              : &Weights::another_item;
  if (draft.has(Trait::kTypedTables) || !draft.chance(Feature::kMultipleLabels, several)) {
    return name();
  }
  return {.kind = joined, .operands = {name(), name()}};
}

LabelExpr type_to_write(Draft& draft, const Endpoints& between, bool may_be_dynamic) {
  std::string type = draft.choose.relationship_type(draft.schema, between);
  draft.schema.add_type(type);
  if (!may_be_dynamic) return plain_label(std::move(type));
  return maybe_dynamic(draft, std::move(type), LabelKind::kDynamicAll);
}

}  // namespace dinkel::generators
