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
  std::vector<std::string> words(argv + 1, argv + argc);
  std::erase_if(words, [](const std::string& word) { return word.starts_with("--gtest_"); });
  Session& session = Session::current();
  session.configure(words);
  testing::InitGoogleTest(&argc, argv);
  if (testing::UnitTest::GetInstance()->total_test_count() == 0) {
    dinkel::suites::report("This suite has no test yet.");
    return kNothingToTest;
  }
  if (!testing::GTEST_FLAG(list_tests)) session.start();
  const int code = RUN_ALL_TESTS();
  session.stop();
  return code;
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
