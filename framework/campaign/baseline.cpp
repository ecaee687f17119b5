#include "campaign/baseline.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "campaign/regressions.h"

#include "support/error.h"

namespace dinkel::campaign {
namespace {

// A crash need not have the same stack each time, and a miss would blame an innocent change.
constexpr int kTriesOnBaseline = 3;

bool has_bug(Executor& executor, const findings::Finding& finding) {
  for (int attempt = 0; attempt < kTriesOnBaseline; ++attempt) {
    if (!executor.restart_is_slow()) executor.restart();
    const Verdict verdict = replay_finding(finding, executor);
    if (verdict.failure && verdict.shows(finding.failure)) return true;
  }
  return false;
}

Executor open_baseline(const Target& target) {
  try {
    return Executor(target);
  } catch (const std::runtime_error& error) {
    throw RunError(std::string("the baseline does not start: ") + error.what());
  }
}

}  // namespace

engine::EngineSpec baseline_spec(const std::string& text, const Target& target) {
  engine::EngineSpec spec{.name = target.spec.name, .timeout_scale = target.spec.timeout_scale};
  const std::string prefix = spec.name + "@";
  const std::string version = text.starts_with(prefix) ? text.substr(prefix.size()) : text;
  if (std::error_code ignored; fs::exists(text, ignored)) {
    spec.artifact = text;
  } else if (RE2::FullMatch(version, R"(\d[\w.+-]*)") &&
             !target.driver->default_version().empty()) {
    spec.version = version;
  } else {
    throw RunError(fmt::format("the baseline '{}' is no file or folder, and no version of {}", text,
                               spec.name));
  }
  return spec;
}

std::set<std::string> bugs_in_baseline(const Summary& summary, Target target,
                                       const engine::EngineSpec& baseline,
                                       const std::function<void(const std::string&)>& note) {
  const std::size_t count = summary.count(Status::kNew);
  if (count == 0) return {};
  note("replaying the new findings on the baseline");
  target.spec = baseline;
  Executor executor = open_baseline(target);
  std::set<std::string> ids;
  for (const Listed& listed : summary.findings) {
    if (listed.status == Status::kNew && has_bug(executor, listed.finding)) {
      ids.insert(listed.finding.id);
    }
  }
  note(fmt::format("the baseline, {} {}, has {} of {}", executor.engine_name(), executor.version(),
                   ids.size(), count));
  return ids;
}

}  // namespace dinkel::campaign
