// Replaces a set-up statement by a stock one, or moves its work into the statement after it.

#include <algorithm>

#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

std::vector<Clause>* only_branch(Statement& statement) {
  Query* query = statement.query();
  return query != nullptr && query->branches.size() == 1 ? &query->branches.front().clauses
                                                         : nullptr;
}

// A MATCH that makes what it would have found.
Clause creation_of(Match match) {
  for (PathPattern& path : match.patterns) {
    for (PatternElement& element : path.elements) {
      auto* relationship = element.as<RelationshipPattern>();
      if (relationship == nullptr) continue;
      if (!relationship->types) relationship->types = LabelExpr{.name = "R"};
      if (relationship->direction != Direction::kLeft) relationship->direction = Direction::kRight;
      relationship->length.reset();
    }
  }
  return Create{std::move(match.patterns)};
}

// The set-up's only path, under the variables of the MATCH that finds it.
std::optional<Clause> creation_under(const std::vector<Clause>& setup, const Match& match) {
  const auto* create = setup.size() == 1 ? setup.front().as<Create>() : nullptr;
  if (create == nullptr || create->patterns.size() != 1 || match.patterns.size() != 1) return {};
  PathPattern path = create->patterns.front();
  const PathPattern& found = match.patterns.front();
  path.variable = found.variable;
  for (std::size_t i = 0; i < std::min(path.elements.size(), found.elements.size()); ++i) {
    path.elements[i].visit([&]<class T>(T& element) {
      if constexpr (requires { element.variable; }) {
        if (const T* other = found.elements[i].as<T>()) element.variable = other->variable;
      }
    });
  }
  return Create{{std::move(path)}};
}

bool merge_into_next(Search& search, std::size_t index) {
  Statement setup = search.best()[index];
  Script rest = search.best();
  rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
  const std::vector<Clause>* first = only_branch(setup);
  const std::vector<Clause>* second = only_branch(rest[index]);
  if (first == nullptr || second == nullptr) return false;

  for (std::size_t i = 0; i < second->size(); ++i) {
    const auto* match = (*second)[i].as<Match>();
    if (match == nullptr) continue;
    for (const auto& creation :
         {std::optional(creation_of(*match)), creation_under(*first, *match)}) {
      if (!creation) continue;
      Script created = rest;
      (*only_branch(created[index]))[i] = *creation;
      if (search.offer_repaired(std::move(created), index, index + 1)) return true;
    }
  }
  splice(*only_branch(rest[index]), 0, 0, *first);
  return search.offer_repaired(std::move(rest), index, index + 1);
}

// Most set-up only has to make the graph non-empty.
void use_stock_graph(Search& search, std::size_t index) {
  if (search.best()[index].query() == nullptr) return;
  const PatternElement edge = RelationshipPattern{.types = LabelExpr{.name = "R"}};
  for (const PathPattern& path : {PathPattern{.elements = {NodePattern{}}},
                                  PathPattern{.elements = {NodePattern{}, edge, NodePattern{}}}}) {
    Script candidate = search.best();
    candidate[index] = Statement{query_of({Create{{path}}})};
    if (search.offer(std::move(candidate))) return;
  }
}

}  // namespace

void use_stock_graphs(Search& search) {
  for (std::size_t index = 0; index + 1 < search.best().size() && !search.stopped(); ++index) {
    use_stock_graph(search, index);
  }
}

void merge_statements(Search& search) {
  for (std::size_t index = 0; index + 1 < search.best().size() && !search.stopped();) {
    if (!merge_into_next(search, index)) ++index;
  }
}

}  // namespace dinkel::reduce
