#include "generators/patterns/witness.h"

#include <algorithm>

#include "generators/expressions/known_values.h"
#include "generators/patterns/labels.h"

namespace dinkel::generators {

Witness::Witness(Draft& draft) : draft_(draft) {
  if (!draft.model || draft.model->rows().rows.empty() || !draft.chance(&Weights::existing_path)) {
    return;
  }
  model_ = draft.model;
  row_ = draft.choose.one_of(model_->rows().rows);
}

void Witness::start(const Binding* bound) {
  node_.reset();
  if (!model_) return;
  if (bound == nullptr) {
    const std::vector<model::Id> nodes = model_->graph().nodes();
    if (!nodes.empty()) node_ = draft_.choose.one_of(nodes);
  } else if (const model::Datum* value = row_.find(bound->name)) {
    if (value->is(model::Kind::kNode)) node_ = value->id();
  }
}

bool Witness::step() {
  if (!node_) return false;
  const model::Store& graph = model_->graph();
  std::vector<model::Id> unused = graph[*node_].incident;
  std::erase_if(unused, [&](model::Id id) { return std::ranges::count(steps_, id) > 0; });
  if (unused.empty()) return false;
  steps_.push_back(draft_.choose.one_of(unused));
  const model::Entity& hop = graph[steps_.back()];
  node_ = hop.source == *node_ ? hop.target : hop.source;
  return true;
}

bool Witness::is_held_by(const Binding& variable) const {
  const model::Datum* value = row_.find(variable.name);
  return value != nullptr && value->is(model::Kind::kNode) && value->id() == node_;
}

const model::Entity& Witness::entity(bool of_node) const {
  return model_->graph()[of_node ? *node_ : steps_.back()];
}

Direction Witness::direction() const {
  return entity(false).target == node_ ? Direction::kRight : Direction::kLeft;
}

std::optional<LabelExpr> Witness::label(bool of_node) {
  const std::vector<std::string>& labels = entity(of_node).labels;
  if (labels.empty()) return std::nullopt;
  return plain_label(draft_.choose.one_of(labels));
}

std::optional<Expr> Witness::property(bool of_node, const std::string& table) {
  const model::Entries entries = entity(of_node).properties.entries();
  if (entries.empty()) return std::nullopt;
  const auto [name, value] = draft_.choose.one_of(entries);
  const Key* key = draft_.schema.find_key(name);
  std::optional<Expr> literal = literal_for(value);
  if (!literal || (key != nullptr && !key->table.empty() && key->table != table))
    return std::nullopt;
  return MapLiteral{{{name, *std::move(literal)}}};
}

}  // namespace dinkel::generators
