#include "cli/commands.h"
#include "cli/output.h"
#include "cli/settings.h"
#include "support/error.h"

namespace dinkel::cli {

int run_fmt(const Arguments& arguments) {
  print(script_text(load_parsed(arguments)));
  return kNothingNew;
}

}  // namespace dinkel::cli
