#include <fmt/core.h>
#include <gtest/gtest.h>

#include "report/text.h"
#include "suites/session.h"
#include "support/error.h"

namespace {

// CTest shows such a test as skipped, which is neither green nor red.
constexpr int kNothingToTest = 77;

int run_suite(int argc, char** argv) {
  using dinkel::suites::Session;
  std::optional<dinkel::suites::Settings> settings = dinkel::suites::read_settings(argc, argv);
  if (!settings) return dinkel::kNothingNew;
  Session& session = Session::current();
  session.configure(*std::move(settings));
  testing::InitGoogleTest(&argc, argv);
  if (testing::UnitTest::GetInstance()->total_test_count() == 0) {
    dinkel::suites::report("This suite has no test yet.");
    return kNothingToTest;
  }
  if (testing::GTEST_FLAG(list_tests)) return RUN_ALL_TESTS();
  const std::optional<std::string> skipped = session.start();
  if (skipped) dinkel::suites::report("Skipped: " + *skipped);
  const int code = skipped ? kNothingToTest : RUN_ALL_TESTS();
  const bool has_no_verdict = !skipped && session.has_no_verdict();
  session.stop();
  return has_no_verdict ? dinkel::kCannotRun : code;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run_suite(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "dinkel-suite: {}\n", dinkel::report::as_log_text(error.what()));
    const bool bad_input = dynamic_cast<const dinkel::InputError*>(&error) != nullptr;
    return bad_input ? dinkel::kBadInput : dinkel::kCannotRun;
  }
}
