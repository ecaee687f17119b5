#pragma once

#include <optional>
#include <string>

#include "execution/executor.h"
#include "triage/suspect.h"

namespace dinkel::triage {

// The oracle of a finding that is a bug only because a reference ran its statements.
inline constexpr std::string_view kByReference = "reference";

// The target's engine as the artifact at `text`, or else as that release. Throws RunError if it can
// be neither.
engine::EngineSpec reference_spec(const std::string& text, const execution::Target& target);

// A probe only asks whether a script still does what a longer one did. It has short deadlines, and
// no oracle but those that cost no further runs. A cut is a probe that shares its graph.
enum class Look { kCut, kProbe, kThorough };

// The build under test, and its reference if the configuration has one.
class Builds {
 public:
  explicit Builds(execution::Executor& build);  // starts the reference; throws RunError

  execution::Executor& build() { return build_; }
  execution::Executor* reference() { return reference_ ? &*reference_ : nullptr; }

  void set_curfew(const execution::Curfew& curfew) {
    build_.set_curfew(curfew);
    if (reference_) reference_->set_curfew(curfew);
  }

  execution::PlayOptions options(bool wild, const execution::CheckSelection& checks) const;
  execution::PlayOptions options(const Suspect& like) const;

  // The one comparison. `own` is the build's verdict under options().
  Suspect compare(const cypher::Script& steps, execution::Verdict own, bool wild, Look look);

  // Runs another script in place of the suspect's, and compares.
  Suspect examine(const cypher::Script& steps, const Suspect& like, Look look);

  // Whether a run of the suspect's script, on either build, went as the build's first run did.
  bool repeats(const Suspect& suspect, const execution::Verdict& verdict) const;

 private:
  // The first step that two runs do not end alike.
  struct Parting {
    std::size_t step = 0;
    std::optional<findings::Failure> rows;  // if both ran it
    bool is_open = false;
  };
  std::optional<Parting> parting_of(const cypher::Script& steps, const execution::Verdict& other,
                                    const execution::Verdict& own) const;
  bool errors_agree(const cypher::Script& steps, const execution::Verdict& other,
                    const execution::Verdict& own, std::size_t step) const;
  bool lacks(const execution::Verdict& verdict, std::size_t step) const;
  bool refuses(const execution::Verdict& verdict, std::size_t step) const;
  bool is_feature(const cypher::Script& steps, const execution::Verdict& other,
                  std::size_t step) const;
  bool is_new_read(const cypher::Script& steps, const execution::Verdict& other,
                   const execution::Verdict& own, std::size_t step) const;
  Relation relate(const cypher::Script& steps, const execution::Verdict& other,
                  const execution::Verdict& own, const std::optional<Parting>& parting);
  bool gives_standard_answer(const cypher::Script& steps);

  execution::Executor& build_;
  std::optional<execution::Executor> reference_;
  std::vector<engine::ErrorRule> rules_;
};

}  // namespace dinkel::triage
