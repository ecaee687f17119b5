#pragma once

#include <optional>
#include <string>

#include "triage/suspect.h"

namespace dinkel::triage {

// The target's engine as the artifact at `text`, or else as that release. Throws RunError if it can
// be neither.
engine::EngineSpec reference_spec(const std::string& text, const execution::Target& target);

// One script on both builds.
struct Comparison {
  Suspect suspect;  // its finding is empty with Relation::kNothing
  Evidence evidence;
  std::optional<std::size_t> parting;  // the first step that they end differently
  execution::Verdict on_build;
  execution::CheckSelection checks;  // those that show the difference
};

// Another build of the engine, running beside the one under test.
class Reference {
 public:
  // Starts the configuration's baseline. Throws RunError.
  explicit Reference(execution::Executor& build);

  execution::Executor& build() { return build_; }
  execution::Executor& executor() { return executor_; }

  // With kLong, a time-out counts only if it happens again under a longer deadline.
  enum class Patience { kShort, kLong };

  // `on_build` has to come from a run with PlayOptions::keep_graph.
  Comparison compare(const cypher::Script& steps, execution::Verdict on_build, bool wild,
                     Patience patience = Patience::kLong);

  // Whether a run on either build went as the build's run in the comparison did.
  bool repeats(const Comparison& comparison, const execution::Verdict& verdict) const;

 private:
  std::optional<findings::Failure> difference(const cypher::Script& steps,
                                              const execution::Verdict& on_reference,
                                              const execution::Verdict& on_build) const;
  Comparison observe(const cypher::Script& steps, const execution::Verdict& on_reference,
                     const execution::Verdict& on_build) const;
  bool gives_standard_answer(const cypher::Script& steps, const execution::Verdict& on_build);

  execution::Executor& build_;
  execution::Executor executor_;
};

}  // namespace dinkel::triage
