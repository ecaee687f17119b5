#pragma once

#include <vector>

#include "cypher/ast.h"
#include "generators/draft.h"

namespace dinkel::generators {

enum class WriteUse { kCreate, kInsert, kMerge };

// Generates the patterns of one CREATE, INSERT or MERGE, and adds what they write to the schema.
// Their variables come into scope together, at the end.
class PatternWriter {
 public:
  PatternWriter(Draft& draft, WriteUse use) : draft_(draft), use_(use) {}

  PathPattern path();
  void declare_variables();

 private:
  struct End {
    NodePattern pattern;
    std::string table;
    bool from_earlier_clause = false;
  };

  End node(const PathPattern& so_far);
  End new_node();
  RelationshipPattern relationship(const End& left, const End& right);
  std::string maybe_declare(Type type, const std::string& table, Weight share);
  std::optional<Expr> maybe_properties(const std::string& table);

  Draft& draft_;
  WriteUse use_;
  std::vector<Binding> declared_;
};

}  // namespace dinkel::generators
