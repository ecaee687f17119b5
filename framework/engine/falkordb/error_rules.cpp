#include "engine/falkordb/error_rules.h"

namespace dinkel::engine::falkordb {
namespace {

using enum ErrorRule::Meaning;
using enum ErrorRule::Cause;

std::vector<ErrorRule> bugs_and_static_errors() {
  return {
      {"pointer-value", kInternal, "", "^Type mismatch: .* but was (Pointer|Unknown)",
       "No Cypher value has this type: the engine's own data has leaked into an expression."},

      {"syntax", kSyntax, "", "^errMsg: ", "The parser refuses the text."},
      {"statement-count", kSyntax, "", "^Error: (empty query|query with more than one statement)",
       "A command takes exactly one statement."},
      {"clause-order", kSyntax, "",
       "^(A WITH clause is required to introduce|Query cannot (conclude|begin) with|"
       "Unexpected clause following RETURN|Error: Only updating clauses may reside in FOREACH)",
       "The clauses come in an order that the engine does not allow."},
      {"union-shape", kSyntax, "",
       R"(^(All sub queries in a UNION must have|Invalid combination of UNION|Found \d+ UNION clauses))",
       "The branches of a union must return the same columns and be joined in one way."},
      {"unaliased", kSyntax, "", "^(WITH clause projections|Expression in CALL) must be aliased",
       "An expression that later clauses can see needs a name."},
      {"created-relationship", kSyntax, "",
       "^(Exactly one relationship type must be specified|Only directed relationships are "
       "supported in CREATE|Variable length relationships cannot be used in)",
       "A new relationship has one type, one direction and length one."},
      {"misplaced-aggregate", kSyntax, "",
       "^(Invalid use of aggregating function|Can't use aggregate functions inside of aggregate|"
       "COUNT is the only function which can accept|Cannot specify both DISTINCT and)",
       "Aggregates belong in projections, and do not nest."},
      {"incomplete-function", kSyntax, "",
       R"(^('\w+' function requires a WHERE predicate|No eval expression given in reduce))",
       "A quantifier needs its predicate, and reduce() its step."},
      {"projected-literal", kSyntax, "", "^Encountered unhandled type when trying to read map proj",
       "A map projection starts with a variable."},
      {"inline-properties", kSyntax, "", "^Encountered unhandled type in inlined properties",
       "A pattern's properties are a map literal, and a pattern is no value."},

      {"undefined-variable", kScope, "", "^'.*' not defined$", "The variable is not in scope."},
      {"redeclared-variable", kScope, "",
       "^(Variable `.*` already declared|The bound .* can't be redeclared in a|"
       "The alias '.*' was specified for both a node and a relationship)",
       "A variable that is in scope cannot be introduced again."},
      {"empty-scope", kScope, "", R"(^RETURN \* is not allowed when there are no variables)",
       "There is nothing to return."},
      {"duplicate-column", kScope, "", "^Error: Multiple result columns with the same name",
       "Columns need different names."},
      {"order-by-hidden", kScope, "", "^ORDER BY cannot reference variables not projected",
       "After DISTINCT or an aggregation only the projected values exist."},
      {"missing-parameter", kValue, "", "^Missing parameters$", "A parameter was given no value."},

      {"type-mismatch", kType, "", "^Type mismatch: expected ", "An operand has the wrong type."},
      {"not-a-predicate", kType, "", R"(^Expected boolean predicate\.)",
       "A filter must be boolean."},
      {"argument-count", kType, "",
       R"(^(Received \d+ arguments(,| to function)|Procedure `.*` requires \d+ arguments))",
       "The call has the wrong number of arguments."},
      {"delete-non-entity", kType, "", "^(Delete type mismatch|DELETE can only be called on)",
       "Only nodes, relationships and paths can be deleted."},
      {"update-non-entity", kType, "",
       "^(Update error: alias '.*' did not resolve to a graph entity|REMOVE operates on either)",
       "Only nodes and relationships can be updated; an update of null does nothing."},
      {"label-on-relationship", kType, "",
       "^Label addition / removal can't be performed on an edge", "Only nodes have labels."},
      {"merge-non-map", kType, "", "^Cannot merge a map with a non-map value",
       "Only a map can be added to a map."},
  };
}

std::vector<ErrorRule> value_errors_and_limits() {
  return {
      {"division-by-zero", kValue, "", "^Division by zero$", "The divisor is zero."},
      {"literal-range", kValue, "", "^(Integer overflow|Float overflow|Invalid numeric value) '",
       "The number does not fit into 64 bits."},
      {"merge-null", kValue, "", "^Cannot merge node using null property value",
       "Null equals nothing, so MERGE could never find what it created."},
      {"property-value", kValue, "", "^Property values can only be of primitive types",
       "Maps, entities and lists that hold them or null cannot be stored."},
      {"missing-endpoint", kValue, "", "^Failed to create relationship; endpoint was not found",
       "One end of the new relationship is null or deleted."},
      {"deleted-entity", kValue, "", "^Attempted to access undefined attribute$",
       "A deleted entity has no properties to read; openCypher makes that an error too."},
      {"row-count", kValue, "",
       "^(SKIP|LIMIT|Skip|Limit) (specified value of invalid type|operates only on non-negative)",
       "SKIP and LIMIT take an integer that is not negative."},
      {"argument-range", kValue, "",
       R"(^(\w+ must be a non-negative integer|ArgumentError: step argument to range|)"
       "Invalid input - '.*' is not a valid argument, must be a number in the range)",
       "The argument is outside the function's domain."},
      {"bad-text", kValue, "", "^(Invalid regex, err=|Invalid UTF8 string)",
       "The string is not a regular expression, or not UTF-8."},
      {"bad-point", kValue, "",
       "^(A point map should have 2|Did not find '(lat|long)itude' value|'latitude' and "
       "'longitude' "
       "values|(lat|long)itude should be within)",
       "The map does not describe a place on Earth."},
      {"bad-vector", kValue, "",
       R"(^(vectorf\d+ expects an array of numbers|Vector dimension mismatch))",
       "Vectors hold numbers, and only those of one length can be compared."},
      {"bad-temporal", kValue, "",
       R"(^(Failed to parse (date|datetime|time|duration)\b|unknown (date|time|datetime|duration) component|)"
       R"(Invalid value for \w+ \(valid values|\w+ must be (specified|an integer value|a numerical value)|)"
       R"([\w/]+ cannot be specified with|datetime components map contains an unknown key))",
       "The string or map does not describe a date, time or duration."},
      {"schema-exists", kValue, "",
       "^(Attribute '.*' is already indexed|Constraint already exists)",
       "An index or constraint can be created once."},
      {"constraint-violated", kValue, "",
       "^((unique|mandatory) constraint violation|Constraint creation failed)",
       "The data breaks a constraint."},
      {"no-such-index", kValue, "", "^(ERR )?Unable to drop (index|constraint)",
       "The script drops one that it has not created."},
      {"no-such-graph", kValue, "", "^ERR Invalid graph operation on empty key",
       "The script drops a constraint before it has made a graph.",
       ErrorRule::Cause::kSchemaStatement},
      {"index-definition", kValue, "",
       "^(Index supports constraint|Can not override index configuration|Index configuration error|"
       "(?i:inv(al|la)id (vector )?index configuration)|(Label|Field) argument (can|must) be|"
       "Minimum number of arguments is|(Label|Field|Stopwords?|Language|Weight|Nostem|Phonetic) "
       "(is missing|is not supported|must be))",
       "The index cannot be defined or dropped like this."},
      {"search-text", kValue, "", "^RediSearch: (Syntax error|Unknown field)",
       "The text is no full-text query on this index."},
      {"procedure-argument", kValue, "",
       R"(^(Invalid arguments for procedure|invalid argument to algo|invalid \w+ configuration|)"
       R"(\w+ configuration(,| contains (unknown key|non-existent))|algo\.\w+ expects|)"
       R"(sourceNode (and targetNode )?(is|are|must)|relDirection values must|)"
       R"((relTypes|maxLen|weightProp|costProp|maxCost|pathCount) must be))",
       "The procedure does not take this argument."},
      {"csv-input", kValue, "",
       "^(Error opening CSV URI|(?i:failed (to open CSV file|reading CSV|to read headers))|"
       "URI to CSV must|Unsupported URI|Error downloading file|CSV (empty column|row of unexp))",
       "The file is missing, or is no CSV."},
      {"repeated-parameter", kUnsupported, "", "^Duplicated parameter",
       "A parameter takes one value."},
      {"string-size", kUnsupported, "", "^String overflow", "A string holds at most 2 GB."},

      {"unknown-name", kUnsupported, "",
       "^(Unknown function '|Procedure `.*` (is not registered|does not yield output))",
       "The engine has no such function, procedure or output.", kUnlistedFunction},
      {"not-supported", kUnsupported, "",
       "^((FalkorDB|RedisGraph) (does not currently support|currently only supports|support "
       "allShortestPaths only)|Invalid constraint command use the GRAPH.CONSTRAINT)",
       "The engine says that it lacks this."},
      {"subquery-import", kUnsupported, "",
       R"(^WITH imports in CALL \{\} must consist of only simple)",
       "A subquery's first WITH may only name outer variables."},
      {"reused-relationship", kUnsupported, "", "^Cannot use the same relationship variable",
       "The engine cannot match a relationship that is already bound."},
      {"order-by-aggregate", kUnsupported, "",
       "^failed to map aggregation expression within ORDER BY",
       "The engine sorts by an aggregate only through its alias, and says so."},
      {"hop-bounds", kUnsupported, "",
       "(?i)^(Variable length path, )?maximum number of hops must be",
       "The engine refuses an empty range of lengths."},
      {"shortest-path-shape", kUnsupported, "",
       R"(^(A shortestPath requires bound nodes|shortestPath (requires a path|does not support)|)"
       R"(allShortestPaths\(\.\.\.\) does not support|Node filters may not be introduced in|)"
       "Source and destination must already be resolved)",
       "Shortest paths need bound ends and one plain relationship."},
  };
}

}  // namespace

// FalkorDB has no error codes, so every rule goes by the start of the text.
std::vector<ErrorRule> error_rules() {
  std::vector<ErrorRule> rules = bugs_and_static_errors();
  for (ErrorRule& rule : value_errors_and_limits()) rules.push_back(std::move(rule));
  return rules;
}

}  // namespace dinkel::engine::falkordb
