#include "engine/age/error_rules.h"

namespace dinkel::engine::age {

namespace {

using enum ErrorRule::Meaning;
using enum ErrorRule::Cause;

// A code is the SQLSTATE, with " core" if PostgreSQL raised it. XX000 from there matches no rule.
std::vector<ErrorRule> bugs_and_limits() {
  return {
      {"malformed-path", kInternal, "22023",
       "^a path is of the form|^paths (consist of|require at least)",
       "AGE builds paths itself, so a malformed one is its own fault"},
      {"hidden-name", kInternal, "42703|42712|0A000", "_age_default_",
       "the name is one that AGE made up, not one in the query"},

      {"ambiguous-grammar", kInternal, "42601", "^syntax is ambiguous",
       "the grammar accepts the text in two ways, which is a fault of the grammar"},
      {"sql-value", kInternal, "42804( core)?|42883 core",
       R"(types ([\w ]+ and agtype|agtype and [\w ]+) cannot be matched|agtype_array_to_agtype)",
       "every Cypher value is an agtype, so a value of an SQL type has leaked from AGE's own plan"},

      {"own-key", kInternal, "23505 core", R"(unique (constraint|index) .((pg|ag)_\w+|.*_pkey).$)",
       "AGE chooses the ids and the catalog's rows itself"},

      {"native-sql", kValue, R"(\w+ native)", "",
       "the script wrote this SQL itself, and PostgreSQL does not class the error as internal"},

      // Values
      {"division-by-zero", kValue, "22012( core)?|22P01 core", "",
       "division by zero; `%` and the smallest integer over -1 trap in the processor"},
      {"float-range", kUnsupported, "22003( core)?", "^value out of range|^input is out of range",
       "by the manual's \"Data Types\", a float that is too large or too small is an error"},
      {"out-of-range", kValue, "22003( core)?", "", "a number is outside the range of its use"},
      {"bad-regex", kValue, "2201B core", "", "`=~` and split() take a regular expression"},
      {"bad-paging", kValue, "2201[WX] core", "", "SKIP and LIMIT must not be negative"},
      {"bad-math-argument", kUnsupported, "2201[EF] core", "",
       "as in PostgreSQL, a power or logarithm that is not defined is an error and not NaN"},
      {"bad-argument", kValue, "22023",
       R"(^(left|right|substring)\(\) .*(negative values|cannot be null|out of INT range))"
       R"(|^range\(\): .*(cannot be (zero|NULL)|can be NULL)|^round\(\) invalid NULL precision)"
       R"(|^percentile value|^cannot cast to float8, integer value out of range)",
       "the function is not defined for this value"},
      {"unparsable-number", kValue, "22P02 core",
       "^invalid input syntax for type (double precision|numeric|bigint|integer)",
       "a string is cast that holds no number"},
      {"zero-character", kUnsupported, "22025|22P05", "^(unsupported|invalid) Unicode",
       "PostgreSQL's text cannot hold U+0000 or half a surrogate pair"},
      {"vertex-has-edges", kValue, "XX000", "^Cannot delete a vertex that has edge",
       "DELETE without DETACH needs a vertex with no edges"},
      {"deleted-vertex", kValue, "55000", "^vertex assigned to variable .* was deleted",
       "an edge cannot end at a deleted vertex", kDeletion},
      {"null-endpoint", kValue, "0A000|22004|22023|55000",
       "^Existing variable .* cannot be NULL in MERGE|^agtype must resolve to a vertex",
       "an edge cannot end at null"},
      {"not-unique", kValue, "23505 core", "unique (constraint|index) ",
       "the script asked for a uniqueness constraint on a property"},
      {"index-name-taken", kValue, "42P07 core", "", "the script names two indexes alike",
       kSchemaStatement},
      {"lock-conflict", kUnsupported, "40(001|P01)( core)?", "",
       "PostgreSQL ends one transaction of a deadlock, or one that it cannot serialise",
       kOtherSession},
      {"too-large", kUnsupported, "54000( core)?|54001 core|54011 core|54023( core)?", "",
       "PostgreSQL limits sizes, the depth of nesting, and counts of columns and arguments"},
      {"label-name", kUnsupported, "3F000|22023|42602", "^label name is invalid|^label name length",
       "a label is a table, so its name must be an identifier"},
      {"label-kind", kUnsupported, "0A000|22023|3F000",
       "^label .* is for (edges|vertices), not|^Expecting (edge|vertex) label|already exists as",
       "vertices and edges share one namespace of labels"},

      // What AGE says that it lacks
      {"unknown-option", kUnsupported, "option", "", "AGE has no CYPHER prefix"},
      {"unknown-setting", kUnsupported, "(42704|22023) core", "parameter \"",
       "this PostgreSQL has no such setting, or no such value for it"},

      {"rescan", kUnsupported, "0A000", "clause cannot be rescanned",
       "AGE refuses plans that run a write twice"},
      {"reduce-body", kUnsupported, "0A000", R"(a reduce\(\) expression)",
       "the body of reduce() takes no subquery or aggregate"},
      {"update-form", kUnsupported, "0A000",
       "^(SET|REMOVE) clause (does|expects a (property|variable) name|must be in the format)"
       "|^properties in a CREATE clause as a parameter",
       "SET and REMOVE take only `variable.key`, and CREATE only a literal map"},
      {"delete-expression", kUnsupported, "XX000", "^unexpected Node for cypher_clause",
       "DELETE takes only variables, and this is how AGE says so"},
      {"several-labels", kScope, "0A000|42601|22023", "^multiple labels for variable",
       "an entity has one label"},
      {"no-procedures", kUnsupported, "3F000 core", "^schema .(db|dbms|apoc). does not exist",
       "AGE has none of Neo4j's procedures"},

  };
}

std::vector<ErrorRule> ill_formed_errors() {
  return {
      // Types, nearly all found at run time
      {"argument-type", kType, "22023",
       R"(^\w+\(\):? .*(unsupported argument|only supports (scalar|string)|argument must))"
       R"(|^\w+ (unsupported argument|only supports scalar)|^arguments? must resolve to a)",
       "a function got a value of another type"},
      {"operand-type", kType, "22023",
       "^Invalid input parameter types? for agtype_|^invalid (left|right) operand for agtype"
       "|^object of IN must be a list|^must be scalar value, not array or object"
       "|^must be object or array, not a scalar value"
       "|^agtype string values expected|^agtype input scalars must be of same type",
       "an operator got a value of another type"},
      {"cast", kType, "22023|42846( core)?", "^cannot cast |^typecast |^invalid agtype string to",
       "a value is used as one of another type"},
      {"access-type", kType, "22023|XX000",
       "^array (index|slices) must resolve to an integer|^slice must access a list"
       "|is not a valid key type|^key must resolve to a scalar|^scalar object must be a vertex or"
       "|^container must be an array or object|^cannot extract (elements|properties) from an",
       "a key, an index or what it is applied to has another type"},
      {"open-slice", kType, "", "^slice start and/or end is required",
       "a slice needs a bound; one that is null gives null"},
      {"update-type", kType, "0A000|22023",
       "clause can only (update|delete) vert|^SET clause expects a map|^a map is expected",
       "only entities are updated, and only from maps"},
      {"sql-type", kType, "42804( core)?|42883 core|42725 core",
       "cannot be matched|must be type|^operator (does not exist|is not unique)"
       "|^function .* (does not exist|is not unique)",
       "PostgreSQL found no common type, operator or overload"},
      {"paging-type", kType, "22P02", "^invalid input syntax for type agtype",
       "a string literal is read as agtype where SKIP or LIMIT wants a number"},

      // Names and aggregates
      {"undefined-variable", kScope, "42703|42P10|0A000",
       "^could not find rte for|^undefined reference to variable|^variable .* does not exist",
       "the variable is not in scope"},
      {"redeclared-variable", kScope, "42712|42702( core)?|0A000|42601|22023",
       "^variable .* (already exists|is for an? )|^duplicate (edge )?variable|is ambiguous"
       "|^previously declared|^a duplicate edge variable|^a path variable .* is not allowed",
       "the variable is already bound, or bound to something else"},
      {"missing-parameter", kScope, "42P02", "", "the statement has no such parameter"},
      {"misplaced-aggregate", kScope, "42803( core)?", "",
       "an aggregate is nested, misplaced or mixed with ungrouped values"},
      {"unwound-aggregate", kScope, "", "^Invalid use of aggregation in this context",
       "UNWIND takes no aggregate"},
      {"paging-scope", kScope, "42P10( core)?",
       "must not contain variables|must appear in select list",
       "SKIP and LIMIT see no variables, and ORDER BY after DISTINCT only the projected ones"},
      {"columns", kScope, "42601",
       R"(^RETURN \* without a pattern|^each UNION query must have|^expression item must be aliased)",
       "a projection has no columns, unnamed ones, or others than the branch before"},
      {"empty-star", kScope, "42804", "^return row and column definition list do not match",
       "RETURN * finds no variable, and SQL has no empty list of columns"},

      // Syntax
      {"unknown-function", kSyntax, "42883|22023",
       R"(^function .* (does not exist|requires \d+ arguments))"
       R"(|invalid number of (arguments|input)|(only supports|requires only) one argument)",
       "no function has this name and this many arguments"},
      {"write-pattern", kSyntax, "0A000",
       "^only directed relationships|^relationships must be specify a label"
       "|^edges declared in a MERGE clause must|^edge direction must be specified"
       "|cannot be the first clause",
       "a new edge needs one type and a direction, and an update needs something to update"},
      {"syntax", kSyntax, "42601|22025", "", "AGE's grammar rejects the text"},
  };
}

}  // namespace

std::vector<ErrorRule> known_errors() {
  std::vector<ErrorRule> rules = bugs_and_limits();
  for (ErrorRule& rule : ill_formed_errors()) rules.push_back(std::move(rule));
  return rules;
}

}  // namespace dinkel::engine::age
