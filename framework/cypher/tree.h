#pragma once

#include <concepts>
#include <memory>
#include <utility>
#include <variant>

namespace dinkel::cypher {

// A value that keeps one alternative of `Node::variant` on the heap, which lets syntax be
// recursive. An alternative names its Node as `Owner`, and converts to the tree implicitly.
// The members without a body here are compiled once, in ast.cpp.
template <class Node>
class Tree {
 public:
  template <class T>
    requires std::same_as<typename T::Owner, Node>
  Tree(T alternative) : node_(new Node{std::move(alternative)}) {}
  Tree(const Tree& other);
  Tree(Tree&& other) noexcept;
  // By value, so that a tree can be assigned one of its own children.
  Tree& operator=(Tree other) noexcept;
  ~Tree();

  template <class T>
  const T* as() const {
    return std::get_if<T>(&node_->variant);
  }
  template <class T>
  T* as() {
    return std::get_if<T>(&node_->variant);
  }
  template <class T>
  bool is() const {
    return as<T>() != nullptr;
  }
  template <class Visitor>
  decltype(auto) visit(Visitor&& visitor) const {
    return std::visit(std::forward<Visitor>(visitor), std::as_const(node_->variant));
  }
  template <class Visitor>
  decltype(auto) visit(Visitor&& visitor) {
    return std::visit(std::forward<Visitor>(visitor), node_->variant);
  }
  bool operator==(const Tree& other) const;

 private:
  std::unique_ptr<Node> node_;
};

}  // namespace dinkel::cypher
