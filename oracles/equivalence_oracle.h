#pragma once

#include <optional>
#include <string>
#include <vector>

#include "execution/oracle.h"
#include "model/state.h"

namespace dinkel::oracles {

// An oracle that turns a script into another with the same meaning, and compares the last step's
// rows and the stored graph. It needs no right answer, only that both scripts are determined.
class EquivalenceOracle : public execution::Oracle {
 public:
  struct Variant {
    std::string name;
    std::string reason;  // why it means the same
  };

  EquivalenceOracle(const cypher::Dialect& dialect, std::vector<Variant> variants)
      : empty_(dialect), variants_(std::move(variants)) {}

  Work work() const override { return Work::kComparison; }
  execution::Judgement judge_script(execution::ScriptRun& played) const override;

 protected:
  const cypher::Dialect& dialect() const { return empty_.dialect(); }
  const model::State& empty() const { return empty_; }

 private:
  // The script, which ends in a query, as that variant. Unchanged where it does not apply.
  virtual cypher::Script vary(cypher::Script script, std::size_t variant) const = 0;

  model::State empty_;
  std::vector<Variant> variants_;
};

// Whether a script that an oracle made is fit to run: not ill formed, and determined.
bool is_comparable(const model::State& empty, const cypher::Script& script);

// Whether the played's script ran without an error, ends in a query, and is determined.
bool can_be_compared(const model::State& empty, const execution::ScriptRun& played);

// A wrong result unless `expected` is what the played's script gave.
execution::Judgement compare_with(execution::ScriptRun& played,
                                  const execution::ScriptRun::Answer& expected,
                                  findings::Mismatch mismatch);

}  // namespace dinkel::oracles
