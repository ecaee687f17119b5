#include <cstdio>
#include <exception>

#include "cli/arguments.h"
#include "cli/output.h"
#include "support/error.h"

int main(int argc, char** argv) {
  using namespace dinkel;
  try {
    const cli::Arguments arguments = cli::parse_arguments(argc, argv);
    const int code = arguments.command ? arguments.command(arguments) : arguments.exit_code;
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw InputError("cannot write to standard output");
    }
    return code;
  } catch (const InputError& error) {
    cli::say(std::string("dinkel: ") + error.what());
    return kBadInput;
  } catch (const std::exception& error) {
    cli::say(std::string("dinkel: ") + error.what());
    return kCannotRun;
  }
}
