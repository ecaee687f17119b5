// Tries the shortest literals in place of every expression, and shortens long strings.

#include "reduce/passes/passes.h"
#include "support/text.h"

namespace dinkel::reduce {
namespace {

std::vector<Expr> simpler_values(const Expr& expr, Type type) {
  std::vector<Expr> values{Literal{0}};
  if (expr.is<Variable>()) return values;
  if (type == kInteger) values.insert(values.end(), {Literal{1}, Literal{2}, Literal{-1}});
  if (type == kString) values.insert(values.end(), {Literal{""}, Literal{"a"}});
  if (type == kFloat) values.insert(values.end(), {Literal{0.0}, Literal{1.0}});
  if (type.is_list()) values.insert(values.end(), {ListLiteral{}, ListLiteral{{Literal{0}}}});
  if (!expr.is<Literal>()) values.emplace_back(Literal{});
  if (type == kBoolean) values.insert(values.end(), {Literal{true}, Literal{false}});

  const auto* literal = expr.as<Literal>();
  const auto* text = literal != nullptr ? literal->value.as<std::string>() : nullptr;
  if (text == nullptr || text->size() < 2) return values;
  const auto add_if_text = [&](const std::string& part) {
    if (valid_utf8(part) == part) values.emplace_back(Literal{part});
  };
  for (const std::size_t cut : {text->size() / 2, std::size_t{1}}) {
    add_if_text(text->substr(0, text->size() - cut));
    add_if_text(text->substr(cut));
  }
  return values;
}

}  // namespace

void simplify_literals(Draft& draft) {
  const Notes notes = draft.notes();
  const std::set<const Expr*> fixed = fixed_expressions(draft.statement);
  draft.each_expr([&](Expr& expr) {
    if (fixed.contains(&expr)) return;
    draft.revisit_from_here();
    const auto type = notes.types.find(&expr);
    for (Expr& value : simpler_values(expr, type != notes.types.end() ? type->second : kAny)) {
      if (draft.take()) expr = std::move(value);
    }
  });
}

}  // namespace dinkel::reduce
