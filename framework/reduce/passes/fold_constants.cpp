// Replaces an expression without variables by its value.

#include <cmath>

#include <algorithm>
#include "model/state.h"
#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

bool has_literal(const model::Datum& value) {
  if (value.is(model::Kind::kFloat)) return std::isfinite(value.number());
  return !value.is_entity() && !value.is_temporal() && !value.is(model::Kind::kPath) &&
         std::ranges::all_of(value.parts(), has_literal);
}

}  // namespace

void fold_constants(Search& search, std::size_t index) {
  const model::State empty(search.dialect(), {.budget = 1000});
  search.sweep(index, [&](Draft& draft) {
    draft.each_expr([&](Expr& expr) {
      if (expr.is<Literal>() || expr.is<Variable>() || expr.is<ListLiteral>() ||
          expr.is<MapLiteral>())
        return;
      const model::Evaluation known = empty.evaluate(expr, {});
      if (known.verdict.ok() && known.value.exact_doubts().empty() && has_literal(known.value) &&
          draft.take()) {
        expr = expression_of(empty.graph().value_of(known.value));
      }
    });
  });
}

}  // namespace dinkel::reduce
