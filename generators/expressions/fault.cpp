#include "generators/expressions/productions.h"

namespace dinkel::generators::expressions {
namespace {

Expr wrong_type(Draft& draft, const Want& want) {
  Type type = draft.choose.any_type(draft.context);
  if (type == want.type) type = type.list();
  return expression(draft, {type, kNoFacts, want.depth});
}

Expr dropped_variable(Draft& draft) {
  const std::vector<std::string>& dropped = draft.context.dropped();
  return Variable{dropped.empty() ? draft.context.fresh_name() : draft.choose.one_of(dropped)};
}

Expr misplaced_aggregate(Draft& draft, const Want& want) {
  const char* name = draft.choose.one_of({"min", "max", "count", "collect"});
  return call(name, {expression(draft, want)});
}

}  // namespace

Expr fault(Draft& draft, const Want& want) {
  switch (draft.choose.below(4)) {
    case 0: return dropped_variable(draft);
    case 1: return misplaced_aggregate(draft, want);
    default: return wrong_type(draft, want);
  }
}

}  // namespace dinkel::generators::expressions
