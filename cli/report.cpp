#include "campaign/report/report.h"

#include "campaign/report/text.h"
#include "campaign/summary_file.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "engine/registry.h"
#include "support/error.h"

namespace dinkel::cli {

int run_report(const Arguments& arguments) {
  const fs::path path = arguments.operands.front();
  if (std::error_code ignored; !fs::is_directory(path, ignored)) {
    const findings::Finding finding = findings::read_finding(path);
    if (arguments.annotations) throw InputError("--annotations needs a campaign's folder");
    const engine::Driver& driver = engine::driver_named(finding.engine);
    print(campaign::as_log_text(campaign::markdown_report(finding, driver)));
    return kNothingNew;
  }
  const campaign::Summary summary = campaign::read_summary(path);
  const engine::Driver& driver = engine::driver_named(summary.engine);
  for (const campaign::Listed& listed : summary.findings) {
    write_file(path / "reports" / (listed.finding.id + ".md"),
               campaign::markdown_report(listed.finding, driver));
  }
  const auto write = [&](const char* name, const std::string& content) {
    write_file(path / name, content);
    print(one_line((path / name).string()) + "\n");
  };
  write("report.md", campaign::markdown_report(summary, driver));
  write("report.html", campaign::html_report(summary, driver));
  write("junit.xml", campaign::junit_report(summary));
  if (arguments.annotations) print(campaign::github_annotations(summary));
  return kNothingNew;
}

}  // namespace dinkel::cli
