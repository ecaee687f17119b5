#include "campaign/colour.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.h"

namespace dinkel::campaign {
namespace {

// The released engines have a failure that does not replay in one case of some thousands.
constexpr std::uint64_t kCasesPerRandomFailure = 100;
constexpr std::uint64_t kFewRandomFailures = 4;

// On the released engines, fewer cases fail than are valid.
constexpr std::uint64_t kFailingPerValidCase = 20;

std::string untested_cases(const Tally& total) {
  const bool nothing = total.valid + total.failing == 0;
  const bool most_gave_up = 2 * (total.invalid + total.timeouts) > total.cases;
  const bool old_bugs_hide_all = total.failing > kFailingPerValidCase * (total.valid + 1);
  if (!nothing && !most_gave_up && !old_bugs_hide_all) return "";
  const auto commonest = commonest_first(total.invalid_by_message);
  return fmt::format(
      "{} was tested: of {} cases, {} were refused, {} timed out and {} hit a bug.{}",
      nothing ? "Nothing" : "Too little", total.cases, total.invalid, total.timeouts, total.failing,
      commonest.empty() ? "" : " The commonest error is: " + commonest[0].first);
}

std::string random_failures(const Summary& summary, const Tally& total) {
  std::uint64_t hits = 0;
  for (const Listed& listed : summary.findings) {
    if (listed.status == Status::kFlaky) hits += listed.sighting.hits;
  }
  if (hits <= kFewRandomFailures || hits * kCasesPerRandomFailure <= total.cases) return "";
  return fmt::format("The engine fails at random: {} of {} cases hit a flaky finding.", hits,
                     total.cases);
}

}  // namespace

std::string_view name_of(Colour colour) {
  if (colour == Colour::kNoVerdict) return "no-verdict";
  return colour == Colour::kRed ? "red" : "green";
}

bool is_red(const Listed& listed, const Run& run) {
  return listed.status == Status::kNew || (listed.status == Status::kChanged && run.fail_on_change);
}

Colour colour_of(const Summary& summary) {
  const auto red = [&](const Listed& listed) { return is_red(listed, summary.runs.front()); };
  if (std::ranges::any_of(summary.findings, red)) return Colour::kRed;
  return reasons_for_no_verdict(summary).empty() ? Colour::kGreen : Colour::kNoVerdict;
}

std::vector<std::string> reasons_for_no_verdict(const Summary& summary) {
  for (const Run& run : summary.runs) {
    if (!run.reference_error.empty()) return {"Nothing says what is new: " + run.reference_error};
  }
  const Tally total = summary.total();
  std::vector<std::string> reasons{untested_cases(total), random_failures(summary, total)};
  if (!std::ranges::all_of(summary.runs, &Run::finished))
    reasons.emplace_back("The campaign has not finished.");
  if (const auto missing = summary.missing_shards(); summary.is_merge && !missing.empty())
    reasons.push_back("These shards left no results: " + abbreviate(join(missing, ", "), 1000) +
                      ".");
  std::erase(reasons, "");
  return reasons;
}

std::vector<std::string> warnings_of(const Summary& summary) {
  std::vector<std::string> warnings = summary.runs.front().warnings;
  const auto cut_short = [](const Run& run) {
    return run.finished && run.tally.cases < run.cases_asked;
  };
  if (std::ranges::any_of(summary.runs, cut_short)) {
    warnings.push_back(fmt::format("Only {} of the {} cases that were asked for have run.",
                                   summary.total().cases, cases_asked(summary)));
  }
  return warnings;
}

std::uint64_t cases_asked(const Summary& summary) {
  std::uint64_t sum = 0;
  for (const Run& run : summary.runs) sum += run.cases_asked;
  return sum;
}

}  // namespace dinkel::campaign
