#include "generators/graph_schema.h"

#include <algorithm>

namespace dinkel::generators {

bool RelationshipType::connects(const std::string& from, const std::string& to) const {
  return endpoints.empty() || std::ranges::any_of(endpoints, [&](const Endpoints& pair) {
           return (from.empty() || pair.from == from) && (to.empty() || pair.to == to);
         });
}

void GraphSchema::add_label(const std::string& label) {
  if (std::ranges::find(labels, label) == labels.end()) labels.push_back(label);
}

void GraphSchema::add_type(const std::string& type) {
  if (std::ranges::find(types, type, &RelationshipType::name) == types.end()) {
    types.push_back({type});
  }
}

void GraphSchema::add_key(const Key& key) {
  if (find_key(key.name) == nullptr) keys.push_back(key);
}

void GraphSchema::remove_label(const std::string& label) { std::erase(labels, label); }

void GraphSchema::remove_key(const std::string& name) {
  std::erase_if(keys, [&](const Key& key) { return key.name == name; });
}

const Key* GraphSchema::find_key(const std::string& name) const {
  const auto found = std::ranges::find(keys, name, &Key::name);
  return found == keys.end() ? nullptr : &*found;
}

}  // namespace dinkel::generators
