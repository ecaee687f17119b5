#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "bisect/builds/build_system.h"
#include "support/text.h"

namespace dinkel::bisect {
namespace {

using PomProperties = std::map<std::string, std::string>;

std::vector<std::string> all_matches(const std::string& text, const RE2& pattern) {
  std::vector<std::string> found;
  re2::StringPiece rest(text);
  for (std::string one; RE2::FindAndConsume(&rest, pattern, &one);) found.push_back(one);
  return found;
}

// A profile's settings may depend on the JDK in use, so they do not ask for one.
std::string without_comments_and_profiles(const std::string& pom) {
  static const RE2 kIgnored("(?s)<!--.*?-->|<profiles>.*?</profiles>");
  std::string text = valid_utf8(pom);
  RE2::GlobalReplace(&text, kIgnored, "");
  return text;
}

void add_properties(const std::string& pom, PomProperties& properties) {
  static const RE2 kSection("(?s)<properties>(.*?)</properties>");
  static const RE2 kProperty(R"(<([\w.-]+)>([^<]*)</)");
  for (const std::string& section : all_matches(pom, kSection)) {
    re2::StringPiece rest(section);
    for (std::string name, value; RE2::FindAndConsume(&rest, kProperty, &name, &value);) {
      properties[name] = value;
    }
  }
}

// From "17", "1.8", "[21,)" or "${java.version}". 0 if it is none of these.
int java_major(std::string text, const PomProperties& properties) {
  static const RE2 kReference(R"(\$\{([\w.-]+)\})");
  static const RE2 kMajor(R"(^[\s\[(]*(?:1\.)?(\d{1,2})\b)");
  std::string name;
  for (int depth = 0; depth < 8 && RE2::PartialMatch(text, kReference, &name); ++depth) {
    if (!properties.contains(name)) return 0;
    text = replace_all(text, fmt::format("${{{}}}", name), properties.at(name));
  }
  int major = 0;
  return RE2::PartialMatch(text, kMajor, &major) ? major : 0;
}

}  // namespace

std::optional<int> java_release_of(const std::vector<std::string>& poms) {
  static const RE2 kDemand(
      R"((?s)(?:<(?:maven\.compiler\.)?(?:release|source|target)>|<java\.version>)"
      R"(|<requireJavaVersion>.*?<version>)([^<]*)</)");
  PomProperties inherited;
  int release = 0;
  for (const std::string& raw : poms) {
    const std::string pom = without_comments_and_profiles(raw);
    PomProperties properties = inherited;
    add_properties(pom, properties);
    if (&raw == &poms.front()) inherited = properties;
    for (const std::string& demand : all_matches(pom, kDemand)) {
      release = std::max(release, java_major(demand, properties));
    }
  }
  return release > 0 ? std::optional(release) : std::nullopt;
}

}  // namespace dinkel::bisect
