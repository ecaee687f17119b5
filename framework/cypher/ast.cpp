#include "cypher/ast.h"

namespace dinkel::cypher {

template <class Node>
Tree<Node>::Tree(const Tree& other) : node_(std::make_unique<Node>(*other.node_)) {}

template <class Node>
Tree<Node>::Tree(Tree&& other) noexcept = default;

template <class Node>
Tree<Node>& Tree<Node>::operator=(Tree other) noexcept {
  node_.swap(other.node_);
  return *this;
}

template <class Node>
Tree<Node>::~Tree() = default;

template <class Node>
bool Tree<Node>::operator==(const Tree& other) const {
  return node_->variant == other.node_->variant;
}

template class Tree<ExprNode>;
template class Tree<ClauseNode>;
template class Tree<PatternNode>;

}  // namespace dinkel::cypher
