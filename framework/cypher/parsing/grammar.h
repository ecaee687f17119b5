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
bool at_type_word(const Cursor& in, std::size_t ahead = 0);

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
bool at_node(const Cursor& in, std::size_t ahead);
// Where the pattern expression that starts there ends; 0 if none does.
std::size_t pattern_end(const Cursor& in, std::size_t ahead);

// clauses.cpp
Query query(Cursor& in);
bool at_query(const Cursor& in);
Match match_body(Cursor& in);  // patterns and WHERE

// schema.cpp
// Where the tree cannot hold what was read, the body is a Verbatim command without its text.
bool accept_schema_command(Cursor& in, Statement& statement);
std::string column_type(Cursor& in);
Endpoints endpoints(Cursor& in);
bool accept_index_definition(Cursor& in);  // FOR pattern ON properties

// commands.cpp
bool accept_command(Cursor& in);
bool at_explain_command(const Cursor& in);  // an EXPLAIN with options of its own
void loading_query(Cursor& in);             // a query, which may start with LOAD FROM
std::string option_list(Cursor& in);        // (header = true, delim '|')

// engine_syntax.cpp: the parts of queries that only one engine has
std::optional<Expr> accept_suffix(Cursor& in, Expr& subject);  // moves from it on success
std::optional<Expr> accept_infix(Cursor& in, Expr& left, Precedence loosest);  // likewise
std::optional<Expr> accept_named_argument(Cursor& in);
std::optional<Expr> accept_cast_call(Cursor& in);
std::string accept_path_kind(Cursor& in);
std::string accept_step_filter(Cursor& in);
std::string accept_join_order(Cursor& in);
std::optional<IndexSearch> accept_search(Cursor& in);
std::optional<Batching> accept_batching(Cursor& in);

inline std::string variable(Cursor& in) { return in.variable(); }
inline std::string property_key(Cursor& in) { return in.name("a property key"); }

}  // namespace dinkel::cypher::parsing
