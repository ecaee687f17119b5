#include <algorithm>

#include "cypher/parsing/grammar.h"
#include "support/text.h"

namespace dinkel::cypher::parsing {
namespace {

using Body = decltype(Statement::body);

Body command_without_tree() { return Verbatim{.kind = Verbatim::Kind::kCommand}; }

// `[name] [IF NOT EXISTS] FOR pattern <keyword> properties`
template <class Command>
void schema_definition(Cursor& in, Command& command, std::string_view keyword) {
  if (!in.at("IF NOT") && !in.at("FOR (")) command.name = in.name("a name or FOR");
  command.if_not_exists = in.accept("IF NOT EXISTS");
  in.expect("FOR (");
  SchemaTarget& target = command.target;
  target.relationship = in.accept(")");
  if (target.relationship) {
    in.accept("<");
    in.expect("- [");
  }
  const std::string owner = in.variable();
  in.expect(":");
  target.label = in.name("a label or a type");
  if (target.relationship && !in.accept("] - > (")) in.expect("] - (");
  in.expect(")");

  in.expect(keyword);
  const bool parentheses = in.accept("(");
  do {
    if (in.peek().value != owner) in.expected("the variable of the pattern");
    in.variable();
    in.expect(".");
    target.keys.push_back(property_key(in));
  } while (parentheses && in.accept(","));
  if (parentheses) in.expect(")");
}

Body create_index(Cursor& in, CreateIndex::Kind kind) {
  CreateIndex index{.kind = kind};
  if (in.accept("ON :")) {
    index.target.label = in.name("a label");
    in.expect("(");
    index.target.keys = in.separated(property_key);
    in.expect(")");
  } else {
    schema_definition(in, index, "ON");
  }
  if (expression_after(in, "OPTIONS")) return command_without_tree();
  return index;
}

Body create_constraint(Cursor& in) {
  CreateConstraint constraint;
  schema_definition(in, constraint, "REQUIRE");
  const bool unique = in.accept("IS UNIQUE");
  if (!unique && in.accept_any({"IS ::", "IS TYPED", "::"})) {
    value_type(in);
  } else if (!unique && !in.accept_any({"IS NOT NULL", "IS KEY", "IS NODE KEY", "IS REL KEY",
                                        "IS RELATIONSHIP KEY", "IS NODE UNIQUE", "IS REL UNIQUE",
                                        "IS RELATIONSHIP UNIQUE"})) {
    in.expect("IS UNIQUE");
  }
  if (expression_after(in, "OPTIONS") || !unique) return command_without_tree();
  return constraint;
}

// The `4` of DECIMAL(4, 2), the `INT64` of MAP(INT64, STRING) or the `a INT64` of STRUCT(a INT64).
std::string type_argument(Cursor& in) {
  if (const auto count = accept_count(in)) return std::to_string(*count);
  if (!in.at_name() || !in.at(Token::Kind::kWord, 1)) return column_type(in);
  const std::size_t start = in.place();
  in.take();
  const std::string field = in.text_since(start);
  return field + " " + column_type(in);
}

void mark_primary_key(Cursor& in, std::vector<Column>& columns) {
  const auto column = std::ranges::find_if(columns, [&](const Column& other) {
    return equal_ignoring_case(other.name, in.peek().value);
  });
  if (column == columns.end()) in.expected("a column of this table");
  column->primary_key = true;
  in.name("a column");
  in.expect(")");
}

Column column_definition(Cursor& in) {
  Column column{in.name("a column"), column_type(in)};
  column.default_value = expression_after(in, "DEFAULT");
  column.primary_key = in.accept("PRIMARY KEY");
  return column;
}

void table_parts(Cursor& in, CreateTable& table, bool relationships) {
  in.expect("(");
  do {
    if (relationships && (table.endpoints.empty() || (in.at("FROM") && in.at("TO", 2)))) {
      table.endpoints.push_back(endpoints(in));
    } else if (relationships && in.at(Token::Kind::kWord) && in.at(")", 1)) {
      table.multiplicity = in.take().keyword;
    } else if (in.accept("PRIMARY KEY (")) {
      mark_primary_key(in, table.columns);
    } else {
      table.columns.push_back(column_definition(in));
    }
  } while (in.accept(","));
  in.expect(")");
}

Body create_table(Cursor& in, bool relationships) {
  CreateTable table{.if_not_exists = in.accept("IF NOT EXISTS")};
  table.name = in.name("a table name");
  if (!in.at("AS")) table_parts(in, table, relationships);
  if (in.accept("AS")) {
    loading_query(in);
    return command_without_tree();
  }
  if (in.accept("WITH")) table.options = option_list(in);
  return table;
}

}  // namespace

std::string column_type(Cursor& in) {
  const Cursor::Level level(in);
  if (!in.at(Token::Kind::kWord)) in.expected("a type");
  std::string type = in.take().keyword;
  if (in.accept("(")) type += "(" + join(in.until(")", type_argument), ", ") + ")";
  while (in.accept("[")) {
    const auto size = accept_count(in);
    type += "[" + (size ? std::to_string(*size) : "") + "]";
    in.expect("]");
  }
  return type;
}

Endpoints endpoints(Cursor& in) {
  in.expect("FROM");
  std::string from = in.name("a table");
  in.expect("TO");
  return {std::move(from), in.name("a table")};
}

bool accept_index_definition(Cursor& in) {
  if (!in.at("FOR (")) return false;
  in.take();
  path_in_expression(in);
  in.expect("ON");
  in.accept("EACH");
  if (in.accept("(")) {
    in.until(")", expression);
  } else {
    expression_from(in, Precedence::kPostfix);
  }
  if (in.at("WITH [") && in.accept("WITH")) atom(in);
  return true;
}

bool accept_schema_command(Cursor& in, Statement& statement) {
  if (in.at("=", 2)) return false;  // CREATE index = (a)-->(b)
  if (const auto kind = in.accept_one<CreateIndex::Kind>(
          {"CREATE INDEX", "CREATE RANGE INDEX", "CREATE TEXT INDEX", "CREATE POINT INDEX"})) {
    statement.body = create_index(in, *kind);
  } else if (in.accept("CREATE CONSTRAINT")) {
    statement.body = create_constraint(in);
  } else if (in.accept("CREATE NODE TABLE")) {
    statement.body = create_table(in, false);
  } else if (in.accept("CREATE REL TABLE")) {
    if (!in.at("(", 1)) in.accept("GROUP");  // the old word for a table with several pairs of ends
    statement.body = create_table(in, true);
  } else {
    return false;
  }
  return true;
}

}  // namespace dinkel::cypher::parsing
