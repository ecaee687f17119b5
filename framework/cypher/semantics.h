#pragma once

namespace dinkel::cypher {

// Where an engine's own documentation says that a query means something else than in openCypher.
// The reference interpreter follows these. An undocumented difference is a finding, not a switch.
struct Semantics {
  // Parallel relationships may give one row instead of one each.
  // FalkorDB manual, "Known limitations": "Relationship uniqueness in patterns".
  bool parallel_relationships_collapse = false;

  // Two relationships of one MATCH can be the same one.
  // Ladybug manual, "Differences between Ladybug and Neo4j": "Semantics".
  bool relationships_repeat = false;

  // The first item of a list and the first character of a string are at position 1.
  // Ladybug manual, "List functions": list_extract.
  bool positions_start_at_one = false;

  // (n:A:B) matches nodes with either label.
  // Ladybug manual, "MATCH": "Match nodes with multiple labels".
  bool colons_mean_any_label = false;

  // `=` and `<` follow the order of ORDER BY, for any two values but a null at the top. Types sort
  // as path, relationship, node, map, list, string, boolean, number, null.
  // Apache AGE manual, "Comparability, Equality, Orderability and Equivalence".
  bool comparison_follows_order = false;
};

}  // namespace dinkel::cypher
