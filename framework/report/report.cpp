#include "report/report.h"

#include <fmt/core.h>

#include <algorithm>

#include "cypher/printer.h"
#include "report/text.h"
#include "support/text.h"

namespace dinkel::report {
namespace {

constexpr std::size_t kFramesShown = 25;

std::pair<const char*, const char*> expected_and_actual(findings::Kind kind) {
  using findings::Kind;
  constexpr const char* kAnswer = "A result, or an error that names a fault in the query.";
  switch (kind) {
    case Kind::kCrash: return {kAnswer, "The engine crashes:"};
    case Kind::kHang: return {kAnswer, "The engine stops answering, and has to be killed:"};
    case Kind::kWrongResult: return {"The right result.", "The result is wrong:"};
    case Kind::kInternalError: break;
  }
  return {kAnswer, "An error that the query gives no cause for:"};
}

}  // namespace

std::string_view standing_of(const campaign::Listed& listed) {
  return listed.in_baseline ? "in baseline" : name_of(listed.status);
}

std::string hits_of(const campaign::Listed& listed) {
  const std::uint64_t hits = listed.sighting.hits;
  return hits == 0 ? "met while reducing" : fmt::format("{} hit{}", hits, hits == 1 ? "" : "s");
}

std::string findings_count(const campaign::Summary& summary) {
  const std::size_t old = summary.count_in_baseline();
  return fmt::format("{} new, {} known{} and {} flaky findings",
                     summary.count(campaign::Status::kNew), summary.count(campaign::Status::kKnown),
                     old == 0 ? "" : fmt::format(" ({} in the baseline)", old),
                     summary.count(campaign::Status::kFlaky));
}

std::string headline_of(const campaign::Summary& summary) {
  const std::size_t bugs = summary.count(campaign::Status::kNew);
  if (bugs > 0) return fmt::format("{} new bug{}", bugs, bugs == 1 ? "" : "s");
  return summary.total().tested_something() ? "no new bug" : "nothing was tested";
}

std::vector<std::string> caveats_of(const campaign::Summary& summary) {
  std::vector<std::string> caveats;
  if (const auto missing = summary.missing_shards(); !missing.empty()) {
    caveats.push_back("Missing shards: " + abbreviate(join(missing, ", "), 1000) + ".");
  }
  if (!std::ranges::all_of(summary.runs, &campaign::Run::finished)) {
    caveats.emplace_back("The campaign has not finished.");
  }
  return caveats;
}

std::string title_of(const findings::Finding& finding) {
  return fmt::format("{}: {}", name_of(finding.failure.kind),
                     abbreviate(as_one_line(finding.failure.signature), 300));
}

std::string origin_of(const findings::Attribution& attribution) {
  std::string what = attribution.commit.empty() ? attribution.release : attribution.commit;
  if (what.empty()) what = "one of " + join(attribution.candidates, ", ");
  for (const std::string& detail : {attribution.subject, attribution.date}) {
    if (!detail.empty()) what += ", " + detail;
  }
  return abbreviate(as_one_line(what), 1000);
}

std::string steps_of(const findings::Finding& finding) {
  std::vector<std::string> lines;
  lines.reserve(finding.steps.size());
  for (const cypher::Statement& step : finding.steps) {
    const bool reset = std::holds_alternative<cypher::Reset>(step.body);
    lines.push_back(cypher::print(step) + (reset ? "" : ";"));
  }
  return join(lines, "\n");
}

std::string stack_of(const findings::Finding& finding) {
  std::vector<std::string> frames = finding.failure.frames;
  frames.resize(std::min(frames.size(), kFramesShown));
  return join(frames, "\n");
}

std::string mismatch_in_markdown(const findings::Mismatch& mismatch) {
  const std::vector<std::string> expected = split_lines(mismatch.expected);
  const std::vector<std::string> actual = split_lines(mismatch.actual);
  const auto cell_of = [](const std::vector<std::string>& lines, std::size_t i) {
    return i < lines.size() ? as_prose(lines[i]) : "";
  };
  std::string text = "| Expected | Actual |\n|---|---|\n";
  for (std::size_t i = 0; i < std::max(expected.size(), actual.size()); ++i) {
    text += fmt::format("| {} | {} |\n", cell_of(expected, i), cell_of(actual, i));
  }
  text += "\n**Why:** " + as_prose(mismatch.reason) + "\n\n";
  if (mismatch.compared_with.empty()) return text;
  return text + as_code_block(join(mismatch.compared_with, ";\n") + ";", "cypher");
}

std::string markdown_report(const findings::Finding& finding, const engine::Driver& driver) {
  const findings::Failure& failure = finding.failure;
  std::string text = fmt::format("# {}\n\n- Version: {} {}\n", as_prose(title_of(finding)),
                                 as_prose(finding.engine), as_prose(finding.engine_version));
  if (finding.attribution) {
    text += "- Introduced by: " + as_prose(origin_of(*finding.attribution)) + "\n";
  }
  if (finding.fixed_by) text += "- Fixed by: " + as_prose(origin_of(*finding.fixed_by)) + "\n";
  if (!finding.issue.empty()) text += "- Issue: " + as_prose(finding.issue) + "\n";
  if (finding.replays == findings::Replays::kFlaky) text += "- It does not happen every time.\n";
  text += fmt::format("- Found by Dinkel {}, as {}\n\n", as_prose(finding.dinkel),
                      as_prose(finding.id));

  const engine::Driver::ShellScript script = driver.shell_script(finding.steps);
  const auto [expected, actual] = expected_and_actual(failure.kind);
  text +=
      "**To reproduce**, on an empty database:\n\n" + as_code_block(script.text, script.language);
  if (failure.mismatch) return text + mismatch_in_markdown(*failure.mismatch);
  text += fmt::format("**Expected:** {}\n\n**Actual:** {}\n\n", expected, actual);
  text += as_code_block(failure.message);
  if (!failure.frames.empty()) text += "**Stack:**\n\n" + as_code_block(stack_of(finding));
  return text;
}

}  // namespace dinkel::report
