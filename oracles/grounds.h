#pragma once

#include "cypher/analysis.h"
#include "engine/error_rule.h"
#include "execution/oracle.h"
#include "model/state.h"

namespace dinkel::oracles {

// Whether a statement has earned an error that a rule calls ordinary.
enum class Ground { kFirm, kDoubtful, kNone };

bool lacks_cause(engine::ErrorRule::Cause cause, const execution::Observation& step,
                 const cypher::Dialect& dialect);

// Follows one script from its empty graph, and takes each statement once.
class Grounds {
 public:
  explicit Grounds(const model::State& empty)
      : empty_(empty), state_(empty), analyser_(empty.dialect()) {}

  Ground for_error(const engine::ErrorRule& rule, const execution::Observation& step);

 private:
  void catch_up(const execution::Observation& step);
  Ground by_model(engine::ErrorRule::Meaning meaning, const cypher::Statement& statement,
                  const cypher::Analysis& analysis, const cypher::Notes& notes) const;

  const model::State& empty_;
  model::State state_;
  cypher::Analyser analyser_;
  std::size_t followed_ = 0;  // of the earlier statements
  bool lost_ = false;         // the model's graph is not the engine's
};

}  // namespace dinkel::oracles
