#include "report/report.h"

#include "campaign/summary_file.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "engine/registry.h"
#include "report/text.h"
#include "support/error.h"

namespace dinkel::cli {

int run_report(const Arguments& arguments) {
  const fs::path path = arguments.operands.front();
  if (std::error_code ignored; !fs::is_directory(path, ignored)) {
    const findings::Finding finding = findings::read_finding(path);
    if (arguments.annotations) throw InputError("--annotations needs a campaign's folder");
    const engine::Driver& driver = engine::driver_named(finding.engine);
    print(report::as_log_text(report::markdown_report(finding, driver)));
    return kNothingNew;
  }
  const campaign::Summary summary = campaign::read_summary(path);
  const engine::Driver& driver = engine::driver_named(summary.engine);
  for (const campaign::Listed& listed : summary.findings) {
    write_file(path / "reports" / (listed.finding.id + ".md"),
               report::markdown_report(listed.finding, driver));
  }
  const auto write = [&](const char* name, const std::string& content) {
    write_file(path / name, content);
    print(one_line((path / name).string()) + "\n");
  };
  write("report.md", report::markdown_report(summary, driver));
  write("report.html", report::html_report(summary, driver));
  write("junit.xml", report::junit_report(summary));
  if (arguments.annotations) print(report::github_annotations(summary));
  return kNothingNew;
}

}  // namespace dinkel::cli
