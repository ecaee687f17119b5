// Clauses that change nothing, put between the clauses of the outermost query.

#include <functional>

#include "cypher/edit/terms.h"
#include "oracles/rewrite/rewrites.h"

namespace dinkel::oracles::rewrites {
namespace {

// More would make long statements too slow to plan.
constexpr std::size_t kMostGaps = 3;

using Filler = std::function<std::vector<Clause>(const std::vector<TypedName>& scope,
                                                 const std::string& name)>;

// From the back, so that the notes on the clauses before a gap still hold.
void fill_gaps(const Subject& subject, const Filler& filler) {
  const std::string prefix = subject.unused_prefix();
  for (Branch& branch : subject.query.branches) {
    std::vector<std::vector<TypedName>> scopes;
    for (const Clause& clause : branch.clauses) {
      const auto scope = subject.notes.scope_after.find(&clause);
      scopes.push_back(scope == subject.notes.scope_after.end() ? std::vector<TypedName>()
                                                                : scope->second);
    }
    std::size_t filled = 0;
    for (std::size_t gap = branch.clauses.size() - 1; gap > 0 && filled < kMostGaps; --gap) {
      // ORDER BY as a clause of its own would become a part of the new WITH.
      if (scopes[gap - 1].empty() || branch.clauses[gap].is<Paging>()) continue;
      cypher::edit::splice(branch.clauses, gap, 0,
                           filler(scopes[gap - 1], prefix + std::to_string(filled++)));
    }
  }
}

}  // namespace

void neutral_with(const Subject& subject) {
  fill_gaps(subject,
            [](const auto&, const auto&) { return std::vector{cypher::edit::with_star()}; });
}

void neutral_unwind(const Subject& subject) {
  if (subject.has_star()) return;
  fill_gaps(subject, [](const auto&, const std::string& name) {
    return std::vector<Clause>{cypher::edit::with_star(), Unwind{ListLiteral{{Literal{0}}}, name}};
  });
}

void scope_round_trip(const Subject& subject) {
  if (!subject.has(Feature::kMapLiteral)) return;
  fill_gaps(subject, [](const std::vector<TypedName>& scope, const std::string& name) {
    MapLiteral packed;
    With unpacked;
    for (const TypedName& variable : scope) {
      packed.entries.push_back({variable.name, Variable{variable.name}});
      unpacked.projection.items.push_back({Property{Variable{name}, variable.name}, variable.name});
    }
    const std::string rows = name + "s";
    return std::vector<Clause>{
        With{{.items = {{FunctionCall{"collect", {std::move(packed)}}, rows}}}},
        Unwind{Variable{rows}, name}, std::move(unpacked)};
  });
}

}  // namespace dinkel::oracles::rewrites
