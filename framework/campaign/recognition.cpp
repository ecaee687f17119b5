#include "campaign/recognition.h"

#include <algorithm>
#include <map>

#include "reduce/without.h"

namespace dinkel::campaign {
namespace {

class Cuts {
 public:
  Cuts(findings::Finding& finding, Executor& executor) : finding_(finding), executor_(executor) {}

  bool ends_failure(const std::string& construct) {
    const auto [answer, is_new] = answers_.emplace(construct, false);
    if (is_new) answer->second = try_without(construct);
    return answer->second;
  }

 private:
  bool try_without(const std::string& construct) {
    if (!cypher::constructs_of(finding_.steps).contains(construct)) return false;
    std::optional<cypher::Script> cut =
        reduce::without(finding_.steps, construct, executor_.dialect());
    if (!cut) return false;
    PlayOptions options = executor_.fuzz_deadlines();
    options.checks = focus_on(finding_.failure);
    Verdict verdict = executor_.run(*cut, options);
    if (!verdict.shows(finding_.failure)) {
      return verdict.result == Verdict::Result::kOk &&
             verdict.checks.contains(options.checks.oracle());
    }
    finding_.steps = *std::move(cut);
    finding_.failure = *std::move(verdict.failure);
    return false;
  }

  findings::Finding& finding_;
  Executor& executor_;
  std::map<std::string, bool> answers_;
};

}  // namespace

std::string recognise(findings::Finding& finding, const std::vector<Lookalike>& known,
                      Executor& executor) {
  Cuts cuts(finding, executor);
  for (const Lookalike& bug : known) {
    const auto is_needed = [&](const std::string& construct) {
      return cuts.ends_failure(construct);
    };
    if (std::ranges::all_of(bug.essentials, is_needed)) return bug.id;
  }
  return "";
}

}  // namespace dinkel::campaign
