#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "campaign/ledger.h"
#include "campaign/rationing.h"
#include "triage/known_bugs.h"
#include "triage/reference.h"

namespace dinkel::campaign {

// Takes one script that has run through triage, and into the ledger. It goes one way:
// ask the reference, reduce, confirm, classify, file.
class FollowUp {
 public:
  struct Options {
    std::string profile;
    triage::Effort effort;
    bool is_hunt = false;  // only time ends it, so its cases are not fixed
    std::function<void(const Listed&)> on_finding;
  };

  // `reference` may be null.
  FollowUp(execution::Executor& build, triage::Reference* reference, triage::KnownBugs& known,
           Ledger& ledger, Options options);

  struct Input {
    cypher::Script steps;
    std::uint64_t seed = 0;
    bool wild = false;
  };

  struct Result {
    std::optional<Listed> hit;
    bool compared = false;  // with the reference
    bool skipped = false;   // see Rationing
    std::vector<cypher::Script>
        others;  // that failed on the way, and are worth a look of their own
  };
  Result take(const Input& input, const execution::Verdict& verdict);

  // Files a finding that needs no more work.
  Listed file(triage::Suspect suspect, std::uint64_t seed);

 private:
  void take_refusal(const Input& input, const execution::Verdict& verdict, Result& result);
  void take_suspect(triage::Suspect suspect, const triage::Comparison* comparison,
                    const Input& input, Result& result);
  std::optional<Listed> listed_already(const triage::Suspect& suspect, std::uint64_t seed);
  std::optional<findings::StoredFinding> known_bug(const triage::Suspect& suspect);
  bool may_skip(const triage::Suspect& suspect) const;

  execution::Executor& build_;
  triage::Reference* reference_;
  triage::KnownBugs& known_;
  Ledger& ledger_;
  const Options options_;
  Rationing rationing_;
};

}  // namespace dinkel::campaign
