#include "campaign/report.h"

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
    print(campaign::markdown_report(finding, engine::driver_named(finding.engine)));
    return kNothingNew;
  }
  const campaign::Summary summary = campaign::read_summary(path);
  const engine::Driver& driver = engine::driver_named(summary.engine);
  for (const campaign::Listed& listed : summary.findings) {
    write_file(path / "reports" / (listed.finding.id + ".md"),
               campaign::markdown_report(listed.finding, driver));
  }
  write_file(path / "report.md", campaign::markdown_report(summary, driver));
  print((path / "report.md").string() + "\n");
  return kNothingNew;
}

}  // namespace dinkel::cli
