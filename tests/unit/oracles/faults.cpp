// Semantic faults of the kinds that real engines have had.

#include <algorithm>

#include "cypher/walk.h"
#include "support/text.h"
#include "tests/unit/oracles/faulty_model.h"

namespace dinkel::oracles::planted {
namespace {

using namespace cypher;
using Distortion = decltype(Fault::distort);
using enum BinaryOp;

// Applies `change` to each node of one kind.
template <class Node>
Distortion each(std::function<void(Node&)> change) {
  return [change](Query& query, bool) {
    const auto visit = [&](auto& tree) {
      if constexpr (std::is_same_v<std::decay_t<decltype(tree)>, Tree<typename Node::Owner>>) {
        if (Node* node = tree.template as<Node>()) change(*node);
      }
      return true;
    };
    walk(query, Visitor{.expr = visit, .clause = visit, .element = visit});
  };
}

Distortion swaps(BinaryOp from, BinaryOp to) {
  return each<Binary>([=](Binary& node) {
    if (node.op == from) node.op = to;
  });
}

Distortion calls_instead(const std::string& from, const std::string& to) {
  return each<FunctionCall>([=](FunctionCall& node) {
    if (equal_ignoring_case(node.name, from)) node.name = to;
  });
}

void pass_null(std::optional<Expr>& where) {
  if (where) where = CaseExpr{{}, {{Unary{UnaryOp::kNot, *where}, Literal{false}}}, Literal{true}};
}

std::vector<Fault> expression_faults() {
  return {
      {"greater_is_inclusive", swaps(kGreater, kGreaterEqual)},
      {"xor_is_or", swaps(kXor, kOr)},
      {"ends_with_is_contains", swaps(kEndsWith, kContains)},
      {"subtraction_is_reversed", each<Binary>([](Binary& node) {
         if (node.op == kSubtract) std::swap(node.left, node.right);
       })},
      {"floor_rounds_up", calls_instead("floor", "ceil")},
      {"last_is_head", calls_instead("last", "head")},
      {"min_is_max", calls_instead("min", "max")},
      {"end_node_is_start_node", calls_instead("endNode", "startNode")},
      {"slice_has_no_end", each<Slice>([](Slice& node) {
         if (node.from) node.to.reset();
       })},
      {"single_is_any", each<Quantifier>([](Quantifier& node) {
         if (node.kind == Quantifier::Kind::kSingle) node.kind = Quantifier::Kind::kAny;
       })},
      {"case_takes_last_match",
       each<CaseExpr>([](CaseExpr& node) { std::ranges::reverse(node.branches); })},
      {"comprehension_keeps_null",
       each<ListComprehension>([](ListComprehension& node) { pass_null(node.where); })},
      {"aggregate_ignores_distinct",
       each<FunctionCall>([](FunctionCall& node) { node.distinct = false; })},
      {"count_counts_null", each<FunctionCall>([](FunctionCall& node) {
         if (node.name == "count" && !node.distinct) node.arguments = {Literal{0}};
       })},
  };
}

std::vector<Fault> pattern_faults() {
  return {
      {"incoming_is_undirected", each<RelationshipPattern>([](RelationshipPattern& node) {
         if (!node.types && node.direction == Direction::kLeft) node.direction = Direction::kEither;
       })},
      {"zero_length_is_skipped", each<RelationshipPattern>([](RelationshipPattern& node) {
         if (node.length && node.length->min == 0) node.length->min = 1;
       })},
      {"path_ignores_properties", each<RelationshipPattern>([](RelationshipPattern& node) {
         if (node.length) node.properties.reset();
       })},
      {"group_ignores_filter", each<PathGroup>([](PathGroup& node) { node.where.reset(); })},
      {"relationships_repeat",
       each<Match>([](Match& node) { node.mode = MatchMode::kRepeatableElements; })},
      {"optional_match_drops_rows",
       each<Match>([](Match& node) { node.optional = node.optional && !node.where; })},
      {"match_filter_passes_null", each<Match>([](Match& node) { pass_null(node.where); })},
      {"index_misses_lower_bound",
       [](Query& query, bool has_index) {
         if (has_index) swaps(kGreaterEqual, kGreater)(query, true);
       }},
  };
}

std::vector<Fault> clause_faults() {
  return {
      {"with_filter_is_skipped", each<With>([](With& node) { node.where.reset(); })},
      {"with_ignores_distinct", each<With>([](With& node) { node.projection.distinct = false; })},
      {"with_ignores_skip", each<With>([](With& node) { node.projection.paging.skip.reset(); })},
      {"descending_is_ascending", each<Return>([](Return& node) {
         for (SortKey& key : node.projection.paging.order) key.descending = false;
       })},
      {"union_keeps_duplicates",
       [](Query& query, bool) {
         for (Branch& branch : std::span(query.branches).subspan(1)) branch.union_all = true;
       }},
      {"optional_call_drops_rows",
       each<CallSubquery>([](CallSubquery& node) { node.optional = false; })},
      {"merge_skips_on_match", each<Merge>([](Merge& node) {
         std::erase_if(node.actions, [](const MergeAction& action) { return !action.on_create; });
       })},
      {"adding_a_map_replaces", each<Set>([](Set& node) {
         for (Update& item : node.items) {
           if (item.kind == Update::Kind::kAdd) item.kind = Update::Kind::kReplace;
         }
       })},
      {"remove_stops_after_one", each<Remove>([](Remove& node) {
         node.items.erase(node.items.begin() + 1, node.items.end());
       })},
      {"foreach_stops_after_two",
       each<Foreach>([](Foreach& node) { node.list = Slice{node.list, {}, Literal{2}}; })},
      {"failed_write_stays", {}, true},
  };
}

std::vector<Fault> all_faults() {
  std::vector<Fault> all;
  for (const auto& some : {expression_faults(), pattern_faults(), clause_faults()})
    all.insert(all.end(), some.begin(), some.end());
  return all;
}

}  // namespace

std::span<const Fault> faults() {
  static const std::vector<Fault> all = all_faults();
  return all;
}

}  // namespace dinkel::oracles::planted
