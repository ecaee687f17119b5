#include "cli/commands.h"
#include "cli/output.h"
#include "engine/registry.h"
#include "report/bug_list.h"
#include "support/error.h"

namespace dinkel::cli {

int run_bugs(const Arguments& arguments) {
  const fs::path folder = arguments.operands.front();
  std::vector<findings::StoredFinding> files;
  for (const engine::Driver* driver : engine::drivers()) {
    for (findings::StoredFinding& file : findings::read_regressions(folder, driver->name()))
      files.push_back(std::move(file));
  }
  if (files.empty()) throw InputError(folder.string() + ": no regression file is there");
  print(report::bug_list(files));
  return kNothingNew;
}

}  // namespace dinkel::cli
