// Replaces an expression, from the top down, by a literal of its type or by one of its children.

#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

void drop_operands(Draft& draft, Expr& expr) {
  if (auto* list = expr.as<ListLiteral>()) {
    draft.drop_from(list->items);
  } else if (auto* map = expr.as<MapLiteral>()) {
    draft.drop_from(map->entries);
  } else if (auto* projection = expr.as<MapProjection>()) {
    draft.drop_from(projection->selectors);
  } else if (auto* call = expr.as<FunctionCall>()) {
    draft.clear(call->distinct);
    if (call->arguments.size() > 2 && draft.take()) call->arguments.pop_back();
  } else if (auto* choice = expr.as<CaseExpr>()) {
    draft.clear(choice->otherwise);
    draft.drop_from(choice->branches, 1);
  } else if (auto* slice = expr.as<Slice>()) {
    draft.clear(slice->from);
    draft.clear(slice->to);
  } else if (auto* filtered = expr.as<ListComprehension>()) {
    draft.clear(filtered->where);
    draft.clear(filtered->projection);
  } else if (auto* matched = expr.as<PatternComprehension>()) {
    draft.clear(matched->where);
  } else if (auto* subquery = expr.as<Subquery>()) {
    if (draft.take()) subquery->omits_match = true;
  } else if (const auto* chain = expr.as<ComparisonChain>()) {
    for (std::size_t i = 0; i < chain->ops.size(); ++i) {
      if (!draft.take()) continue;
      expr = Binary{chain->ops[i], chain->operands[i], chain->operands[i + 1]};
      return;
    }
  }
}

}  // namespace

void shrink_expressions(Draft& draft) {
  const Notes notes = draft.notes();
  const std::set<const Expr*> fixed = fixed_expressions(draft.statement);
  draft.each_expr([&](Expr& expr) {
    if (expr.is<Literal>() || expr.is<Variable>()) return;
    draft.revisit_from_here();
    if (fixed.contains(&expr)) return drop_operands(draft, expr);
    const auto type = notes.types.find(&expr);
    if (draft.take()) expr = simplest_value(type != notes.types.end() ? type->second : kAny);
    if (draft.taken()) return;
    for (const Expr* child : children(std::as_const(expr))) {
      if (child->is<Literal>() || child->is<Lambda>() || !draft.take()) continue;
      expr = *child;
      return;
    }
    drop_operands(draft, expr);
  });
}

}  // namespace dinkel::reduce
