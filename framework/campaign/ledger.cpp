#include "campaign/ledger.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "campaign/summary_file.h"

namespace dinkel::campaign {

using findings::Finding;
using findings::Replays;

Ledger::Ledger(Options options)
    : folder_(std::move(options.folder)),
      engine_(std::move(options.engine)),
      rechecks_(options.rechecks),
      start_(Clock::now() - std::chrono::duration_cast<Clock::duration>(
                                std::chrono::duration<double>(options.run.seconds))),
      run_(std::move(options.run)),
      next_case_(run_.done_below) {
  for (KnownBug& bug : options.known) {
    bug.finding.id = unused_id(bug.finding.id);
    // However long they are, the steps of a known bug are all that it stands for.
    Finding exact = bug.finding;
    exact.reduced = true;
    Entry& entry =
        entries_.emplace_back(Entry{bug.finding, bug.path, true, {Likeness(exact)}, bug.dormant});
    if (!bug.former) continue;
    exact.failure = *bug.former;
    entry.forms.push_back(entry.former.emplace(exact));
  }
  for (auto& [finding, path] : options.stored) {
    const Likeness likeness(finding);
    const Entry* known = duplicate_of(likeness, "");
    if (known != nullptr && known->known) {
      run_.tally.move_sightings(finding.id, known->finding.id);
    } else if (entry_named(finding.id) == nullptr) {
      entries_.push_back({finding, path, false, {likeness}});
    }
  }
  std::erase_if(run_.tally.sightings, [&](const auto& seen) { return !entry_named(seen.first); });
  for (const Entry& entry : entries_) {
    if (!entry.known || !run_.tally.sightings.contains(entry.finding.id)) continue;
    findings::write_finding(finding_path(folder_, entry.finding.id, Status::kKnown), entry.finding);
  }
  save();
}

bool Ledger::Entry::is(const Likeness& other) const {
  if (dormant) return forms.front().same_statements(other);
  return forms.front().same_bug(other) || (former && former->same_bug(other));
}

Ledger::Entry* Ledger::entry_named(const std::string& id) {
  const auto found =
      std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.finding.id == id; });
  return found == entries_.end() ? nullptr : &*found;
}

Ledger::Entry* Ledger::duplicate_of(const Likeness& likeness, const std::string& except) {
  for (Entry& entry : entries_) {
    if (entry.finding.id != except && entry.is(likeness)) return &entry;
  }
  return nullptr;
}

std::string Ledger::unused_id(const std::string& wanted) {
  std::string id = wanted;
  for (int copy = 2; entry_named(id) != nullptr; ++copy) id = wanted + "-" + std::to_string(copy);
  return id;
}

std::string Ledger::present_id(std::string id) const {
  while (renamed_.contains(id)) id = renamed_.at(id);
  return id;
}

std::string Ledger::add(Finding finding, const Likeness& likeness) {
  finding.id = unused_id(likeness.id());
  renamed_.erase(finding.id);
  const fs::path path = finding_path(folder_, finding.id, Status::kNew);
  findings::write_finding(path, finding);
  entries_.push_back({std::move(finding), path, false, {likeness}});
  return entries_.back().finding.id;
}

void Ledger::sight(const Entry& entry, std::uint64_t seed) {
  const std::string& id = entry.finding.id;
  const bool first = !run_.tally.sightings.contains(id);
  run_.tally.count_sighting(id, {.seed = seed, .first_seen = seconds()});
  if (!first) return;
  if (entry.known) {
    findings::write_finding(finding_path(folder_, id, Status::kKnown), entry.finding);
  }
  save();
}

// The gaps grow by half each time, so a bug that is hit a million times is reduced 35 times.
bool Ledger::recheck_is_due(const findings::Failure& failure) {
  // The signature of an unreduced wrong result is different every time.
  Doubts& doubts = doubts_[failure.mismatch ? failure.mismatch->check : failure.signature];
  ++doubts.hits;
  if (doubts.hits > rechecks_ && doubts.hits < doubts.next_recheck) return false;
  doubts.next_recheck = doubts.hits + doubts.hits / 2 + 1;
  return true;
}

// Those with a specific construct first, since cutting one out disturbs a case least.
std::vector<Lookalike> Ledger::lookalikes_of(const Likeness& likeness) const {
  std::vector<Lookalike> found;
  std::size_t specific = 0;
  for (const Entry& entry : entries_) {
    if (entry.dormant || (!entry.known && !entry.finding.reduced)) continue;
    for (const Likeness& form : entry.forms) {
      if (!form.explains(likeness)) continue;
      const bool is_first = std::ranges::any_of(form.essentials(), cypher::is_specific);
      const auto place =
          found.begin() + static_cast<std::ptrdiff_t>(is_first ? specific++ : found.size());
      found.insert(place, {entry.finding.id, form.essentials()});
    }
  }
  return found;
}

bool Ledger::audit_is_due(const std::string& id, bool has_spare_time) {
  constexpr std::uint64_t kMatchesPerAudit = 20;
  const std::scoped_lock lock(mutex_);
  Shortcuts& record = shortcuts_[id];
  ++run_.tally.shortcuts;
  // A bug with everyday constructs is recognised in much that is not that bug.
  const bool unreliable = record.wrong * 4 > record.audited;
  return ++record.taken % kMatchesPerAudit == 1 || (unreliable && has_spare_time);
}

void Ledger::count_audit(const std::string& id, const std::string& reduced_to) {
  const std::scoped_lock lock(mutex_);
  const std::uint64_t wrong = present_id(id) == present_id(reduced_to) ? 0 : 1;
  ++shortcuts_[id].audited;
  shortcuts_[id].wrong += wrong;
  ++run_.tally.shortcuts_audited;
  run_.tally.shortcuts_wrong += wrong;
}

cypher::Constructs Ledger::essentials_of(const std::string& id) const {
  const std::scoped_lock lock(mutex_);
  const std::string present = present_id(id);
  for (const Entry& entry : entries_) {
    if (entry.finding.id == present && entry.finding.reduced)
      return entry.forms.front().essentials();
  }
  return {};
}

Ledger::Match Ledger::see(Finding finding) {
  const Likeness likeness(finding);
  const std::uint64_t seed = finding.seed.value_or(0);
  const std::scoped_lock lock(mutex_);
  if (finding.failure.mismatch) {
    if (std::vector<Lookalike> known = lookalikes_of(likeness); !known.empty()) {
      return {known.front().id, Match::Next::kRecognise, known};
    }
  }
  for (const Entry& entry : entries_) {
    const auto explains = [&](const Likeness& form) { return form.explains(likeness); };
    if (entry.dormant || std::ranges::none_of(entry.forms, explains)) continue;
    const bool unexplained = finding.failure.vague || !explains(entry.forms.front());
    const bool improvable =
        !entry.known && (entry.finding.replays == Replays::kFlaky || !entry.finding.reduced);
    if ((unexplained || improvable) && recheck_is_due(finding.failure)) {
      return {entry.finding.id, Match::Next::kRecheck};
    }
    sight(entry, seed);
    return {entry.finding.id, Match::Next::kNothing};
  }
  std::string id = add(std::move(finding), likeness);
  sight(entries_.back(), seed);
  return {std::move(id), Match::Next::kInvestigate};
}

Ledger::Filing Ledger::file(Finding finding, const std::string& replaces) {
  const Likeness likeness(finding);
  const std::uint64_t seed = finding.seed.value_or(0);
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> retired;
  Entry* same = duplicate_of(likeness, "");
  const Entry* own = entry_named(replaces);
  if (own != nullptr && !own->known) {
    retired.push_back(replaces);
    same = duplicate_of(likeness, replaces);
  }
  if (same != nullptr && !same->known && finding.replays != Replays::kFlaky) {
    const Finding& rival = same->finding;
    if (rival.replays == Replays::kFlaky || (finding.reduced && !rival.reduced)) {
      retired.push_back(rival.id);
      same = nullptr;
    }
  }

  Filing filing{same == nullptr ? "" : same->finding.id, same == nullptr};
  if (!filing.kept && std::exchange(same->dormant, false)) same->forms = {likeness};
  if (!filing.kept && finding.reduced && finding.failure.vague) {
    const auto covers = [&](const Likeness& form) { return form.explains(likeness); };
    if (std::ranges::none_of(same->forms, covers)) same->forms.push_back(likeness);
  }
  std::vector<fs::path> old_files;
  std::vector<Likeness> other_stacks;
  for (const std::string& id : retired) {
    const Entry& old = *entry_named(id);
    old_files.push_back(old.path);
    std::ranges::copy_if(old.forms, std::back_inserter(other_stacks), [&](const Likeness& form) {
      return !form.is_vague() && !form.fails_like(likeness);
    });
    std::erase_if(entries_, [&](const Entry& entry) { return entry.finding.id == id; });
  }
  if (filing.kept) filing.id = add(std::move(finding), likeness);
  Entry& entry = *entry_named(filing.id);
  entry.forms.insert(entry.forms.end(), other_stacks.begin(), other_stacks.end());
  sight(entry, seed);
  for (const std::string& id : retired) {
    if (id == filing.id) continue;
    run_.tally.move_sightings(id, filing.id);
    renamed_[id] = filing.id;
  }
  // In this order the summary never names a file that is gone.
  save();
  for (const fs::path& path : old_files) {
    if (std::error_code ignored; path != entry.path) fs::remove(path, ignored);
  }
  return filing;
}

std::uint64_t Ledger::claim_case() {
  const std::scoped_lock lock(mutex_);
  next_case_ = std::max(next_case_, run_.done_below);
  while (run_.also_done.contains(next_case_)) ++next_case_;
  return next_case_++;
}

void Ledger::count_case(std::uint64_t number, const Tally& tally, const std::string& hit_id) {
  const std::scoped_lock lock(mutex_);
  if (!hit_id.empty()) {
    const std::string id = present_id(hit_id);
    sight(*entry_named(id), run_.seed_of(number));
    ++run_.tally.sightings.at(id).hits;
  }
  run_.tally += tally;
  run_.mark_done(number);
}

std::vector<Finding> Ledger::unfinished() const {
  const std::scoped_lock lock(mutex_);
  std::vector<Finding> result;
  for (const Entry& entry : entries_) {
    const Finding& finding = entry.finding;
    if (!entry.known && finding.replays == Replays::kUnchecked) result.push_back(finding);
  }
  return result;
}

void Ledger::set_in_baseline(std::set<std::string> ids) {
  const std::scoped_lock lock(mutex_);
  run_.in_baseline = std::move(ids);
  save();
}

Listed Ledger::listing(const Entry& entry) const {
  const bool in_baseline = !entry.known && run_.in_baseline.contains(entry.finding.id);
  return {entry.finding, status_of(entry.finding, entry.known || in_baseline), entry.path,
          run_.tally.sightings.at(entry.finding.id), in_baseline};
}

Summary Ledger::snapshot() const {
  Summary summary{.engine = engine_, .runs = {run_}};
  summary.runs.front().seconds = seconds();
  for (const Entry& entry : entries_) {
    if (run_.tally.sightings.contains(entry.finding.id)) summary.findings.push_back(listing(entry));
  }
  summary.sort_findings();
  return summary;
}

Summary Ledger::summary() const {
  const std::scoped_lock lock(mutex_);
  return snapshot();
}

std::optional<Listed> Ledger::listed(const std::string& id) const {
  const std::scoped_lock lock(mutex_);
  const std::string present = present_id(id);
  for (const Entry& entry : entries_) {
    if (entry.finding.id == present && run_.tally.sightings.contains(present)) {
      return listing(entry);
    }
  }
  return std::nullopt;
}

double Ledger::seconds() const {
  if (run_.finished) return run_.seconds;
  return std::chrono::duration<double>(Clock::now() - start_).count();
}

void Ledger::save() const { write_file(summary_path(folder_), to_json(snapshot())); }

void Ledger::checkpoint(bool finished) {
  const std::scoped_lock lock(mutex_);
  run_.seconds = seconds();
  run_.finished = finished;
  save();
}

}  // namespace dinkel::campaign
