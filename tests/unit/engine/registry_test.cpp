#include "engine/registry.h"

#include <gmock/gmock.h>
#include <re2/re2.h>

#include <map>
#include <set>

#include "support/error.h"

namespace dinkel::engine {
namespace {

std::vector<std::string> drivers_recognising(const std::map<std::string, std::string>& files) {
  const auto read = [&](const std::string& path) {
    return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
  };
  std::vector<std::string> names;
  for (const Driver* driver : drivers()) {
    if (driver->recognises_source(read)) names.push_back(driver->name());
  }
  return names;
}

TEST(Registry, ReadsNameAndVersion) {
  EXPECT_EQ(drivers().front()->name(), "falkordb");
  EXPECT_EQ(parse_engine_spec("ladybug").version, "");
  EXPECT_EQ(parse_engine_spec("ladybug@0.19.1").version, "0.19.1");
  EXPECT_THROW(parse_engine_spec("ladybug@"), InputError);
  EXPECT_THAT(
      [] { parse_engine_spec("falkor_db"); },
      ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("did you mean 'falkordb'")));
}

TEST(Registry, EveryErrorRuleCompilesAndIsNamedOnceAndHasAReason) {
  for (const Driver* driver : drivers()) {
    std::set<std::string> names;
    for (const ErrorRule& rule : driver->error_rules()) {
      SCOPED_TRACE(driver->name() + " " + rule.name);
      EXPECT_TRUE(names.insert(rule.name).second);
      EXPECT_TRUE(RE2(rule.code).ok() && RE2(rule.message).ok());
      EXPECT_NE(rule.code + rule.message, "");
      EXPECT_NE(rule.reason, "");
    }
  }
}

TEST(Registry, ASourceTreeHasOneEngine) {
  using ::testing::ElementsAre;
  EXPECT_THAT(
      drivers_recognising({{"src/module.c", ""}, {"src/version.h", "FALKOR_VERSION_MAJOR"}}),
      ElementsAre("falkordb"));
  EXPECT_THAT(
      drivers_recognising({{"src/module.c", ""}, {"src/version.h", "REDISGRAPH_VERSION_MAJOR"}}),
      ElementsAre("redisgraph"));
  EXPECT_THAT(drivers_recognising({{"src/include/main/lbug.h", ""}}), ElementsAre("ladybug"));
  EXPECT_THAT(drivers_recognising({{"src/module.c", ""}}), ElementsAre());
}

}  // namespace
}  // namespace dinkel::engine
