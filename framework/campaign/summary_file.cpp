#include "campaign/summary_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "cypher/printer.h"
#include "support/error.h"
#include "support/text.h"

// By name, since a later release may number features otherwise.
template <>
struct nlohmann::adl_serializer<decltype(dinkel::campaign::Tally::live_together)> {
  using Features = dinkel::cypher::FeatureSet;
  using Table = decltype(dinkel::campaign::Tally::live_together);

  static void to_json(json& object, const Table& table) {
    object = json::object();
    for (const auto& [feature, others] : table) {
      std::vector<std::string> names;
      for (const auto other : others.members()) names.emplace_back(name_of(other));
      object[std::string(name_of(feature))] = dinkel::join(names, " ");
    }
  }

  static void from_json(const json& object, Table& table) {
    for (const auto& [name, others] : object.items()) {
      const auto feature = Features::named(name);
      for (const std::string& word : dinkel::split(others.get<std::string>(), ' ')) {
        if (const auto other = Features::named(word); feature && other) table[*feature].set(*other);
      }
    }
  }
};

namespace dinkel::campaign {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shard, index, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sighting, hits, seed, first_seen)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(
    Tally, cases, valid, invalid, timeouts, failing, wild, statements, clauses, dependencies, bytes,
    invalid_by_message, example_seeds, invalid_by_rule, wild_by_rule, checks_by_oracle, constructs,
    sightings, abstentions_by_oracle, results_judged, determined, baseline_differences, sampled,
    live, shortcuts, shortcuts_audited, shortcuts_wrong, passed_over, live_together)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Run, engine_version, build_id, profile, settings, seed, shard,
                                   seconds, finished, done_below, also_done, tally)

namespace {

using nlohmann::json;

constexpr int kSummaryFormat = 1;

double rounded(double value) { return std::round(value * 1000) / 1000; }

json listing_of(const Listed& listed) {
  const findings::Finding& finding = listed.finding;
  return {{"id", finding.id},
          {"kind", name_of(finding.failure.kind)},
          {"oracle", finding.failure.oracle},
          {"signature", finding.failure.signature},
          {"status", name_of(listed.status)},
          {"in_baseline", listed.in_baseline},
          {"hits", listed.sighting.hits},
          {"seed", listed.sighting.seed},
          {"first_seen", rounded(listed.sighting.first_seen)},
          {"statements", cypher::print(finding.steps)},
          {"reduced", finding.reduced},
          {"confirmed", finding.replays == findings::Replays::kAlways},
          {"message", abbreviate(finding.failure.message, 500)},
          {"path", listed.path.string()}};
}

// Calls `read` with the document, and names the file in every complaint.
template <class Read>
Summary parse_summary(const fs::path& folder, Read read) {
  const std::string name = summary_path(folder).string();
  try {
    const json file = json::parse(read_file(name), [&](int depth, auto, const json&) {
      if (depth > 16) throw InputError(name + ": nested too deeply for a summary");
      return true;
    });
    if (file.at("format") != kSummaryFormat) {
      throw InputError(
          fmt::format("{}: this Dinkel reads format {}, and format {} needs a newer one", name,
                      kSummaryFormat, file.at("format").dump()));
    }
    Summary summary{.engine = file.at("engine"), .runs = file.at("runs")};
    const auto sound = [](const Run& run) { return run.shard.is_valid(); };
    if (summary.runs.empty() || !std::ranges::all_of(summary.runs, sound)) {
      throw InputError(name + ": its 'runs' are damaged");
    }
    read(file, summary);
    return summary;
  } catch (const json::exception& error) {
    throw InputError(name + ": truncated, or not a summary: " + valid_utf8(error.what()));
  }
}

}  // namespace

fs::path summary_path(const fs::path& folder) { return folder / "summary.json"; }

fs::path finding_path(const fs::path& folder, const std::string& id, Status status) {
  return folder / (status == Status::kKnown ? "known" : "findings") / (id + ".yaml");
}

fs::path finding_path(const fs::path& folder, const Listed& listed) {
  return finding_path(folder, listed.finding.id,
                      listed.has_regression_file() ? Status::kKnown : Status::kNew);
}

std::string to_json(const Summary& summary) {
  const Tally total = summary.total();
  const Run& first = summary.runs.front();
  const auto mean = [&](std::uint64_t sum) {
    return rounded(static_cast<double>(sum) / std::max(static_cast<double>(total.statements), 1.0));
  };
  json file = total;
  for (const char* sum :
       {"statements", "clauses", "dependencies", "bytes", "sightings", "live", "live_together"}) {
    file.erase(sum);
  }
  file["format"] = kSummaryFormat;
  file["engine"] = summary.engine;
  file["engine_version"] = first.engine_version;
  file["profile"] = first.profile;
  file["seed"] = first.seed;
  file["seconds"] = rounded(summary.seconds());
  file["finished"] = std::ranges::all_of(summary.runs, &Run::finished);
  file["validity"] = rounded(total.validity());
  file["liveness"] =
      total.sampled == 0
          ? json()
          : json(rounded(static_cast<double>(total.live) / static_cast<double>(total.sampled)));
  file["live_pairs"] = total.live_pairs();
  file["live_constructs"] = json::array();
  for (const auto& [feature, others] : total.live_together)
    file["live_constructs"].push_back(name_of(feature));
  file["clauses_mean"] = mean(total.clauses);
  file["dependencies_mean"] = mean(total.dependencies);
  file["bytes_mean"] = mean(total.bytes);
  file["missing_shards"] = summary.missing_shards();
  file["findings"] = json::array();
  for (const Listed& listed : summary.findings) file["findings"].push_back(listing_of(listed));
  file["runs"] = summary.runs;
  return file.dump(2, ' ', false, json::error_handler_t::replace) + "\n";
}

std::optional<Summary> read_runs(const fs::path& folder) {
  if (std::error_code ignored; !fs::exists(summary_path(folder), ignored)) return std::nullopt;
  return parse_summary(folder, [](const json& file, Summary& summary) {
    for (const json& listing : file.value("findings", json::array())) {
      if (!listing.value("in_baseline", false)) continue;
      summary.runs.front().in_baseline.insert(listing.at("id").get<std::string>());
    }
  });
}

Summary read_summary(const fs::path& folder) {
  return parse_summary(folder, [&](const json& file, Summary& summary) {
    Tally total = summary.total();
    for (const json& listing : file.at("findings")) {
      const bool in_baseline = listing.value("in_baseline", false);
      const bool known = !in_baseline && listing.at("status") == name_of(Status::kKnown);
      const std::string id = listing.at("id");
      if (contains(id, "/")) throw InputError(summary_path(folder).string() + ": bad id " + id);
      const fs::path copy = finding_path(folder, id, known ? Status::kKnown : Status::kNew);
      findings::Finding finding = findings::read_finding(copy);
      finding.id = id;
      const Status status = status_of(finding, known || in_baseline);
      summary.findings.push_back({std::move(finding), status,
                                  known ? fs::path(listing.at("path").get<std::string>()) : copy,
                                  total.sightings[id], in_baseline});
    }
  });
}

FileLock lock_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw InputError(folder.string() + ": cannot create the folder: " + error.message());
  FileLock lock(folder / ".lock", FileLock::Mode::kExclusive, FileLock::Wait::kNo);
  if (!lock.held()) throw InputError(folder.string() + ": another campaign is using this folder");
  return lock;
}

}  // namespace dinkel::campaign
