#pragma once

#include "cypher/semantics.h"

namespace dinkel::cypher {

// Each names its source: the engine's manual, or the list of its standing differences from
// openCypher in docs/engines/.
enum class Switch : std::uint8_t {
  // Parallel relationships may give one row instead of one each.
  // FalkorDB manual, "Known limitations": "Relationship uniqueness in patterns".
  kParallelRelationshipsCollapse,

  // Two elements of a pattern may or may not match the same relationship. docs/engines/falkordb.md.
  kRelationshipsMayRepeat,

  // A pattern comprehension leaves out nulls. docs/engines/falkordb.md.
  kPatternComprehensionsDropNulls,

  // A float becomes text in a format of the engine's own. docs/engines/ has each.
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

  // A function outside its domain, as in sqrt(-1), gives null and not NaN. docs/engines/age.md.
  kUndefinedResultsAreNull,

  // `=~` looks for the pattern anywhere in the string.
  // Apache AGE manual, "Operators": "Regular expressions".
  kRegexSearches,

  // Results have no column names, so the order in which `RETURN *` gives its columns is not known.
  // Apache AGE manual, "The AGE Cypher Query Format".
  kColumnsHaveNoNames,

  // `UNWIND null` gives one row. docs/engines/age.md.
  kUnwindKeepsNull,

  // sum() gives a float, also of integers. docs/engines/falkordb.md.
  kSumsAreFloats,

  // sum() of no values is null, as in SQL. docs/engines/age.md.
  kEmptySumIsNull,

  // labels() of a node with no label is ['']. docs/engines/age.md.
  kMissingLabelIsEmpty,
};

}  // namespace dinkel::cypher
