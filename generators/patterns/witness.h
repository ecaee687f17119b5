#pragma once

#include <optional>
#include <vector>

#include "cypher/ast.h"
#include "generators/draft.h"
#include "model/state.h"

namespace dinkel::generators {

// A path in the model's graph, drawn step by step, that the pattern under construction matches in
// at least one row. It knows nothing if there is no model, or once the pattern has left it.
class Witness {
 public:
  explicit Witness(Draft& draft);

  // Starts a path at the node that the variable holds, or with none at any node.
  void start(const Binding* bound);
  // Follows a relationship that the pattern has not used. False at a dead end.
  bool step();
  void lose() { node_.reset(); }

  bool knows() const { return node_.has_value(); }
  bool is_held_by(const Binding& variable) const;  // the node that it stands on
  Direction direction() const;                     // of the last step

  // One label or type, and one property, of the node or the last step. None if it has none.
  std::optional<LabelExpr> label(bool of_node);
  std::optional<Expr> property(bool of_node, const std::string& table);

 private:
  const model::Entity& entity(bool of_node) const;

  Draft& draft_;
  Model model_;
  model::Row row_;
  std::optional<model::Id> node_;
  std::vector<model::Id> steps_;
};

}  // namespace dinkel::generators
