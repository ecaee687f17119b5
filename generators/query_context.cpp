#include "generators/query_context.h"

#include <algorithm>

namespace dinkel::generators {

const Binding* QueryContext::find(const std::string& name) const {
  const auto found = std::ranges::find(variables_, name, &Binding::name);
  return found == variables_.end() ? nullptr : &*found;
}

void QueryContext::declare(Binding binding) {
  std::erase_if(variables_, [&](const Binding& old) { return old.name == binding.name; });
  std::erase(dropped_, binding.name);
  variables_.push_back(std::move(binding));
}

void QueryContext::keep_only(std::vector<Binding> variables) {
  for (Binding& old : variables_) dropped_.push_back(std::move(old.name));
  variables_ = std::move(variables);
  std::erase_if(dropped_, [&](const std::string& name) { return find(name) != nullptr; });
}

void QueryContext::note_deletion(const Binding& deleted) {
  for (Binding& other : variables_) {
    const bool distinct = other.type == deleted.type && other.creation != 0 &&
                          deleted.creation != 0 && other.creation != deleted.creation;
    const bool node_outlives_edge = deleted.type == kRelationship && other.type.base == Base::kNode;
    if (!distinct && !node_outlives_edge) other.facts &= ~kAlive;
  }
}

void QueryContext::note_any_deletion() {
  for (Binding& variable : variables_) variable.facts &= ~kAlive;
}

}  // namespace dinkel::generators
