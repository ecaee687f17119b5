#include "bisect/builds/cache.h"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

namespace dinkel::bisect {
namespace {

using namespace std::chrono_literals;

class Cache : public testing::Test {
 protected:
  using Status = BuildResult::Status;

  CachedBuild obtain(const std::string& key, Status status = Status::kBuilt,
                     const BuildCache::Policy& policy = {60s}) {
    return cache.obtain(key, policy, [&](const fs::path& artifact, const fs::path& log) {
      ++builds;
      write_file(artifact / "engine", std::string(1000, 'x'));
      write_file(log, "log of " + key);
      return BuildResult{status, status == Status::kBuilt ? "" : "why"};
    });
  }

  TemporaryFolder folder;
  BuildCache cache{folder.path(), 2500};
  std::atomic<int> builds = 0;
};

TEST_F(Cache, BuildsAKeyOnceHoweverManyAsk) {
  {
    std::vector<std::jthread> threads(6);
    for (auto& thread : threads) {
      thread =
          std::jthread([&] { EXPECT_EQ(read_file(obtain("a").artifact / "engine").size(), 1000); });
    }
  }
  EXPECT_EQ(builds, 1);
}

TEST_F(Cache, RemembersAFailureWithItsLog) {
  obtain("a", Status::kFailed);
  const CachedBuild again = obtain("a");
  EXPECT_EQ(again.result.status, Status::kFailed);
  EXPECT_EQ(again.result.reason, "why");
  EXPECT_EQ(read_file(again.log), "log of a");
  EXPECT_THAT(cache.built_keys(), testing::IsEmpty());
  EXPECT_EQ(obtain("a", Status::kBuilt, {60s, true}).result.status, Status::kBuilt);
}

TEST_F(Cache, RetriesATimeOutOnlyWithMoreTime) {
  obtain("a", Status::kTimedOut);
  EXPECT_FALSE(obtain("a").fresh);
  EXPECT_TRUE(obtain("a", Status::kBuilt, {61s}).fresh);
}

TEST_F(Cache, KeepsNothingOfABuildThatDidNotEnd) {
  obtain("a", Status::kUnavailable);
  const auto dying = [](const fs::path& artifact, const fs::path&) -> BuildResult {
    write_file(artifact / "half", "x");
    throw std::runtime_error("killed");
  };
  EXPECT_THROW(cache.obtain("a", {}, dying), std::runtime_error);
  EXPECT_THAT(cache.built_keys(), testing::IsEmpty());
  EXPECT_FALSE(fs::exists(obtain("a").artifact / "half"));
}

TEST_F(Cache, RebuildsADamagedEntry) {
  write_file(obtain("a").log.parent_path() / "record", "bui");
  EXPECT_TRUE(obtain("a").fresh);
}

TEST_F(Cache, EvictsWhatWasUsedLongestAgoUnlessItIsInUse) {
  obtain("a");
  obtain("b");
  obtain("a");
  obtain("c");
  EXPECT_THAT(cache.built_keys(), testing::ElementsAre("a", "c"));
  const CachedBuild held = obtain("a");
  obtain("d");
  obtain("e");
  EXPECT_THAT(cache.built_keys(), testing::ElementsAre("a", "e"));
}

}  // namespace
}  // namespace dinkel::bisect
