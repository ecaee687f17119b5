#include "bisect/builds/cache.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <tuple>
#include <utility>
#include <vector>

#include "support/error.h"
#include "support/text.h"

namespace dinkel::bisect {
namespace {

// Each format has a folder of its own, so that versions of Dinkel can share a cache.
constexpr const char* kCacheFormat = "builds-1";

struct EntryRecord {
  BuildResult result;
  std::uintmax_t bytes = 0;
  std::uintmax_t seconds_allowed = 0;
};

// Four lines: the status, the entry's size, the time limit, and the reason.
std::optional<EntryRecord> read_record(const fs::path& entry) {
  std::vector<std::string> lines;
  try {
    lines = split(read_file(entry / "record"), '\n');
  } catch (const InputError&) {
    return std::nullopt;
  }
  if (lines.size() < 4) return std::nullopt;
  const auto number = [](const std::string& text, auto& value) {
    return std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
  };
  using enum BuildResult::Status;
  EntryRecord record{{lines[0] == "timed-out" ? kTimedOut : kFailed, lines[3]}};
  if (lines[0] == "built") record.result.status = kBuilt;
  const bool whole = number(lines[1], record.bytes) && number(lines[2], record.seconds_allowed) &&
                     (record.result.status != kBuilt || fs::exists(entry / "artifact"));
  return whole ? std::optional(record) : std::nullopt;
}

void write_record(const fs::path& entry, const BuildResult& result, std::chrono::seconds allowed) {
  std::uintmax_t bytes = 0;
  for (const auto& file : fs::recursive_directory_iterator(entry)) {
    if (!file.is_symlink() && file.is_regular_file()) bytes += file.file_size();
  }
  const char* status = result.status == BuildResult::Status::kTimedOut ? "timed-out" : "failed";
  if (result.status == BuildResult::Status::kBuilt) status = "built";
  write_file(entry / "record", fmt::format("{}\n{}\n{}\n{}\n", status, bytes, allowed.count(),
                                           replace_all(result.reason, "\n", " ")));
}

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code absent;
  for (const auto& item : fs::directory_iterator(folder, absent)) {
    names.push_back(item.path().filename());
  }
  return names;
}

}  // namespace

BuildCache::BuildCache(const fs::path& folder, std::uintmax_t byte_limit)
    : folder_(folder / kCacheFormat), byte_limit_(byte_limit) {}

CachedBuild BuildCache::obtain(const std::string& key, const Policy& policy,
                               const Build& build) const {
  const fs::path entry = folder_ / "entries" / key;
  CachedBuild cached{.artifact = entry / "artifact", .log = entry / "build.log"};
  cached.in_use.emplace(lock_file(key, "use"), FileLock::Mode::kShared);
  const FileLock building(lock_file(key, "build"));
  if (const auto result = known(key, policy)) {
    std::error_code only_affects_eviction;
    fs::last_write_time(entry, fs::file_time_type::clock::now(), only_affects_eviction);
    cached.result = *result;
    return cached;
  }

  discard(key);
  const fs::path draft = folder_ / "drafts" / key;
  fs::create_directories(draft / "artifact");
  cached.result = build(draft / "artifact", draft / "build.log");
  if (cached.result.status == BuildResult::Status::kUnavailable) {
    discard(key);
    cached.log.clear();
    return cached;
  }
  if (cached.result.status != BuildResult::Status::kBuilt) fs::remove_all(draft / "artifact");
  write_record(draft, cached.result, policy.time_limit);
  fs::create_directories(entry.parent_path());
  fs::rename(draft, entry);
  cached.fresh = true;
  evict();
  return cached;
}

std::set<std::string> BuildCache::built_keys() const {
  std::set<std::string> keys;
  for (const std::string& key : names_in(folder_ / "entries")) {
    if (fs::exists(folder_ / "entries" / key / "artifact")) keys.insert(key);
  }
  return keys;
}

fs::path BuildCache::lock_file(const std::string& key, const char* purpose) const {
  return folder_ / "locks" / fmt::format("{}.{}", key, purpose);
}

std::optional<BuildResult> BuildCache::known(const std::string& key, const Policy& policy) const {
  const auto record = read_record(folder_ / "entries" / key);
  if (!record) return std::nullopt;
  if (record->result.status == BuildResult::Status::kBuilt) return record->result;
  const bool more_time = record->result.status == BuildResult::Status::kTimedOut &&
                         std::cmp_less(record->seconds_allowed, policy.time_limit.count());
  return policy.retry_failures || more_time ? std::nullopt : std::optional(record->result);
}

// Moved away first, so that a kill leaves no entry with half its files.
void BuildCache::discard(const std::string& key) const {
  const fs::path draft = folder_ / "drafts" / key;
  fs::remove_all(draft);
  if (!fs::exists(folder_ / "entries" / key)) return;
  fs::create_directories(draft.parent_path());
  fs::rename(folder_ / "entries" / key, draft);
  fs::remove_all(draft);
}

void BuildCache::evict() const {
  const FileLock evicting(folder_ / "locks" / "eviction");
  const auto discard_if_unused = [&](const std::string& key, bool entry_too) {
    const FileLock unused(lock_file(key, "use"), FileLock::Mode::kExclusive, FileLock::Wait::kNo);
    if (unused.held() && entry_too) discard(key);
    if (unused.held()) fs::remove_all(folder_ / "drafts" / key);
    return unused.held();
  };
  for (const std::string& key : names_in(folder_ / "drafts")) discard_if_unused(key, false);

  std::vector<std::tuple<fs::file_time_type, std::string, std::uintmax_t>> entries;
  std::uintmax_t total = 0;
  for (const std::string& key : names_in(folder_ / "entries")) {
    const fs::path entry = folder_ / "entries" / key;
    const std::uintmax_t bytes = read_record(entry).value_or(EntryRecord{}).bytes;
    std::error_code being_replaced;
    entries.emplace_back(fs::last_write_time(entry, being_replaced), key, bytes);
    total += bytes;
  }
  std::ranges::sort(entries);
  for (const auto& [used, key, bytes] : entries) {
    if (total > byte_limit_ && discard_if_unused(key, true)) total -= bytes;
  }
}

}  // namespace dinkel::bisect
