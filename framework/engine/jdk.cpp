#include "engine/jdk.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <string>
#include <tuple>

#include "engine/child_process.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::engine {
namespace {

std::vector<Jdk> system_jdks() {
  std::vector<Jdk> found;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator("/usr/lib/jvm", absent)) {
    if (const auto jdk = jdk_at(entry.path())) found.push_back(*jdk);
  }
  std::ranges::sort(found, {}, [](const Jdk& jdk) { return std::tie(jdk.major, jdk.home); });
  return found;
}

std::string java_range_text(int min, int max) {
  if (min == max) return std::to_string(min);
  return max == kNewestJdk ? fmt::format("{} or newer", min) : fmt::format("{} to {}", min, max);
}

}  // namespace

std::optional<Jdk> jdk_at(const fs::path& home) {
  std::error_code absent;
  Jdk jdk{.home = fs::canonical(home, absent)};
  if (absent || !fs::exists(jdk.java(), absent)) return std::nullopt;
  // Java 8 keeps the `java` that PATH leads to in a folder below its home.
  if (jdk.home.filename() == "jre") return jdk_at(jdk.home.parent_path());
  if (!fs::exists(jdk.home / "release", absent)) return std::nullopt;
  static const RE2 version(R"(JAVA_VERSION="(?:1\.)?(\d+))");
  if (!RE2::PartialMatch(read_file(jdk.home / "release"), version, &jdk.major)) return std::nullopt;
  return jdk;
}

std::vector<Jdk> installed_jdks() {
  std::vector<Jdk> found;
  const auto add = [&found](const std::optional<Jdk>& jdk) {
    if (jdk && std::ranges::count(found, jdk->home, &Jdk::home) == 0) found.push_back(*jdk);
  };
  if (const auto home = environment_variable("JAVA_HOME")) add(jdk_at(*home));
  if (const auto java = find_program("java")) {
    add(jdk_at(fs::weakly_canonical(*java).parent_path().parent_path()));
  }
  for (const Jdk& jdk : system_jdks()) add(jdk);
  return found;
}

Jdk find_jdk(int min, int max, const std::vector<Jdk>& candidates) {
  std::vector<std::string> others;
  for (const Jdk& jdk : candidates) {
    if (min <= jdk.major && jdk.major <= max) return jdk;
    others.push_back(fmt::format("Java {} in {}", jdk.major, jdk.home.string()));
  }
  throw RunError(fmt::format(
      "Java {} is needed, but JAVA_HOME, PATH and /usr/lib/jvm have {}; install it (such as "
      "openjdk-{}-jdk-headless) or set JAVA_HOME",
      java_range_text(min, max), others.empty() ? "no Java" : "only " + join(others, ", "), min));
}

}  // namespace dinkel::engine
