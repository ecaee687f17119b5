#include "engine/ladybug/error_rules.h"

namespace dinkel::engine::ladybug {
namespace {

using enum ErrorRule::Meaning;
using enum ErrorRule::Cause;

std::vector<ErrorRule> bugs_and_static_errors() {
  return {
      {"own-admission", kInternal, "",
       "Assertion failed in file|UNREACHABLE_CODE|This should(n't| not| never) happen",
       "The engine itself calls this impossible, whatever the class of the error."},

      {"syntax", kSyntax, "Parser", "", "The parser refuses the text."},
      {"misplaced-aggregate", kSyntax, "Binder|",
       "contains nested aggregation|^Cannot evaluate expression with type AGGREGATE_FUNCTION",
       "Aggregates belong in projections, and do not nest."},
      {"unaliased", kSyntax, "Binder", "Expression in WITH must be aliased",
       "An expression that later clauses can see needs a name."},
      {"union-shape", kSyntax, "Binder",
       "Union and union all can not be used together|The number of columns to union",
       "The branches of a union must return the same columns and be joined in one way."},
      {"created-relationship", kUnsupported, "Binder",
       "Create undirected relationship is not supported|Cannot create recursive rel",
       "A new relationship has one direction, also in MERGE, and length one."},

      {"undefined-variable", kScope, "Binder", ": Variable .* is not in scope",
       "The variable is not in scope."},
      {"redeclared-variable", kScope, "Binder", ": Variable .* already exists",
       "A variable that is in scope cannot be introduced again."},
      {"nothing-to-create", kScope, "Binder", "Cannot resolve any node or relationship to create",
       "Every part of the pattern is bound already."},
      {"empty-scope", kScope, "Binder", "is not allowed when there are no variables in scope",
       "There is nothing to project."},
      {"duplicate-column", kScope, "Binder", "Multiple result columns with the same name",
       "Columns need different names."},

      // The engine's static types are stricter than Cypher's, which is all that analysis knows.
      {"static-type", kUnsupported, "Binder",
       "(?s)has (data )?type .* but (expected |.* was expected)|Type Mismatch: Cannot compare "
       "types|"
       "Cannot change (literal|parameter) expression data type",
       "Every expression has one static type, and few types convert implicitly."},
      {"no-overload", kUnsupported, "Binder",
       "did not receive correct arguments|Cannot match a built-in function for given function|"
       "(?i:Cannot bind \\w+ with parameter type)|does not support lambda input",
       "The function has no overload for these static types."},
      {"not-an-entity", kType, "Binder",
       "Cannot bind .* as node pattern|Cannot bind property for expression|"
       "Cannot (delete|set) expression .* with type",
       "The expression is no node or relationship."},
  };
}

std::vector<ErrorRule> value_errors_and_limits() {
  return {
      {"unknown-table", kValue, "Binder|Catalog",
       "Table .* does not exist|does not exist in catalog|Cannot bind .* as a (node|relationship) "
       "pattern label",
       "Labels and types are tables, which must have been created as that kind."},
      {"unknown-property", kValue, "Binder",
       "Cannot find property .* for |Invalid struct field name",
       "Only declared columns and fields can be named."},
      {"table-definition", kValue, "Binder|Catalog",
       "already exists in catalog|Can not find primary key|Duplicated column name|is a reserved "
       "property name|Invalid primary key column type|Found duplicate FROM-TO|is neither an "
       "internal "
       "type nor|is not of type NODE",
       "The table cannot be defined like this."},
      {"wrong-endpoints", kValue, "Binder",
       "violates schema\\. Expected labels are|are not connected through rel|Cannot find a label "
       "for "
       "relationship",
       "A relationship table connects only the node tables that it names."},
      {"one-table", kUnsupported, "Binder",
       "Create node requires exactly one label|Create (node|rel) .*(with|bound by) "
       "(multiple|empty)",
       "A new entity goes into exactly one table."},
      {"primary-key", kValue, "Binder|Runtime",
       "expects primary key .* as input|because it is used as primary key|"
       "violates the (uniqueness|non-null) constraint of the primary key",
       "Every node has a primary key, which is unique and never changes."},
      {"connected-node", kValue, "Runtime", "has connected edges in table",
       "Only DETACH DELETE removes a node that has relationships."},

      {"division-by-zero", kValue, "Runtime", ": (Divide|Modulo) by zero", "The divisor is zero."},
      {"overflow", kValue, "Overflow|Runtime|Conversion",
       "Decimal .*(out of|not in) range|within \\w+ range|INT128 is out of range|is not in .* "
       "range|Cannot cast negative|"
       "Interval (value|fraction) is out of range|Cannot take the absolute value of",
       "The result does not fit into its type."},
      {"bad-cast", kValue, "Conversion",
       "Cast failed\\.|is not a valid boolean|Error occurred during parsing|Date out of range|"
       "Unrecognized interval specifier|Unsupported casting function from",
       "The value has no counterpart in the wanted type."},
      {"list-index", kValue, "Runtime", "list_extract\\(list, index\\): index=.* is out of range",
       "The engine refuses an index outside the list."},
      {"list-index-zero", kValue, "Runtime", "List extract takes 1-based position",
       "Lists count from 1."},
      {"range-step", kValue, "Runtime", "Step of range cannot be 0", "The list would be endless."},
      {"map-key", kValue, "Runtime|Conversion",
       "Map does not allow (null as key|duplicate keys)|Found duplicate key: .* in map|"
       "Null value key is not allowed|Unaligned key list and value list",
       "The keys of a MAP are unique and not null, and each has one value."},
      {"empty-reduce", kValue, "Runtime", "Cannot execute list_reduce on an empty list",
       "There is no first item to start from."},
      {"bad-blob", kValue, "Runtime", "could not convert blob to UTF8", "The bytes are no text."},
      {"path-weight", kValue, "Runtime", "Found negative weight", "Weights are not negative."},
      {"multiplicity", kValue, "Runtime|Copy", "violates the rel multiplicity constraint",
       "The table allows one relationship at this end."},
      {"transaction-state", kValue, "",
       "^(No active transaction for|Connection already has an active transaction|"
       "Found active transaction for|Can not execute a write query inside a read-only)",
       "The statement does not fit the transaction that the script is in."},
      {"one-writer", kUnsupported, "",
       "Only one write transaction at a time|Timeout waiting for active",
       "By the manual, one transaction at a time writes, and a checkpoint waits for all others.",
       kOtherSession},
      {"altered-table", kValue, "Runtime",
       "table (already has|does not have) property|Cannot set a non-constant default value|"
       "Cannot parse .* as ExtendDirection",
       "The table cannot be defined like this."},
      {"type-name", kValue, "", "^Cannot parse (map|struct) type", "The text names no type."},
      {"sequence", kValue, "Catalog", "(curr|next)val: ", "The sequence has no such value."},
      {"projected-graph", kValue, "Runtime", "Projected graph .* (already|does not) exists",
       "A projected graph is made once, before it is used."},
      {"file", kValue, "IO|Copy", "", "A file is missing, or its data does not fit the table."},
      {"one-direction", kUnsupported, "Runtime", "please set the storage direction to BOTH",
       "The table was made to be read in one direction."},
      {"hint", kUnsupported, "", "^Hint join pattern has correlation",
       "The engine says that it lacks this."},
      {"row-count", kValue, "Binder|Runtime", "The number of rows to skip/limit must be",
       "SKIP and LIMIT take a constant integer that is not negative."},
      {"size-limit", kUnsupported, "Runtime|Binder",
       "The maximum length of (primary key )?strings is|Upper bound of rel .* exceeds maximum|"
       "large tuple of size greater than 256KB",
       "The engine states its limit."},

      {"unknown-function", kUnsupported, "Catalog", "function .* (does not exist|is not defined)",
       "The engine has no such function.", kUnlistedFunction},
      {"ordering", kUnsupported, "Binder",
       "In WITH clause, ORDER BY must be followed by|Order by .* is not supported",
       "The engine sorts only before a limit or the result, and not every type."},
      {"path-bounds", kUnsupported, "Binder",
       "Lower bound of (rel .* is greater than upperBound|shortest/all_shortest path must be 1)",
       "The engine refuses this range of lengths."},
      {"reused-relationship", kUnsupported, "Binder",
       "to relationship with same name is not supported",
       "The engine cannot match a relationship that is already bound."},
      {"undirected-delete", kUnsupported, "Binder",
       "Delete undirected rel is not supported|Detach delete on rel tables is not supported",
       "The engine says that it lacks this."},
      {"raised", kUnsupported, "Raised", "", "The statement calls error() with this text."},
      {"python-type", kUnsupported, "", "^Unsupported type: UINT128",
       "The Python binding cannot return a value of this type."},
      {"python-date", kUnsupported, "ValueError|OverflowError|SystemError",
       "year -?\\d+ is out of range|year must be in|date value out of range|days=.*must have "
       "magnitude",
       "Python's dates end in the year 9999."},
      {"python-key", kUnsupported, "TypeError", "^unhashable type",
       "The Python binding cannot return a MAP whose keys are lists or structs."},
      {"python-parameter", kUnsupported, "ValueError|TypeError",
       "^(invalid literal for int\\(\\)|could not convert string to float|(int|float)\\(\\) "
       "argument must)",
       "The Python binding cannot pass a list of mixed types."},

      {"other-static-check", kType, "Binder", "",
       "The binder refuses what it cannot type, which is its fault only on a well-formed "
       "statement."},
  };
}

}  // namespace

// The code is the class that the message starts with, or the Python binding's exception.
std::vector<ErrorRule> error_rules() {
  std::vector<ErrorRule> rules = bugs_and_static_errors();
  for (ErrorRule& rule : value_errors_and_limits()) rules.push_back(std::move(rule));
  return rules;
}

}  // namespace dinkel::engine::ladybug
