#include "bisect/command.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "bisect/git/repository.h"
#include "engine/registry.h"
#include "oracles/oracles.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::bisect {
namespace {

std::vector<findings::Input> load_queries(const std::vector<std::string>& paths) {
  std::vector<findings::Input> inputs;
  std::set<fs::path> seen;
  for (const std::string& path : paths) {
    for (findings::Input& input : findings::load_inputs(path)) {
      if (seen.insert(fs::absolute(input.path).lexically_normal()).second) {
        inputs.push_back(std::move(input));
      }
    }
  }
  return inputs;
}

// A mirror has no work folder, so a URL's dinkel.yaml is never read.
Config configuration(const Arguments& arguments, const Repository* repository) {
  fs::path path = arguments.config;
  if (path.empty() && !fs::exists("dinkel.yaml") && repository != nullptr) {
    const fs::path& folder = repository->source().work_folder;
    if (!folder.empty() && fs::exists(folder / "dinkel.yaml")) path = folder / "dinkel.yaml";
  }
  Config config = load_config(path);
  if (!arguments.engine.empty()) config.engine = arguments.engine;
  if (const BuildRule& build = arguments.build;
      !build.command.empty() || !build.system.empty() || !build.options.empty()) {
    config.bisect.builds = {build};
  }
  if (!arguments.build_timeout.empty()) {
    config.bisect.timeout = parse_duration(arguments.build_timeout);
  }
  if (!arguments.cache_size.empty()) {
    config.bisect.cache_bytes = parse_size(arguments.cache_size);
  }
  config.jobs = arguments.jobs.value_or(config.jobs);
  return config;
}

std::string recognised_engine(const Repository& repository, const Ends& ends) {
  const std::string& newer = ends.fix ? ends.good : ends.bad;
  const std::string commit = repository.resolve(newer.empty() ? "HEAD" : newer);
  for (const engine::Driver* driver : engine::drivers()) {
    if (driver->recognises_source(
            [&](const auto& path) { return repository.read(commit, path); })) {
      return driver->name();
    }
  }
  return {};
}

// The one that the findings name, or else the one that the repository is named after.
std::string implied_engine(const std::vector<findings::Input>& inputs, std::string repo) {
  std::set<std::string> names;
  for (const findings::Input& input : inputs) {
    if (input.finding && !input.finding->engine.empty()) names.insert(input.finding->engine);
  }
  if (names.size() == 1) return *names.begin();
  std::vector<std::string> known;
  for (const engine::Driver* driver : engine::drivers()) known.push_back(driver->name());
  while (repo.ends_with('/')) repo.pop_back();
  std::string name = lower_case(fs::path(repo).stem().string());
  if (std::ranges::count(known, name) > 0) return name;
  throw InputError("cannot tell which engine this is: give --engine, one of " + join(known, ", "));
}

}  // namespace

Report run_command_line(const Arguments& arguments, const std::stop_token& stop,
                        const std::function<void(const std::string&)>& progress) {
  std::vector<findings::Input> inputs = load_queries(arguments.queries);
  for (const findings::Input& input : inputs) {
    for (const std::string& error : input.syntax_errors) {
      progress("warning: " + error + "; the statement is sent as it is");
    }
    for (const import::IgnoredLine& one : input.ignored) {
      progress("warning: " + input.path.string() + ":" + std::to_string(one.line) +
               ": ignored, because " + one.reason);
    }
  }
  const fs::path cache = fs::absolute(cache_folder()) / "bisect";
  std::optional<Repository> repository;
  if (!arguments.repo.empty()) repository.emplace(arguments.repo, cache);
  const Config config = configuration(arguments, repository ? &*repository : nullptr);

  std::string name = config.engine;
  if (name.empty() && repository) name = recognised_engine(*repository, arguments.ends);
  if (name.empty()) name = implied_engine(inputs, arguments.repo);
  engine::EngineSpec spec = engine::parse_engine_spec(name);
  spec.timeout_scale = config.timeout_scale;
  const engine::Driver& driver = engine::driver_named(spec.name);
  oracles::make_oracles(config, driver, driver.default_version());  // bad rules fail before a build

  const int parallel_builds = std::min(config.jobs, static_cast<int>(inputs.size()));
  const auto timeline =
      repository ? commit_timeline(*repository, driver, spec, arguments.ends,
                                   {config.bisect, cache, parallel_builds, stop, progress})
                 : release_timeline(driver, spec, arguments.ends);
  progress(fmt::format("{}: {} {}", driver.name(), timeline->graph().size(),
                       repository ? "commits" : "releases"));
  return bisect(*timeline, driver, std::move(inputs),
                {.config = config,
                 .judging = {arguments.trials, arguments.matches, stop},
                 .journals = cache / "journals",
                 .retry = arguments.retry,
                 .progress = progress});
}

}  // namespace dinkel::bisect
