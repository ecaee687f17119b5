#include "generators/sweeps/forms.h"

#include <algorithm>

#include "cypher/analysis.h"
#include "cypher/edit/terms.h"
#include "cypher/parser.h"
#include "cypher/walk.h"
#include "generators/sweeps/samples.h"

namespace dinkel::generators {
namespace {

using Shapes = std::initializer_list<const char*>;

void add_shapes(std::vector<Function>& table, Shapes shapes,
                const std::vector<Argument>& arguments) {
  for (const char* shape : shapes) table.push_back({shape, arguments});
}

void add_scalar_operators(std::vector<Function>& table) {
  const Shapes comparisons = {"[$a = $b, $a <> $b, $a < $b, $a <= $b, $a > $b, $a >= $b]"};
  for (const Type left : {kInteger, kFloat}) {
    for (const Type right : {kInteger, kFloat}) {
      add_shapes(table, {"$a + $b", "$a - $b", "$a * $b", "$a / $b", "$a % $b", "$a ^ $b"},
                 {left, right});
      add_shapes(table, comparisons, {left, right});
    }
    add_shapes(table, {"-$a", "+$a"}, {left});
    add_shapes(table, {"$a < $b <= $c"}, {left, left, left});
  }
  for (const Type type : {kString, kBoolean, kInteger.list(), kString.list(), kAny.list(), kMap,
                          kAny, kDate, kLocalTime, kLocalDateTime, kDuration, kPoint}) {
    add_shapes(table, comparisons, {type, type});
  }
  add_shapes(table, {"$a AND $b", "$a OR $b", "$a XOR $b"}, {kBoolean, kBoolean});
  add_shapes(table, {"NOT $a"}, {kBoolean});
  add_shapes(table, {"[$a IS NULL, $a IS NOT NULL]"}, {kAny});
  add_shapes(table, {"$a IS :: INTEGER", "$a IS NOT :: LIST<STRING NOT NULL>"}, {kAny});
  add_shapes(table,
             {"$a + $b", "$a || $b", "$a STARTS WITH $b", "$a ENDS WITH $b", "$a CONTAINS $b"},
             {kString, kString});
  add_shapes(table, {"$a + $b", "$b + $a"}, {kString, kInteger});
  add_shapes(table, {"$a =~ $b"},
             {kString, {kString, Samples{"'a.*'", "'[a-z]+'", "'.*b'", "'a'"}}});
  add_shapes(table, {"CASE WHEN $a THEN $b ELSE $c END"}, {kBoolean, kGeneric, kGeneric});
  add_shapes(table, {"CASE $a WHEN $b THEN 1 WHEN $c THEN 2 END"}, {kGeneric, kGeneric, kGeneric});
  for (const Type type : {kDate, kLocalTime, kLocalDateTime, kTime, kDateTime, kDuration}) {
    add_shapes(table, {"$a + $b", "$a - $b"}, {type, kDuration});
  }
}

void add_collection_operators(std::vector<Function>& table) {
  const Type list = kGeneric.list();
  const Argument position{kInteger, Domain::kSmall};
  const Argument numbers{kInteger.list(), Domain::kModest};
  const Argument number{kInteger, Domain::kModest};
  add_shapes(table, {"$a + $b", "$a || $b"}, {list, list});
  add_shapes(table, {"$a + $b", "$b + $a", "$b IN $a"}, {list, kGeneric});
  add_shapes(table, {"$b IN $a"}, {kAny.list(), kAny});
  add_shapes(table, {"$a[$b]", "$a[$b..]", "$a[..$b]"}, {list, position});
  add_shapes(table, {"$a[$b..$c]"}, {list, position, position});
  add_shapes(table, {"[$a, $b]", "{a: $a, b: $b}", "{a: $a, b: $b}.b"}, {kGeneric, kGeneric});
  add_shapes(table, {"$a[$b]"}, {kMap, {kString, Samples{"'a'", "'b'", "'z'"}}});
  add_shapes(
      table,
      {"all(e IN $a WHERE e > $b)", "any(e IN $a WHERE e > $b)", "none(e IN $a WHERE e = $b)",
       "single(e IN $a WHERE e >= $b)", "[e IN $a WHERE e <> $b]", "[e IN $a | e - $b]",
       "[e IN $a WHERE e < $b | [e]]", "reduce(j = $b, e IN $a | j * 2 - e)"},
      {numbers, number});
}

// Those of a dialect are the ones that analysis finds well formed in it.
std::vector<Function> common_operators() {
  std::vector<Function> table;
  add_scalar_operators(table);
  add_collection_operators(table);
  return table;
}

Form form_of_call(const Function& function, bool opt_in) {
  FunctionCall call{function.name};
  for (char name = 'a'; call.arguments.size() < function.arguments.size(); ++name) {
    call.arguments.emplace_back(Parameter{{name}});
  }
  return {function, std::move(call), opt_in};
}

bool dialect_has(const Form& form, const Dialect& dialect) {
  Random random(1);
  std::vector<Expr> arguments;
  for (const Argument& argument : form.signature.arguments) {
    const Pool pool = pool_for(argument, kInteger, dialect, random);
    if (pool.ordinary.empty()) return false;
    arguments.push_back(pool.ordinary.front());
  }
  const Statement statement{edit::query_of({edit::return_of(form.applied_to(arguments))})};
  const Analysis analysis = analyse({statement}, dialect).back();
  const bool types_fit = dialect.has(Trait::kStrictTypes) ? analysis.types == Formed::kWell
                                                          : analysis.types != Formed::kIll;
  return analysis.syntax == Formed::kWell && types_fit;
}

}  // namespace

Expr Form::applied_to(const std::vector<Expr>& arguments) const {
  Expr result = shape;
  walk(result, Visitor{.expr = [&](Expr& expr) {
         const auto* place = expr.as<Parameter>();
         if (place != nullptr) expr = arguments.at(place->name.front() - 'a');
         return place == nullptr;
       }});
  return result;
}

std::vector<Form> forms_of(const Dialect& dialect) {
  std::vector<Form> forms;
  forms.reserve(dialect.functions.size());
  for (const Function& function : dialect.functions) forms.push_back(form_of_call(function, false));
  for (const Function& function : dialect.opt_in.functions) {
    forms.push_back(form_of_call(function, true));
  }
  for (const Function& function : dialect.specialities.operators) {
    forms.push_back({function, parse_expression(function.name)});
  }
  for (const Function& function : common_operators()) {
    Form form{function, parse_expression(function.name)};
    if (dialect_has(form, dialect)) forms.push_back(std::move(form));
  }
  return forms;
}

}  // namespace dinkel::generators
