#include "cypher/edit/repair.h"
#include "cypher/metrics.h"
#include "cypher/printer.h"
#include "oracles/equivalence_oracle.h"
#include "oracles/result_oracles.h"
#include "oracles/rewrite/rewrites.h"
#include "support/text.h"

namespace dinkel::oracles {
namespace rewrites {

std::span<const Rewrite> all() {
  static constexpr Rewrite kRewrites[] = {
      {"neutral-with", "WITH * passes every row on as it is.", neutral_with},
      {"neutral-unwind", "Unwinding a list of one item keeps every row once.", neutral_unwind},
      {"scope-round-trip", "Collecting the rows and unwinding them gives the same rows.",
       scope_round_trip},
      {"reversed-pattern", "A pattern matches the same from either end.", reverse_patterns},
      {"recut-pattern", "Within one MATCH, a path is the same as its hops with shared nodes.",
       recut_patterns},
      {"length-as-union", "A range of lengths is the union of its parts.", length_as_union},
      {"identities", "The expressions are equal in three-valued logic.", apply_identities},
      {"literal-as-parameter", "A parameter is the same as its value.", literals_as_parameters},
      {"folded-constant", "An expression without variables is the same as its value.",
       fold_constants},
  };
  return kRewrites;
}

bool Subject::has_star() const { return features_of(statement).has(Feature::kStar); }

std::string Subject::unused_prefix() const {
  const std::string text = print(statement);
  std::string prefix = "z";
  while (contains(text, prefix + "_")) prefix += 'z';
  return prefix + "_";
}

}  // namespace rewrites

namespace {

std::vector<EquivalenceOracle::Variant> rewrite_variants() {
  std::vector<EquivalenceOracle::Variant> variants;
  for (const rewrites::Rewrite& rewrite : rewrites::all())
    variants.push_back({rewrite.name, rewrite.reason});
  return variants;
}

class RewriteOracle : public EquivalenceOracle {
 public:
  explicit RewriteOracle(const cypher::Dialect& dialect)
      : EquivalenceOracle(dialect, rewrite_variants()) {}

  std::string name() const override { return "rewrite"; }

 private:
  cypher::Script vary(cypher::Script script, std::size_t variant) const override {
    cypher::Statement& last = script.back();
    const cypher::Notes notes = cypher::edit::notes_on(last, script, script.size() - 1, dialect());
    rewrites::all()[variant].apply({last, *last.query(), notes, empty()});
    return script;
  }
};

}  // namespace

OraclePointer make_rewrite_oracle(const cypher::Dialect& dialect) {
  return std::make_shared<RewriteOracle>(dialect);
}

}  // namespace dinkel::oracles
