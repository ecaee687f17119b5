#include "reduce/search.h"

namespace dinkel::reduce {

template <class Node>
void Draft::each(std::function<bool(Node&)> Visitor::* kind,
                 const std::function<void(Node&)>& offer) {
  if (statement.query() == nullptr || taken()) return;
  Visitor visitor;
  visitor.*kind = [&](Node& node) {
    if (!taken()) offer(node);
    return !taken();
  };
  walk(*statement.query(), visitor);
}

void Draft::each_expr(const std::function<void(Expr&)>& offer) { each(&Visitor::expr, offer); }

void Draft::each_clause(const std::function<void(Clause&)>& offer) {
  each(&Visitor::clause, offer);
}

void Draft::each_clause_list(const std::function<void(std::vector<Clause>&)>& offer) {
  each(&Visitor::clauses, offer);
}

void Draft::each_query(const std::function<void(Query&)>& offer) { each(&Visitor::query, offer); }

void Draft::each_path(const std::function<void(PathPattern&)>& offer) {
  each(&Visitor::path, offer);
}

void Draft::each_element(const std::function<void(PatternElement&)>& offer) {
  each(&Visitor::element, offer);
}

void Draft::each_label(const std::function<void(LabelExpr&)>& offer) {
  each(&Visitor::labels, offer);
}

}  // namespace dinkel::reduce
