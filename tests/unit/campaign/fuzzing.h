#pragma once

#include <gmock/gmock.h>

#include "campaign/campaign.h"
#include "campaign/colour.h"
#include "findings/regressions.h"
#include "tests/unit/campaign/fakes.h"

namespace dinkel::campaign::fakes {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

// abs() crashes with a stack. sign() and head() fail with one vague message.
inline Outcome usual_faults(const Request& request) {
  if (request.has("abs(")) return crash_in("Abs");
  if (request.has("sign(") || request.has("head(")) return error_saying("oops");
  return request.has("/") ? error_saying("Division by zero at 7") : Outcome();
}

// Each as "status signature hits".
inline std::vector<std::string> outline(const Summary& summary) {
  std::vector<std::string> lines;
  lines.reserve(summary.findings.size());
  for (const Listed& listed : summary.findings) {
    lines.push_back(std::string(name_of(listed.status)) + " " + listed.finding.failure.signature +
                    " " + std::to_string(listed.sighting.hits));
  }
  return lines;
}

class Fuzzing : public testing::Test {
 protected:
  Fuzzing() {
    driver.faults = usual_faults;
    config.regressions = folder.path() / "regressions";
  }

  Summary fuzz(std::uint64_t cases, const std::string& out = "out",
               Campaign::Options options = {}) {
    config.cases = cases;
    config.out = folder.path() / out;
    options.stop = stop.get_token();
    return Campaign(fake_target(driver, config, scripts), options).run();
  }

  void promote_all(const Summary& summary, findings::State state = findings::State::kOpen) {
    for (Listed listed : summary.findings) {
      listed.finding.state = state;
      findings::promote(listed.finding, config.regressions);
    }
  }

  TemporaryFolder folder;
  FakeDriver driver;
  Config config;
  std::stop_source stop;
  std::vector<std::string> scripts = {"CREATE (a); MATCH (n) RETURN n",
                                      "CREATE (); UNWIND [1, 2] AS x RETURN abs(x) + 1",
                                      "RETURN 1 / 0",
                                      " RETURN 2 / 0",
                                      "WITH 5 AS y RETURN [abs(y)]",
                                      "WITH 5 AS y RETURN sign(y) + 1",
                                      "WITH [5] AS y RETURN head(y) + 1"};
};

}  // namespace dinkel::campaign::fakes
