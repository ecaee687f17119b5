#include "cypher/edit/terms.h"
#include "generators/expressions/productions.h"

namespace dinkel::generators {
namespace {

bool has_plain_constants(Type type) {
  return type.base >= Base::kBoolean && type.base <= Base::kString;
}

// No dialect has literals for NaN and the infinities.
Expr non_finite(Draft& draft) {
  return Binary{BinaryOp::kDivide, Literal{draft.choose.one_of({0.0, 0.0, 1.0, -1.0})},
                Literal{0.0}};
}

// Where types are strict, a bare null has none, so it gets one from a value that is not chosen.
Expr null_of(Draft& draft, const Want& want) {
  if (!draft.has(Trait::kStrictTypes) || holds_entities(want.type) || draft.choose.takes_risk()) {
    return Literal{};
  }
  return CaseExpr{{}, {{Literal{false}, constant(draft, want)}}, {}};
}

}  // namespace

Expr constant(Draft& draft, const Want& want) {
  if (want.type == kAny)
    return cypher::edit::expression_of(draft.choose.value(draft.choose.scalar_type(), want.facts));
  if (has_plain_constants(want.type))
    return cypher::edit::expression_of(draft.choose.value(want.type, want.facts));
  if (draft.has(Trait::kStrictTypes) && holds_entities(want.type)) {
    if (MaybeExpr known = expressions::variable(draft, {want.type})) return *std::move(known);
  }
  const Want shallow{want.type, want.facts, 1};
  if (want.type.is_list()) return expressions::list_literal(draft, shallow).value_or(ListLiteral{});
  if (want.type == kMap) return *expressions::map_literal(draft, shallow);
  if (!holds_entities(want.type))
    return expressions::constructor(draft, want.type).value_or(Literal{});
  return expressions::variable(draft, want).value_or(Literal{});
}

namespace expressions {

MaybeExpr variable(Draft& draft, const Want& want) {
  const Binding* binding = draft.variable(want);
  if (binding == nullptr) return std::nullopt;
  return Variable{binding->name};
}

MaybeExpr literal(Draft& draft, const Want& want) {
  // Null and `[]` cannot be given the type of an entity, which strict typing needs.
  if (draft.has(Trait::kStrictTypes) && holds_entities(want.type) && !draft.choose.takes_risk()) {
    return std::nullopt;
  }
  if (!want.needs(kNotNull) && draft.chance(&Weights::null_value)) return null_of(draft, want);
  if (want.type == kFloat && !want.needs(kModest) && draft.has(Feature::kArithmetic) &&
      !draft.has(Trait::kFloatDivisionByZeroFails) && draft.chance(&Weights::edge_value)) {
    return non_finite(draft);
  }
  if (holds_entities(want.type)) return std::nullopt;
  return constant(draft, want);
}

MaybeExpr parameter(Draft& draft, const Want& want) {
  if (!has_plain_constants(want.type)) return std::nullopt;
  // A strictly typed engine gives an integer parameter the narrowest type that holds it.
  if (draft.has(Trait::kStrictTypes) && want.type.base == Base::kInteger &&
      !draft.chance(&Weights::edge_value)) {
    return std::nullopt;
  }
  std::string name = "p" + std::to_string(draft.parameters.size());
  put(draft.parameters, name, draft.choose.value(want.type, want.facts));
  return Parameter{std::move(name)};
}

MaybeExpr property(Draft& draft, const Want& want) {
  const Want readable{kNode, draft.readable()};
  const bool strict = draft.has(Trait::kStrictTypes);
  const Binding* found = draft.choose.variable_where(draft.context, [&](const Binding& binding) {
    return binding.type == kMap || (binding.type.is_entity() && readable.met_by(binding.facts));
  });
  if (found == nullptr) return std::nullopt;
  const Binding holder = *found;
  const std::optional<Key> key = strict && holder.type == kMap
                                     ? draft.choose.one_of(struct_fields(draft.schema))
                                     : draft.choose.key_to_read(draft.schema, holder.table, want);
  if (!key || key->type != want.type || !want.met_by(key->facts)) return std::nullopt;

  const bool computed = want.depth > 0 && !strict && draft.chance(&Weights::computed_subject);
  Expr subject = Variable{holder.name};
  if (computed) {
    // Some grammars have no `null.key`.
    Expr other = expression(draft, want.operand(holder.type, readable.facts));
    if (!other.is<Literal>() || draft.choose.takes_risk()) subject = std::move(other);
  }
  if (!strict && draft.chance(Feature::kSubscript, &Weights::dynamic_name)) {
    return Subscript{std::move(subject), Literal{key->name}};
  }
  return Property{std::move(subject), key->name};
}

}  // namespace expressions
}  // namespace dinkel::generators
