#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>

#include "suites/session.h"
#include "support/version.h"

namespace dinkel::suites {
namespace {

class File : public testing::TestWithParam<std::string> {};

// An oracle that abstains says nothing of a wrong result, unless the bug was about an error.
bool is_unchecked(const findings::Finding& finding, const execution::Verdict& verdict) {
  const auto& mismatch = finding.failure.mismatch;
  return mismatch && mismatch->actual != "no error" && !mismatch->check.ends_with("atomicity") &&
         !verdict.checks.contains(execution::focus_on(finding.failure).oracle());
}

void expect_fixed(findings::Finding finding, const execution::Verdict& verdict,
                  const fs::path& path) {
  const Session& session = Session::current();
  if (verdict.failure) {
    const bool same = verdict.shows(finding.failure);
    finding.failure = *verdict.failure;
    session.complain((same ? "A fixed bug is back. " : "A fixed bug's statements fail anew. ") +
                     session.describe(finding, path));
  } else if (is_unchecked(finding, verdict)) {
    session.complain("Its result could not be checked (verdict: " + std::string(name_of(verdict)) +
                     "), so it is unknown whether this is still fixed. " +
                     session.describe(finding, path));
  } else if (verdict.result == execution::Verdict::Result::kTimeout &&
             finding.failure.kind != findings::Kind::kHang) {
    session.complain("Timed out, so it is unknown whether this is still fixed. " +
                     session.describe(finding, path));
  }
}

// Three replays in a row can make an unsteady bug look steady, so before a test calls an open bug
// gone, it gets the attempts of a flaky one.
execution::Verdict replay_thoroughly(findings::Finding finding, execution::Executor& executor) {
  execution::Verdict verdict = campaign::replay_finding(finding, executor);
  if (verdict.failure || finding.state == findings::State::kFixed ||
      finding.replays == findings::Replays::kFlaky || finding.failure.kind == findings::Kind::kHang)
    return verdict;
  finding.replays = findings::Replays::kFlaky;
  return campaign::replay_finding(finding, executor);
}

TEST_P(File, BehavesAsRecorded) {
  Session& session = Session::current();
  const fs::path path = GetParam();
  const findings::Finding finding = findings::read_finding(path);
  execution::Executor& executor = session.executor();
  if (finding.engine != executor.engine_name() &&
      path.parent_path().filename() != executor.engine_name()) {
    GTEST_SKIP() << "A bug of " << finding.engine;
  }
  const execution::Verdict verdict = replay_thoroughly(finding, executor);
  if (finding.state == findings::State::kFixed) {
    expect_fixed(finding, verdict, path);
  } else if (verdict.failure) {
    report("Fails as expected: " + verdict.failure->signature);
  } else if (version_less(executor.version(), finding.engine_version)) {
    GTEST_SKIP() << "Open in " << finding.engine_version << ", and absent from this older version.";
  } else if (finding.replays == findings::Replays::kFlaky ||
             finding.failure.kind == findings::Kind::kHang) {
    GTEST_SKIP() << "It did not fail this time. If it is fixed, set 'state: fixed' in " << path;
  } else {
    session.complain("This open bug no longer fails (verdict: " + std::string(name_of(verdict)) +
                     "). If it is fixed, set 'state: fixed' in " + path.string() +
                     "\nIt was: " + session.describe(finding, path));
  }
}

std::string plain_name(const fs::path& path) {
  std::string name = path.stem().string();
  std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

std::string test_name(const testing::TestParamInfo<std::string>& test) {
  const std::vector<std::string> files = Session::current().regression_files();
  const std::string name = plain_name(test.param);
  const bool unique = std::ranges::count(files, name, plain_name) == 1;
  return unique ? name : name + "_" + std::to_string(test.index);
}

INSTANTIATE_TEST_SUITE_P(Regression, File, testing::ValuesIn(Session::current().regression_files()),
                         test_name);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(File);

}  // namespace
}  // namespace dinkel::suites
