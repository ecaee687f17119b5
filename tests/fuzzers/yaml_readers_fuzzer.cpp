// Findings and dinkel.yaml: any bytes are either read or refused with an InputError, and a finding
// that was read survives being written.

#include <cstdint>
#include <string>

#include "config/config.h"
#include "findings/finding.h"
#include "support/error.h"
#include "tests/fuzzers/require.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace dinkel;
  const std::string text(data, data + size);
  try {
    parse_config(text, "dinkel.yaml");
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the expected refusal
  }
  findings::Finding finding;
  try {
    finding = findings::parse_finding(text, "finding.yaml");
  } catch (const InputError&) {
    return 0;
  }
  const std::string written = findings::to_yaml(finding);
  const std::string again = findings::to_yaml(findings::parse_finding(written, "finding.yaml"));
  fuzzers::require(again == written, "a finding changes when it is read and written again",
                   written);
  return 0;
}
