#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "cypher/statement.h"
#include "cypher/type.h"

namespace dinkel::cypher::analysis {

struct Binding {
  std::string name;
  Type type;
  const CreateTable* table = nullptr;  // of an entity, where tables are typed
  bool disputed = false;               // engines differ on whether it can be read here
  bool grouped = false;                // declared in a quantified path of the clause at hand
};

// Variables in order of declaration, in front of those of an outer scope that must outlive it.
class Scope {
 public:
  explicit Scope(const Scope* outer = nullptr) : outer_(outer) {}

  const Binding* find_own(const std::string& name) const {
    const auto found = positions_.find(name);
    return found == positions_.end() ? nullptr : &own_[found->second];
  }
  const Binding* find(const std::string& name) const {
    const Binding* binding = find_own(name);
    return binding != nullptr || outer_ == nullptr ? binding : outer_->find(name);
  }
  void put(Binding binding) {
    const auto [position, added] = positions_.emplace(binding.name, own_.size());
    if (added) own_.emplace_back();
    own_[position->second] = std::move(binding);
  }

  const std::vector<Binding>& own() const { return own_; }
  const Scope* outer() const { return outer_; }
  void set_outer(const Scope* outer) { outer_ = outer; }

  std::vector<Binding> visible() const {
    std::vector<Binding> all = outer_ != nullptr ? outer_->visible() : std::vector<Binding>();
    std::erase_if(all, [&](const Binding& binding) { return positions_.contains(binding.name); });
    all.insert(all.end(), own_.begin(), own_.end());
    return all;
  }

 private:
  const Scope* outer_;
  std::vector<Binding> own_;
  std::unordered_map<std::string, std::size_t> positions_;
};

}  // namespace dinkel::cypher::analysis
