#pragma once

#include "generators/expressions/expression.h"

namespace dinkel::generators::expressions {

// atoms.cpp
MaybeExpr variable(Draft& draft, const Want& want);
MaybeExpr literal(Draft& draft, const Want& want);
MaybeExpr parameter(Draft& draft, const Want& want);
MaybeExpr property(Draft& draft, const Want& want);

// known_values.cpp
MaybeExpr stored_value(Draft& draft, const Want& want);
MaybeExpr known_predicate(Draft& draft, const Want& want);

// functions.cpp
MaybeExpr function(Draft& draft, const Want& want);
MaybeExpr aggregate(Draft& draft, const Want& want);
MaybeExpr constructor(Draft& draft, Type type);  // of a temporal or spatial constant

// operators.cpp
MaybeExpr arithmetic(Draft& draft, const Want& want);
MaybeExpr negation(Draft& draft, const Want& want);
MaybeExpr concatenation(Draft& draft, const Want& want);
MaybeExpr temporal_arithmetic(Draft& draft, const Want& want);
MaybeExpr component(Draft& draft, const Want& want);
MaybeExpr conditional(Draft& draft, const Want& want);
MaybeExpr coalesce(Draft& draft, const Want& want);

// predicates.cpp
MaybeExpr logic(Draft& draft, const Want& want);
MaybeExpr comparison(Draft& draft, const Want& want);
MaybeExpr comparison_chain(Draft& draft, const Want& want);
MaybeExpr null_check(Draft& draft, const Want& want);
MaybeExpr membership(Draft& draft, const Want& want);
MaybeExpr string_predicate(Draft& draft, const Want& want);
MaybeExpr label_predicate(Draft& draft, const Want& want);
MaybeExpr type_predicate(Draft& draft, const Want& want);

// lists.cpp
MaybeExpr list_literal(Draft& draft, const Want& want);
MaybeExpr subscript(Draft& draft, const Want& want);
MaybeExpr slice(Draft& draft, const Want& want);
MaybeExpr list_comprehension(Draft& draft, const Want& want);
MaybeExpr lambda(Draft& draft, const Want& want);
MaybeExpr quantifier(Draft& draft, const Want& want);
MaybeExpr reduce(Draft& draft, const Want& want);
MaybeExpr all_reduce(Draft& draft, const Want& want);

// maps.cpp
MaybeExpr map_literal(Draft& draft, const Want& want);
MaybeExpr map_projection(Draft& draft, const Want& want);
MaybeExpr map_round_trip(Draft& draft, const Want& want);
// Where types are strict, all maps have the same fields, and these are they.
std::vector<Key> struct_fields(const GraphSchema& schema);

// subqueries.cpp
MaybeExpr pattern_predicate(Draft& draft, const Want& want);
MaybeExpr exists_function(Draft& draft, const Want& want);
MaybeExpr pattern_comprehension(Draft& draft, const Want& want);
MaybeExpr shortest_path_value(Draft& draft, const Want& want);
MaybeExpr exists_subquery(Draft& draft, const Want& want);
MaybeExpr count_subquery(Draft& draft, const Want& want);
MaybeExpr collect_subquery(Draft& draft, const Want& want);

// extended.cpp
MaybeExpr extended(Draft& draft, const Want& want);

// fault.cpp: what a wild case puts in place of one operand.
Expr fault(Draft& draft, const Want& want);

}  // namespace dinkel::generators::expressions
