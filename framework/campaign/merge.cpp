#include "campaign/merge.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "campaign/likeness.h"
#include "campaign/summary_file.h"
#include "support/error.h"

namespace dinkel::campaign {
namespace {

// A run, and the summary that has its findings.
struct Part {
  Run run;
  const Summary* source;
};

auto identity_of(const Run& run) {
  return std::tuple(run.seed, run.profile, run.build_id, run.settings, run.shard.count,
                    run.shard.offset());
}

// Of two states of one run, the later. Of two copies, the first: the output's own if it has one.
std::vector<Part> distinct_parts(const std::vector<Summary>& summaries) {
  std::map<decltype(identity_of({})), Part> latest;
  for (const Summary& summary : summaries) {
    for (const Run& run : summary.runs) {
      Part& part = latest.emplace(identity_of(run), Part{run, &summary}).first->second;
      if (std::tie(run.tally.cases, run.finished) >
          std::tie(part.run.tally.cases, part.run.finished)) {
        part = {run, &summary};
      }
    }
  }
  std::vector<Part> parts;
  parts.reserve(latest.size());
  for (auto& [identity, part] : latest) parts.push_back(std::move(part));
  return parts;
}

struct Candidate {
  const Listed* listed;
  std::size_t part;
  Sighting sighting;
};

// The best reproduction of each bug comes first, and then the one that a single run would keep.
std::vector<Candidate> ranked_findings(const std::vector<Part>& parts) {
  std::vector<Candidate> candidates;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const auto& sightings = parts[part].run.tally.sightings;
    for (const Listed& listed : parts[part].source->findings) {
      const auto seen = sightings.find(listed.finding.id);
      if (seen != sightings.end()) candidates.push_back({&listed, part, seen->second});
    }
  }
  std::ranges::sort(candidates, {}, [](const Candidate& candidate) {
    const findings::Finding& finding = candidate.listed->finding;
    return std::tuple(!candidate.listed->has_regression_file(), !candidate.listed->in_baseline,
                      finding.replays != findings::Replays::kAlways, !finding.reduced, finding.seed,
                      finding.id, candidate.part);
  });
  return candidates;
}

Summary joined(const std::vector<Summary>& summaries) {
  const std::vector<Part> parts = distinct_parts(summaries);
  Summary merged{.engine = summaries.front().engine};
  for (const Part& part : parts) {
    merged.runs.push_back(part.run);
    merged.runs.back().tally.sightings.clear();
  }
  std::vector<Likeness> forms;
  for (const Candidate& candidate : ranked_findings(parts)) {
    const Likeness likeness(candidate.listed->finding);
    std::size_t place = 0;
    while (place < forms.size() &&
           merged.findings[place].finding.id != candidate.listed->finding.id) {
      ++place;
    }
    if (place == forms.size() && !candidate.listed->has_regression_file()) {
      const auto same = [&](const Likeness& form) { return form.same_bug(likeness); };
      place = std::ranges::find_if(forms, same) - forms.begin();
    }
    if (place == forms.size()) {
      forms.push_back(likeness);
      merged.findings.push_back(*candidate.listed);
    }
    merged.runs[candidate.part].tally.count_sighting(merged.findings[place].finding.id,
                                                     candidate.sighting);
  }
  const Tally total = merged.total();
  for (Listed& listed : merged.findings) listed.sighting = total.sightings.at(listed.finding.id);
  merged.sort_findings();
  return merged;
}

}  // namespace

Summary merge(std::vector<fs::path> folders, const fs::path& out) {
  const bool out_is_used = read_runs(out).has_value();
  if (out_is_used) folders.insert(folders.begin(), out);
  std::vector<Summary> summaries;
  for (const fs::path& folder : folders) {
    summaries.push_back(read_summary(folder));
    if (summaries.back().engine == summaries.front().engine) continue;
    throw InputError(fmt::format("{} is a campaign on {}, but {} is one on {}", folder.string(),
                                 summaries.back().engine, folders.front().string(),
                                 summaries.front().engine));
  }
  const FileLock lock = lock_folder(out);
  Summary merged = joined(summaries);
  std::set<fs::path> written;
  for (Listed& listed : merged.findings) {
    const fs::path path = finding_path(out, listed);
    findings::write_finding(path, listed.finding);
    written.insert(path);
    if (!listed.has_regression_file()) listed.path = path;
  }
  write_file(summary_path(out), to_json(merged));
  if (!out_is_used) return merged;
  for (const Listed& before : summaries.front().findings) {
    const fs::path path = finding_path(out, before);
    if (std::error_code ignored; !written.contains(path)) fs::remove(path, ignored);
  }
  return merged;
}

}  // namespace dinkel::campaign
