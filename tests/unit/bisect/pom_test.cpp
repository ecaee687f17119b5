#include <gmock/gmock.h>

#include "bisect/builds/maven.h"

namespace dinkel::bisect {
namespace {

TEST(Pom, NamesTheJavaRelease) {
  const std::string root =
      "<properties><vm>21</vm><own>${vm}</own><loop>${loop}</loop></properties>";
  const std::pair<std::vector<std::string>, std::optional<int>> rows[] = {
      {{"<properties><maven.compiler.release>17</maven.compiler.release></properties>"}, 17},
      {{"<configuration><source>1.8</source><target>1.8</target></configuration>"}, 8},
      {{"<requireJavaVersion>\n<version>[11,12)</version></requireJavaVersion>"}, 11},
      {{root + "<release>${own}</release>"}, 21},
      {{root + "<release>17</release>", "<release>${vm}</release>"}, 21},
      {{root + "<release>${loop}</release><source>${absent}</source>"}, std::nullopt},
      {{"<!-- <release>25</release> --><profiles><release>24</release></profiles>"}, std::nullopt},
      {{"<source>src/main/scala</source><version>5.6.0</version>"}, std::nullopt},
  };
  for (auto [poms, release] : rows) {
    for (std::string& pom : poms) pom.insert(0, "<project>").append("</project>");
    EXPECT_EQ(java_release_of(poms), release) << poms.back();
  }
}

}  // namespace
}  // namespace dinkel::bisect
