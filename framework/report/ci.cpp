#include <fmt/core.h>

#include "report/report.h"
#include "report/text.h"
#include "support/text.h"

namespace dinkel::report {
namespace {

constexpr std::size_t kBytesOfAccountPart = 1500;  // GitHub cuts an annotation at 4096

std::string account_of(const findings::Finding& finding) {
  std::string text = abbreviate(steps_of(finding), kBytesOfAccountPart) + "\n\n" +
                     abbreviate(trim(finding.failure.message), kBytesOfAccountPart);
  if (finding.attribution) text += "\n\nIntroduced by " + origin_of(*finding.attribution);
  return text;
}

std::string test_case(const std::string& group, const std::string& name, const std::string& body) {
  return fmt::format("    <testcase classname=\"dinkel.{}\" name=\"{}\">{}</testcase>\n",
                     as_markup(group), as_markup(name), body);
}

std::string test_result(const campaign::Listed& listed) {
  const findings::Finding& finding = listed.finding;
  const std::string title = as_markup(title_of(finding));
  const std::string account = as_markup(trim(account_of(finding) + "\n\n" + stack_of(finding)));
  if (listed.status == campaign::Status::kNew) {
    return fmt::format(R"(<failure type="{}" message="{}">{}</failure>)",
                       name_of(finding.failure.kind), title, account);
  }
  return fmt::format(R"(<skipped message="{} {}"/><system-out>{}</system-out>)",
                     standing_of(listed), title, account);
}

std::string as_command_data(std::string_view text) {
  return replace_all(replace_all(as_log_text(text), "%", "%25"), "\n", "%0A");
}

std::string annotation(std::string_view level, std::string_view title, std::string_view message) {
  return fmt::format("::{} title={}::{}\n", level,
                     replace_all(replace_all(as_command_data(title), ":", "%3A"), ",", "%2C"),
                     as_command_data(message));
}

}  // namespace

std::string junit_report(const campaign::Summary& summary) {
  const std::size_t failures = summary.count(campaign::Status::kNew);
  const bool tested = summary.total().tested_something();
  const std::string counts =
      fmt::format(R"(tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}")",
                  summary.findings.size() + 1, failures, tested ? 0 : 1,
                  summary.findings.size() - failures, summary.seconds());
  std::string cases = test_case(summary.engine, "campaign",
                                tested ? "" : R"(<error message="nothing was tested"/>)");
  for (const campaign::Listed& listed : summary.findings) {
    cases += test_case(summary.engine, listed.finding.id, test_result(listed));
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n"
      "  <testsuite name=\"dinkel.{1}\" {0}>\n{2}  </testsuite>\n</testsuites>\n",
      counts, as_markup(summary.engine), cases);
}

std::string github_annotations(const campaign::Summary& summary) {
  std::string text;
  for (const std::string& caveat : caveats_of(summary)) {
    text += annotation("warning", "Dinkel", caveat);
  }
  for (const campaign::Listed& listed : summary.findings) {
    const char* level = listed.status == campaign::Status::kFlaky ? "warning" : "notice";
    text += annotation(listed.status == campaign::Status::kNew ? "error" : level,
                       fmt::format("[{}] {}", standing_of(listed), title_of(listed.finding)),
                       account_of(listed.finding));
  }
  return text;
}

}  // namespace dinkel::report
