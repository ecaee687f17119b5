#pragma once

#include "cypher/semantics.h"

namespace dinkel::cypher {

// Each cites the maker's manual, or a test of the maker's that expects the behaviour. A difference
// that has neither is a bug.
enum class Switch : std::uint8_t {
  // Parallel relationships may give one row instead of one each.
  // FalkorDB manual, "Known limitations": "Relationship uniqueness in patterns".
  kParallelRelationshipsCollapse,

  // Two elements of a pattern may or may not match the same relationship.
  // FalkorDB, tests/flow/test_bidirectional_traversals.py: test13_multiple_bidirectional_edges.
  kRelationshipsMayRepeat,

  // Times have whole seconds. A duration is one length from 1970, so it is open unless that gives
  // its parts back, and each component counts within the next larger. A month's end is open too.
  // Sunday is day 0 of the week.
  // FalkorDB, tests/flow/test_temporal.py: test_localtime_component_construction,
  // test_localdatetime_components, test_duration_components, test_duration_add and
  // test_month_end_duration_arithmetic.
  kTemporalsAreSeconds,

  // A float becomes text with six decimals, which the model leaves open.
  // FalkorDB 4.16, tests/flow/test_function_calls.py: toString(0.1).
  // Ladybug, test/test_files/function/string.test: string(11.7).
  kOwnFloatText,

  // Two relationships of one MATCH can be the same one.
  // Ladybug manual, "Differences between Ladybug and Neo4j": "Semantics".
  kRelationshipsRepeat,

  // The first item of a list and the first character of a string are at position 1.
  // Ladybug manual, "List functions": list_extract.
  kPositionsStartAtOne,

  // (n:A:B) matches nodes with either label.
  // Ladybug manual, "MATCH": "Match nodes with multiple labels".
  kColonsMeanAnyLabel,

  // `=` and `<` follow the order of ORDER BY, for any two values but a null at the top. Types sort
  // as path, relationship, node, map, list, string, boolean, number, null.
  // Apache AGE manual, "Comparability, Equality, Orderability and Equivalence".
  kComparisonFollowsOrder,

  // A function outside its domain gives null and not NaN.
  // Apache AGE, regress/expected/expr.out: sqrt(-1), acos(1.1) and log(0).
  kUndefinedResultsAreNull,

  // `=~` looks for the pattern anywhere in the string.
  // Apache AGE manual, "Operators": "Regular expressions".
  kRegexSearches,

  // Results have no column names, so the order in which `RETURN *` gives its columns is not known.
  // Apache AGE manual, "The AGE Cypher Query Format".
  kColumnsHaveNoNames,

  // `UNWIND null` gives one row.
  // Apache AGE manual, "UNWIND": "UNWIND with NULL".
  kUnwindKeepsNull,

  // sum() gives a float, also of integers.
  // FalkorDB, tests/flow/social/social_queries.py: friends_age_statistics expects 198.0.
  kSumsAreFloats,

  // sum() of no values is null, as in SQL.
  // Apache AGE manual, "Aggregation Functions": sum.
  kEmptySumIsNull,

  // labels() of a node with no label is [''].
  // Apache AGE, regress/expected/expr.out: labels(u).
  kMissingLabelIsEmpty,

  // A list, a map or an entity may become text too, which the model leaves open.
  // Neo4j 2026.10.2 describes toString() in Cypher 25 as converting any value.
  kAnyValueMayHaveText,
};

}  // namespace dinkel::cypher
