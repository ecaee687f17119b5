// Expressions that declare no variable.

#include <set>

#include "cypher/analysis/checker.h"
#include "support/overloaded.h"

namespace dinkel::cypher::analysis {

Type Checker::expr(const Expr& expr, Place place) {
  Type result = expr.visit(Overloaded{[&](const Variable&) { return variable(expr, expr, place); },
                                      [&](const Property&) { return property(expr, place); },
                                      [&](const auto& node) { return type(node, place); }});
  constexpr int kDeepestList = 64;  // Type counts its depth in one byte
  if (result.depth > kDeepestList) result = kAny;
  const bool flat = is_plain(result) || (result.depth == 1 && is_plain(result.item()));
  if (has(Trait::kStrictTypes) && !flat && !(expr.is<Variable>() && result.is_entity())) {
    doubt(Aspect::kTypes, "strict typing may refuse", type_name(result));
  }
  if (notes_ != nullptr) notes_->types[&expr] = result;
  return result;
}

void Checker::condition(const Expr& expr, Place place) {
  const auto* pattern = expr.as<PatternExpr>();
  if (pattern == nullptr || pattern->pattern.selector != Selector::kNone) {
    return expect(this->expr(expr, place), kBoolean);
  }
  pattern_predicate(pattern->pattern, place);
  if (notes_ != nullptr) notes_->types[&expr] = kBoolean;
}

void Checker::expect(Type actual, Type wanted) {
  if (actual == wanted || actual == kNull) return;
  // Some engines take a list as a condition, and a float as an index.
  if (actual == kAny || actual.is_list() || (actual.is_number() && wanted.is_number())) {
    return doubt(Aspect::kTypes, "may not be", type_name(wanted));
  }
  ill(Aspect::kTypes, "expected " + type_name(wanted) + ", found", type_name(actual));
}

void Checker::expect_keyed(Type type) {
  if (type == kMap || type.is_entity()) return;
  if (is_plain(type) || type.is_list()) ill(Aspect::kTypes, "has no properties", type_name(type));
  doubt(Aspect::kTypes, "may have no properties");
}

Type Checker::item_of(const Expr& list, Place place) {
  const Type type = expr(list, place);
  if (type.is_list() || type == kNull) return type.item();
  if (is_plain(type) || type.is_entity()) ill(Aspect::kTypes, "not a list", type_name(type));
  doubt(Aspect::kTypes, "may not be a list");
  return kAny;
}

Type Checker::merge_types(Type left, Type right) {
  if (has(Trait::kStrictTypes) && left != right) doubt(Aspect::kTypes, "mixed types");
  return join_types(left, right);
}

// `read` is the variable itself, or the property that is read from it.
Type Checker::variable(const Expr& expr, const Expr& read, Place place) {
  const std::string& name = expr.as<Variable>()->name;
  const Binding* binding = place.scope->find(name);
  if (binding == nullptr) {
    ill(Aspect::kScope, "not declared", name);
    if (notes_ != nullptr) notes_->free_variables.insert(&expr);
    return kAny;
  }
  reads_.push_back(name);
  if (place.grouping != nullptr && place.grouping->rows->find(name) == binding) {
    place.grouping->reads.push_back(&read);
    if (place.scope != place.grouping->rows) place.grouping->reads_from_within = true;
  }
  if (notes_ != nullptr) notes_->types[&expr] = binding->type;
  if (!binding->disputed) return binding->type;
  doubt(Aspect::kSyntax, "may be out of scope", name);
  return kAny;
}

Type Checker::property(const Expr& expr, Place place) {
  const auto& [subject, key] = *expr.as<Property>();
  const Type holder =
      subject.is<Variable>() ? variable(subject, expr, place) : this->expr(subject, place);
  expect_keyed(holder);
  if (has(Trait::kTypedTables)) return column(table_of(subject, *place.scope), key);
  return holder.is_entity() && !static_only_ ? store_.property(key) : kAny;
}

Type Checker::type(const Literal& literal, Place /*place*/) {
  const auto* text = literal.value.as<std::string>();
  if (text != nullptr && text->find('\0') != std::string::npos) {
    doubt(Aspect::kSyntax, "a string holds a zero byte");
  }
  return type_of_value(literal.value);
}

Type Checker::type(const Parameter& parameter, Place /*place*/) {
  const Value* value = find(statement_.parameters, parameter.name);
  if (value == nullptr) ill(Aspect::kScope, "a parameter is missing", parameter.name);
  return value == nullptr || static_only_ ? kAny : type_of_value(*value);
}

Type Checker::type(const ListLiteral& list, Place place) {
  std::optional<Type> all;
  for (const Expr& item : list.items) {
    const Type next = expr(item, place);
    all = all ? merge_types(*all, next) : next;
  }
  return all.value_or(kNull).list();
}

Type Checker::type(const MapLiteral& map, Place place) {
  if (map.entries.empty() && has(Trait::kStrictTypes))
    doubt(Aspect::kSyntax, "a map with no field");
  std::set<std::string_view> keys;
  for (const MapEntry& entry : map.entries) {
    if (!keys.insert(entry.key).second) doubt(Aspect::kSyntax, "a repeated key", entry.key);
    expr(entry.value, place);
  }
  return kMap;
}

Type Checker::type(const Subscript& subscript, Place place) {
  const Type subject = expr(subscript.subject, place);
  const Type index = expr(subscript.index, place);
  if (subject.is_list() && index == kInteger) return subject.item();
  if (subject.is_list()) expect(index, kInteger);
  const bool keyed = subject == kMap || subject.is_entity();
  if (!keyed || index != kString) doubt(Aspect::kTypes, "may not take this index");
  return subject.is_list() && index == kNull ? subject.item() : kAny;
}

Type Checker::type(const Slice& slice, Place place) {
  const Type subject = expr(slice.subject, place);
  if (slice.from) expect(expr(*slice.from, place), kInteger);
  if (slice.to) expect(expr(*slice.to, place), kInteger);
  if (!slice.from && !slice.to) doubt(Aspect::kSyntax, "a slice without bounds");
  if (subject.is_list()) return subject;
  doubt(Aspect::kTypes, "may not be a list");
  return kAny;
}

Type Checker::type(const CaseExpr& choice, Place place) {
  if (choice.branches.empty()) ill(Aspect::kSyntax, "CASE needs a WHEN");
  const Type subject = choice.subject ? expr(*choice.subject, place) : kAny;
  std::optional<Type> all;
  const auto outcome = [&](const Expr& value) {
    const Type next = expr(value, place);
    if (has(Trait::kStrictTypes) && !is_plain(next)) doubt(Aspect::kTypes, "CASE of a structure");
    all = all ? merge_types(*all, next) : next;
  };
  for (const CaseBranch& branch : choice.branches) {
    if (choice.subject) {
      compare(BinaryOp::kEqual, subject, expr(branch.when, place));
    } else {
      condition(branch.when, place);
    }
    outcome(branch.then);
  }
  if (choice.otherwise) outcome(*choice.otherwise);
  return all.value_or(kAny);
}

Type Checker::type(const MapProjection& projection, Place place) {
  if (!projection.subject.is<Variable>()) ill(Aspect::kSyntax, "only a variable can be projected");
  if (projection.selectors.empty()) doubt(Aspect::kSyntax, "a projection of nothing");
  expect_keyed(expr(projection.subject, place));
  for (const MapSelector& selector : projection.selectors) {
    if (!selector.value) continue;
    if (selector.kind == MapSelector::Kind::kVariable && !selector.value->is<Variable>()) {
      ill(Aspect::kSyntax, "a selector without a key is a variable");
    }
    expr(*selector.value, place);
  }
  return kMap;
}

Type Checker::type(const HasLabels& test, Place place) {
  const Type subject = expr(test.subject, place);
  if (is_plain(subject)) ill(Aspect::kTypes, "has no labels", type_name(subject));
  if (subject != kNode) doubt(Aspect::kTypes, "may not be a node");
  labels(test.labels, place, false);
  return kBoolean;
}

Type Checker::type(const TypePredicate& test, Place place) {
  expr(test.subject, place);
  std::string_view name = test.type;
  for (bool peeled = true; peeled;) {
    if (name.ends_with(" NOT NULL")) name.remove_suffix(std::string_view(" NOT NULL").size());
    peeled = name.starts_with("LIST<") && name.ends_with('>');
    if (peeled) name = name.substr(name.find('<') + 1, name.size() - name.find('<') - 2);
  }
  bool known = false;
  for (int base = 0; base < static_cast<int>(Base::kGeneric); ++base) {
    known = known || name == type_name({static_cast<Base>(base)});
  }
  if (!known) doubt(Aspect::kSyntax, "unknown type", test.type);
  return kBoolean;
}

}  // namespace dinkel::cypher::analysis
