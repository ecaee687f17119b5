#include <algorithm>

#include "cypher/parsing/grammar.h"
#include "support/text.h"

namespace dinkel::cypher::parsing {
namespace {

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

CreateIndex create_index(Cursor& in, CreateIndex::Kind kind) {
  CreateIndex index{.kind = kind};
  if (in.accept("ON :")) {
    index.target.label = in.name("a label");
    in.expect("(");
    index.target.keys = in.separated(property_key);
    in.expect(")");
  } else {
    schema_definition(in, index, "ON");
  }
  return index;
}

CreateConstraint create_constraint(Cursor& in) {
  CreateConstraint constraint;
  schema_definition(in, constraint, "REQUIRE");
  in.expect("IS UNIQUE");
  return constraint;
}

std::string column_type(Cursor& in);

// The `4` of DECIMAL(4, 2), the `INT64` of MAP(INT64, STRING) or the `a INT64` of STRUCT(a INT64).
std::string type_argument(Cursor& in) {
  if (const auto count = accept_count(in)) return std::to_string(*count);
  const bool field = in.at(Token::Kind::kWord) && in.at(Token::Kind::kWord, 1);
  const std::string name = field ? in.take().value + " " : "";
  return name + column_type(in);
}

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

void mark_primary_key(Cursor& in, std::vector<Column>& columns) {
  const auto column = std::ranges::find(columns, in.peek().value, &Column::name);
  if (column == columns.end()) in.expected("a column of this table");
  column->primary_key = true;
  in.name("a column");
  in.expect(")");
}

Endpoints endpoints(Cursor& in) {
  in.expect("FROM");
  std::string from = in.name("a table");
  in.expect("TO");
  return {std::move(from), in.name("a table")};
}

CreateTable create_table(Cursor& in, bool relationships) {
  CreateTable table{in.name("a table name")};
  in.expect("(");
  do {
    if (relationships && (table.endpoints.empty() || in.at("FROM"))) {
      table.endpoints.push_back(endpoints(in));
    } else if (in.accept("PRIMARY KEY (")) {
      mark_primary_key(in, table.columns);
    } else {
      table.columns.push_back({in.name("a column"), column_type(in), in.accept("PRIMARY KEY")});
    }
  } while (in.accept(","));
  in.expect(")");
  return table;
}

}  // namespace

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
    statement.body = create_table(in, true);
  } else {
    return false;
  }
  return true;
}

}  // namespace dinkel::cypher::parsing
