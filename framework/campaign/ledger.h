#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "campaign/likeness.h"
#include "campaign/recognition.h"
#include "campaign/regressions.h"
#include "campaign/summary.h"

namespace dinkel::campaign {

// A campaign's findings and counts, shared by its workers and kept in its folder. Each change to a
// finding is on disk before the call returns.
class Ledger {
 public:
  struct Options {
    fs::path folder;
    std::string engine;
    Run run;  // with what is done so far, when resuming
    std::vector<KnownBug> known;
    std::vector<StoredFinding> stored;  // of earlier campaigns in the folder; listed once hit
    // So many hits of each unexplained signature are investigated, and then ever fewer.
    std::uint64_t rechecks = 2;
  };
  explicit Ledger(Options options);

  struct Match {
    enum class Next {
      kNothing,
      kInvestigate,  // it is stored as a new finding, and is the caller's to improve
      kRecheck,      // it may be another bug than `id`, or a better reproduction of a flaky one
      kRecognise,    // a wrong result that may be any of `lookalikes`, of which `id` is the first
    };
    std::string id;
    Next next;
    std::vector<Lookalike> lookalikes;
  };
  // Puts a failure down to a finding, or stores it as a new one.
  Match see(findings::Finding finding);

  struct Filing {
    std::string id;
    bool kept;  // false: it was a duplicate of `id`
  };
  // Files a better reproduction of the finding `replaces`, or with none the result of a recheck.
  Filing file(findings::Finding finding, const std::string& replaces);

  // Counts a wrong result that was recognised as `id`, and says whether to reduce it all the same.
  bool audit_is_due(const std::string& id, bool has_spare_time);
  void count_audit(const std::string& id, const std::string& reduced_to);

  // Of a reduced finding; else none.
  cypher::Constructs essentials_of(const std::string& id) const;

  // The number of a case that nobody has run or is running.
  std::uint64_t claim_case();
  void count_case(std::uint64_t number, const Tally& tally, const std::string& hit_id);

  // Those of an interrupted campaign that were not reduced or not confirmed.
  std::vector<findings::Finding> unfinished() const;

  void set_in_baseline(std::set<std::string> ids);

  Summary summary() const;
  std::optional<Listed> listed(const std::string& id) const;
  void checkpoint(bool finished = false);

 private:
  struct Entry {
    findings::Finding finding;
    fs::path path;
    bool known = false;
    std::vector<Likeness> forms;  // its own, then those of the failures that reduced to it
    // See KnownBug.
    bool dormant = false;
    std::optional<Likeness> former = {};

    bool is(const Likeness& other) const;
  };

  Entry* entry_named(const std::string& id);
  Entry* duplicate_of(const Likeness& likeness, const std::string& except);
  std::string unused_id(const std::string& wanted);
  std::string present_id(std::string id) const;
  std::string add(findings::Finding finding, const Likeness& likeness);
  std::vector<Lookalike> lookalikes_of(const Likeness& likeness) const;
  void sight(const Entry& entry, std::uint64_t seed);
  bool recheck_is_due(const findings::Failure& failure);
  double seconds() const;
  Listed listing(const Entry& entry) const;
  Summary snapshot() const;
  void save() const;

  const fs::path folder_;
  const std::string engine_;
  const std::uint64_t rechecks_;
  const Clock::time_point start_;

  mutable std::mutex mutex_;
  Run run_;
  std::uint64_t next_case_;
  std::vector<Entry> entries_;  // known bugs first
  std::map<std::string, std::string> renamed_;
  struct Doubts {
    std::uint64_t hits = 0;
    std::uint64_t next_recheck = 0;
  };
  std::map<std::string, Doubts> doubts_;  // by signature
  struct Shortcuts {
    std::uint64_t taken = 0;
    std::uint64_t audited = 0;
    std::uint64_t wrong = 0;
  };
  std::map<std::string, Shortcuts> shortcuts_;  // by the finding's id
};

}  // namespace dinkel::campaign
