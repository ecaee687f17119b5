// Expressions that are made from the values in the model's rows and graph.

#include "generators/expressions/known_values.h"

#include <cmath>

#include "generators/expressions/productions.h"

namespace dinkel::generators {

std::optional<Expr> literal_for(const model::Datum& value) {
  using model::Kind;
  if (!value.exact_doubts().empty()) return std::nullopt;
  if (value.is(Kind::kBoolean)) return Literal{value.truth() == true};
  if (value.is(Kind::kInteger)) return Literal{value.integer()};
  if (value.is(Kind::kString)) return Literal{value.text()};
  if (value.is(Kind::kFloat) && std::isfinite(value.number())) return Literal{value.number()};
  if (!value.is(Kind::kList) || value.list().empty()) return std::nullopt;
  ListLiteral list;
  for (const model::Datum& item : value.list()) {
    std::optional<Expr> written = literal_for(item);
    if (!written) return std::nullopt;
    list.items.push_back(*std::move(written));
  }
  return list;
}

namespace expressions {
namespace {

// A test that the subject passes where it has this value, which is the edge of what passes.
Expr test_for(Draft& draft, Expr subject, Type type, Expr value) {
  using enum BinaryOp;
  if (type == kString && draft.chance(Feature::kStringPredicate, &Weights::another_item)) {
    return Binary{draft.choose.one_of({kStartsWith, kEndsWith, kContains}), std::move(subject),
                  std::move(value)};
  }
  if (draft.chance(Feature::kIn, &Weights::another_item)) {
    return Binary{kIn, std::move(subject),
                  ListLiteral{{expression(draft, {type}), std::move(value)}}};
  }
  const BinaryOp op = draft.choose.one_of({kEqual, kEqual, kLessEqual, kGreaterEqual});
  if (draft.choose.percent(25)) std::swap(subject, value);
  return Binary{op, std::move(subject), std::move(value)};
}

}  // namespace

MaybeExpr known_predicate(Draft& draft, const Want& want) {
  if (want.type != kBoolean || !draft.model || draft.model->rows().rows.empty())
    return std::nullopt;
  const model::Row row = draft.choose.one_of(draft.model->rows().rows);
  const std::optional<Key> key = draft.choose.key_to_read(draft.schema, "", {kAny});
  const Type type = key && draft.choose.percent(70) ? key->type : draft.choose.scalar_type();
  MaybeExpr subject = property(draft, {type});
  if (!subject) subject = variable(draft, {type});
  if (!subject) return std::nullopt;

  const model::Evaluation known = draft.model->evaluate(*subject, row);
  if (!known.verdict.ok()) return std::nullopt;
  if (known.value.is_null() && draft.has(Feature::kNullCheck)) {
    return Unary{UnaryOp::kIsNull, *std::move(subject)};
  }
  MaybeExpr value = literal_for(known.value);
  if (!value) return std::nullopt;
  return test_for(draft, *std::move(subject), type, *std::move(value));
}

MaybeExpr stored_value(Draft& draft, const Want& want) {
  if (!draft.model || draft.model->graph().next_id() == 0) return std::nullopt;
  const model::Store& graph = draft.model->graph();
  const model::Entity& entity =
      graph[draft.choose.below(static_cast<std::size_t>(graph.next_id()))];
  for (const auto& [name, value] : entity.properties.entries()) {
    const Key* key = draft.schema.find_key(name);
    if (key != nullptr && key->type == want.type && want.met_by(key->facts | kNotNull)) {
      return literal_for(value);
    }
  }
  return std::nullopt;
}

}  // namespace expressions
}  // namespace dinkel::generators
