#include "campaign/report.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.h"

namespace dinkel::campaign {
namespace {

constexpr std::size_t kFramesShown = 25;

// One line that Markdown shows as it is, also in a table.
std::string as_prose(std::string_view text) {
  std::string result;
  for (const char c : valid_utf8(text)) {
    if (contains("\\`*_[]<>|&#~$@!", std::string_view(&c, 1))) result += '\\';
    result += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  }
  return result;
}

std::string as_code_block(std::string_view text, std::string_view language = "") {
  std::string fence = "```";
  while (contains(text, fence)) fence += '`';
  return fmt::format("{0}{1}\n{2}\n{0}\n\n", fence, language, valid_utf8(trim(text)));
}

std::string describe(const findings::Attribution& attribution) {
  std::string what = attribution.commit.empty() ? attribution.release : attribution.commit;
  if (what.empty()) what = "one of " + join(attribution.candidates, ", ");
  for (const std::string& detail : {attribution.subject, attribution.date}) {
    if (!detail.empty()) what += ", " + detail;
  }
  return as_prose(what);
}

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

std::string counts_table(std::string_view heading, const Counts& counts) {
  if (counts.empty()) return "";
  std::string text = fmt::format("| {} | Cases |\n|---|--:|\n", heading);
  for (const auto& [name, count] : commonest_first(counts))
    text += fmt::format("| {} | {} |\n", as_prose(name), count);
  return text + "\n";
}

}  // namespace

std::string markdown_report(const findings::Finding& finding, const engine::Driver& driver,
                            int level) {
  const findings::Failure& failure = finding.failure;
  std::string text = fmt::format("{} {}: {}\n\n- Version: {} {}\n", std::string(level, '#'),
                                 name_of(failure.kind), as_prose(failure.signature),
                                 as_prose(finding.engine), as_prose(finding.engine_version));
  if (finding.attribution) text += "- Introduced by: " + describe(*finding.attribution) + "\n";
  if (finding.fixed_by) text += "- Fixed by: " + describe(*finding.fixed_by) + "\n";
  if (!finding.issue.empty()) text += "- Issue: " + as_prose(finding.issue) + "\n";
  if (finding.replays == findings::Replays::kFlaky) text += "- It does not happen every time.\n";
  text += fmt::format("- Found by Dinkel {}, as {}\n\n", as_prose(finding.dinkel),
                      as_prose(finding.id));

  const engine::Driver::ShellScript script = driver.shell_script(finding.steps);
  const auto [expected, actual] = expected_and_actual(failure.kind);
  text +=
      "**To reproduce**, on an empty database:\n\n" + as_code_block(script.text, script.language);
  text += fmt::format("**Expected:** {}\n\n**Actual:** {}\n\n", expected, actual);
  text += as_code_block(failure.message);
  if (!failure.frames.empty()) {
    std::vector<std::string> frames = failure.frames;
    frames.resize(std::min(frames.size(), kFramesShown));
    text += "**Stack:**\n\n" + as_code_block(join(frames, "\n"));
  }
  return text;
}

std::string markdown_report(const Summary& summary, const engine::Driver& driver) {
  const Tally total = summary.total();
  std::string text = fmt::format(
      "# Dinkel on {} {}\n\n{} new, {} known and {} flaky findings in {} cases and {:.0f} s. "
      "Validity {:.1f}%, {} time-outs.\n\n",
      as_prose(summary.engine), as_prose(summary.runs.front().engine_version),
      summary.count(Status::kNew), summary.count(Status::kKnown), summary.count(Status::kFlaky),
      total.cases, summary.seconds(), 100 * total.validity(), total.timeouts);
  if (const auto missing = summary.missing_shards(); !missing.empty()) {
    text += "Missing shards: " + join(missing, ", ") + ".\n\n";
  }
  if (!summary.findings.empty()) {
    text += "| Finding | Status | Signature | Hits | First seen |\n|---|---|---|--:|--:|\n";
    for (const Listed& listed : summary.findings) {
      text += fmt::format("| {} | {} | {} | {} | {:.0f} s |\n", as_prose(listed.finding.id),
                          name_of(listed.status), as_prose(listed.finding.failure.signature),
                          listed.sighting.hits, listed.sighting.first_seen);
    }
    text += "\n";
  }
  for (const Listed& listed : summary.findings) text += markdown_report(listed.finding, driver, 2);
  return text + "## Cases\n\n" + counts_table("Invalid, by rule", total.invalid_by_rule) +
         counts_table("Invalid, by message", total.invalid_by_message) +
         counts_table("Valid, by construct", total.constructs);
}

}  // namespace dinkel::campaign
