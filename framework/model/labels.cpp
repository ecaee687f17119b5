#include "model/labels.h"

#include <algorithm>

#include "model/expressions.h"

namespace dinkel::model {
namespace {

using LabelKind = cypher::LabelExpr::Kind;

Names dynamic_names(Execution& run, const cypher::Expr& expr, const Row& row) {
  const Datum value = evaluate(run, expr, row);
  run.rely(value.deep_doubts());
  Names names;
  for (const Datum& name : value.is(Kind::kList) ? value.list() : Items{value}) {
    if (name.text().empty()) fail(ErrorKind::kArgument, "a label is empty");
    names.push_back(name.text());
  }
  return names;
}

}  // namespace

bool has_labels(Execution& run, Id entity, const cypher::LabelExpr& labels, const Row& row) {
  const auto has = [&](const std::string& name) {
    return run.read(entity, ":" + name).has_label(name);
  };
  const auto satisfied = [&](const cypher::LabelExpr& part) {
    return has_labels(run, entity, part, row);
  };
  switch (labels.kind) {
    case LabelKind::kName: return has(labels.name);
    case LabelKind::kWildcard: return !run.read(entity).labels.empty();
    case LabelKind::kNot: return !satisfied(labels.operands[0]);
    case LabelKind::kOr: return std::ranges::any_of(labels.operands, satisfied);
    case LabelKind::kDynamicAll:
      return std::ranges::all_of(dynamic_names(run, *labels.value, row), has);
    case LabelKind::kDynamicAny:
      return std::ranges::any_of(dynamic_names(run, *labels.value, row), has);
    default: break;
  }
  if (labels.kind == LabelKind::kColons && run.has(Switch::kColonsMeanAnyLabel)) {
    return std::ranges::any_of(labels.operands, satisfied);
  }
  return std::ranges::all_of(labels.operands, satisfied);
}

Names labels_to_write(Execution& run, const cypher::LabelExpr& labels, const Row& row) {
  if (labels.kind == LabelKind::kName) return {labels.name};
  if (labels.kind == LabelKind::kDynamicAll) return dynamic_names(run, *labels.value, row);
  if (labels.kind != LabelKind::kColons && labels.kind != LabelKind::kAnd) {
    fail(ErrorKind::kSyntax, "this label expression cannot be written");
  }
  Names names;
  for (const cypher::LabelExpr& part : labels.operands) {
    for (std::string& name : labels_to_write(run, part, row)) names.push_back(std::move(name));
  }
  return names;
}

}  // namespace dinkel::model
