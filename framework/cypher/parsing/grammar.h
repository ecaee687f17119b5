#pragma once

// The rules that the parts of the parser share. Others use cypher/parser.h.

#include <optional>
#include <string>
#include <vector>

#include "cypher/operators.h"
#include "cypher/parsing/cursor.h"
#include "cypher/statement.h"

namespace dinkel::cypher::parsing {

// literals.cpp
std::optional<Value> accept_literal(Cursor& in);  // null, a boolean, a signed number or a string
std::optional<std::int64_t> accept_count(Cursor& in);
Value constant(Cursor& in);  // a literal, or a list or map of them
bool at_constant(const Cursor& in, std::size_t ahead);
std::string value_type(Cursor& in);

// operators.cpp
Expr expression(Cursor& in);
Expr expression_from(Cursor& in, Precedence loosest);
Expr parenthesised(Cursor& in);
std::optional<Expr> expression_after(Cursor& in, std::string_view phrase);

// atoms.cpp
Expr atom(Cursor& in);
std::string dotted_name(Cursor& in);

// patterns.cpp
LabelExpr label_expression(Cursor& in);  // after the first colon
PathPattern path_pattern(Cursor& in);
PathPattern path_in_expression(Cursor& in);
// Where the pattern expression that starts there ends; 0 if none does.
std::size_t pattern_end(const Cursor& in, std::size_t ahead);

// clauses.cpp
Query query(Cursor& in);
bool at_query(const Cursor& in);
Match match_body(Cursor& in);  // patterns and WHERE

// schema.cpp
bool accept_schema_command(Cursor& in, Statement& statement);

inline std::string variable(Cursor& in) { return in.variable(); }
inline std::string property_key(Cursor& in) { return in.name("a property key"); }

}  // namespace dinkel::cypher::parsing
