#include "engine/neo4j/error_rules.h"

#include <string>

namespace dinkel::engine::neo4j {
namespace {

using enum ErrorRule::Meaning;
using enum ErrorRule::Cause;

// Codes under Neo.ClientError.Statement, written as alternatives.
std::string statement(const std::string& names) {
  return R"(Neo\.ClientError\.Statement\.()" + names + ")";
}

const char* const kExecutionFailed = R"(Neo\.DatabaseError\.Statement\.ExecutionFailed)";

std::vector<ErrorRule> hidden_bugs() {
  return {
      {"slot-missing", kInternal, "", "in the slot configuration|[Nn]o slot|slot allocation",
       "the runtime lost a variable that the planner gave it"},
      {"generated-name", kInternal, statement("SyntaxError|SemanticError"),
       "Variable `  [^`]*` (not defined|already declared)",
       "names that start with two spaces are made by Neo4j's own rewriting"},
      {"java-exception", kInternal, "",
       R"(java\.lang\.(NullPointer|ClassCast|IllegalState|\w*IndexOutOfBounds|Assertion))"
       R"(|scala\.MatchError|cannot be cast to class|^key not found|^Cannot invoke "|^None\.get)",
       "a failure inside Java or Scala, whatever code it was given"},
  };
}

std::vector<ErrorRule> value_errors() {
  return {
      {"arithmetic", kValue, statement("ArithmeticError"), "",
       "division by zero, or overflow of an integer, date or duration"},
      {"constant-arithmetic", kValue, statement("SyntaxError"),
       "^integer is too large|^result of .* cannot be represented"
       "|^/ by zero",
       "the same, noticed in constants before the query runs"},
      {"float-literal", kSyntax, statement("SyntaxError"), "^floating point number is too large",
       "a literal is out of range; a computed float becomes infinite instead"},
      {"number-too-large", kValue, statement("TypeError"), "^integer, .*, is too large",
       "the string holds a number beyond 64 bits"},
      {"constant-out-of-range", kValue, statement("SyntaxError"),
       R"(^Invalid input\.? '-?[\d.E-]+' is not a valid (value|argument))",
       "SKIP and LIMIT take no negative number, and a percentile lies from 0 to 1"},
      {"deleted-by-another", kUnsupported, statement("EntityNotFound"), "Unable to load",
       "under read committed, another transaction may delete what this one has matched",
       kOtherSession},
      {"deleted-entity", kValue, statement("EntityNotFound"), "",
       "a node or relationship is used after it was deleted", kDeletion},
      {"constraint", kValue, R"(Neo\.ClientError\.Schema\.ConstraintValidationFailed)", "",
       "a deleted node still has relationships, or a unique value is repeated"},
      {"merge-constraint", kValue, statement("ConstraintVerificationFailed"), "",
       "MERGE met two nodes that a uniqueness constraint keeps apart"},
      {"merge-null", kValue, statement("SemanticError"),
       "^Cannot merge the following .* because of (null|NaN) property value",
       "MERGE could never find what it would create"},
      {"bad-regex", kValue, statement("SemanticError"), "^Invalid Regex",
       "the right of `=~` is no regular expression"},
      {"unstorable-property", kValue, statement("TypeError"),
       "^Property values can only be of primitive types|^Collections containing .* can ?not be "
       "stored"
       "|^Neo4j only supports a subset of Cypher types for storage",
       "properties hold no maps, and no lists with nulls or of mixed types"},
      {"token-name", kUnsupported, "", "is not a valid token name",
       "a label, type or key cannot be null or empty, or hold U+0000"},
      {"temporal-text", kValue, statement("SyntaxError"), "^Text cannot be parsed to a",
       "the string is no date, time or duration"},
      {"temporal-range", kValue, "",
       R"(^(Invalid value for \w+ \(valid values|Invalid date '|Zone offset .*not in (valid|the) range)"
       R"(|Unknown time-zone ID|Invalid ID for ))",
       "the calendar has no such day, time or zone"},
      {"temporal-field", kValue, statement("TypeError"),
       "^(Unsupported (field|unit)|No such field|Cannot get the \\w+ of)",
       "this kind of temporal value has no such component"},
      {"null-endpoint", kValue, "", "^Failed to create relationship .* is missing",
       "a relationship cannot end at null"},
      {"update-type", kType, statement("ArgumentError"),
       "should have been a node or a relationship", "only entities have properties to set"},
      {"row-count", kType, statement("ArgumentError"), "^(SKIP|LIMIT): Invalid input",
       "SKIP and LIMIT take an integer from 0"},
      {"argument", kValue, statement("ArgumentError"), "",
       "a function is not defined for this value"},
      {"negative-length", kValue, kExecutionFailed,
       "^Cannot handle negative start index nor negative length",
       "a documented error of left(), right() and substring(), which 5.x files as internal"},
      {"shortest-path-ends", kUnsupported, "",
       "^The shortest path algorithm does not work when the start and end nodes are the same",
       "documented, and governed by dbms.cypher.forbid_shortestpath_common_nodes"},
      {"too-large-to-index", kUnsupported, "", "Property value is too large to index",
       "a documented limit of indexes"},
      {"schema-conflict", kValue,
       R"(Neo\.ClientError\.Schema\.(\w+AlreadyExists|RepeatedPropertyInCompositeSchema))", "",
       "the index or constraint, or its name, is there already, or names a key twice"},
      {"constraint-unmet", kValue, R"(Neo\.\w+\.Schema\.ConstraintCreationFailed)",
       "^Unable to create Constraint", "the stored data break the new constraint"},
      {"no-such-index", kValue, R"(Neo\.\w+\.Schema\.(Index|Constraint)(NotFound|DropFailed))",
       "[Nn]o such (index|constraint)|does not exist",
       "the script names one that it did not create"},
  };
}

std::vector<ErrorRule> unsupported_errors() {
  return {
      {"hint", kUnsupported, "",
       "^Cannot use [\\w ]*hint|^Failed to fulfil the hints|^Multiple (join )?hints for same",
       "a hint must fit the pattern, its predicates and some plan"},
      {"enterprise-only", kUnsupported, "",
       "requires Neo4j Enterprise Edition|not supported in community edition|^Unsupported "
       "administration",
       "the Community edition lacks it"},
      {"runtime-lacks", kUnsupported, statement("RuntimeUnsupportedError"),
       "does not (yet )?support", "the runtime that was asked for lacks an operator"},
      {"external-resource", kUnsupported, statement("ExternalResourceFailed"), "",
       "LOAD CSV has no file to read"},
      {"deadlock", kUnsupported, R"(Neo\.TransientError\.Transaction\.(DeadlockDetected|Outdated))",
       "", "by the manual, the application runs such a transaction again", kOtherSession},
      {"unsendable-type", kUnsupported, R"(Neo\.ClientError\.Request\.Invalid)",
       "^Type \\w+ is not supported", "the HTTP interface cannot carry a value of this type"},
  };
}

// SyntaxError covers all that is found before the query runs, so only the text tells them apart.
std::vector<ErrorRule> static_errors() {
  const std::string syntax = statement("SyntaxError");
  return {
      {"undefined-variable", kScope, syntax,
       "^Variable `.*` not defined|^PatternExpressions are not allowed to introduce"
       "|it is not possible to access variables declared before|^It is not allowed to refer to "
       "variables"
       "|^Creating an entity .* and referencing that entity|^From within a "
       "(quantified|parenthesized)",
       "the variable is not in scope there"},
      {"redeclared-variable", kScope, syntax,
       "already declared|is shadowing a|^The variable .* (occurs|is already defined)"
       "|^Cannot use the same relationship variable|^Bound relationships not allowed",
       "the variable is already bound"},
      {"misplaced-aggregate", kScope, syntax,
       "^Invalid use of aggregating function|inside of aggregate functions|^Can't use aggregating"
       "|implicit grouping expressions|^Cannot use aggregation in ORDER BY|^Illegal aggregation",
       "an aggregate is nested, misplaced or mixed with ungrouped values"},
      {"columns", kScope, syntax,
       R"(^Multiple result columns with the same name|^(RETURN|WITH) \* is not allowed when)"
       R"(|must have the same (return )?column names|^Expression in .* must be aliased)"
       R"(|^All (sub queries|branches) .* must have the same|^Importing WITH should consist only)",
       "a projection has no columns, unnamed or repeated ones, or others than the branch before"},
      {"missing-parameter", kScope, statement("ParameterMissing"), "",
       "the statement has no such parameter"},
      {"static-type", kType, syntax,
       "^Type mismatch|^Invalid input.*is not a valid (value|argument)|is not describing a valid "
       "point"
       "|^Coercion of list to boolean|^Argument to .* is not a pattern",
       "an operand has a wrong type"},
      {"run-time-type", kType, statement("TypeError"), "", "a value has a wrong type"},
      {"procedure-argument", kType, R"(Neo\.ClientError\.Procedure\.ProcedureCallFailed)",
       "^Invalid call signature", "a temporal function got an argument of a wrong type"},
      {"unknown-procedure", kSyntax, R"(Neo\.ClientError\.Procedure\.ProcedureNotFound)", "",
       "the server has no such procedure"},
      {"syntax", kSyntax, syntax, "",
       "the grammar, or a rule of where things may stand, is broken"},
  };
}

}  // namespace

std::vector<ErrorRule> known_errors() {
  std::vector<ErrorRule> rules;
  for (const auto& group : {hidden_bugs(), value_errors(), unsupported_errors(), static_errors()}) {
    rules.insert(rules.end(), group.begin(), group.end());
  }
  return rules;
}

}  // namespace dinkel::engine::neo4j
