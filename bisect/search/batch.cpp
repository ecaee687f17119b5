#include "bisect/search/batch.h"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <set>
#include <thread>

namespace dinkel::bisect {
namespace {

class Scheduler {
 public:
  Scheduler(const Graph& graph, std::vector<Search>& searches, Tester& tester,
            const BatchOptions& options)
      : searches_(searches),
        tester_(tester),
        options_(options),
        ready_(graph.size()),
        busy_(searches.size()),
        counts_{.by_bug = std::vector<int>(searches.size())} {
    for (const Node node : tester.ready()) ready_[node] = 1;
  }

  void work() {
    std::unique_lock lock(mutex_);
    while (!error_ && !options_.stop.stop_requested()) {
      if (const auto node = most_wanted()) {
        visit(*node, lock);
      } else if (visiting_.empty()) {
        break;
      } else {
        changed_.wait(lock);
      }
    }
  }

  BuildCounts finish() const {
    if (error_) std::rethrow_exception(error_);
    return counts_;
  }

 private:
  bool idle(std::size_t bug) const { return busy_[bug] == 0 && !searches_[bug].answer(); }

  std::optional<Node> most_wanted() const {
    std::map<Node, int> votes;
    for (std::size_t bug = 0; bug < searches_.size(); ++bug) {
      if (idle(bug)) ++votes[searches_[bug].next(ready_)];
    }
    for (const Node node : visiting_) votes.erase(node);
    if (votes.empty()) return std::nullopt;
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
  }

  void visit(Node node, std::unique_lock<std::mutex>& lock) {
    std::vector<std::size_t> bugs;
    for (std::size_t bug = 0; bug < searches_.size(); ++bug) {
      if (idle(bug) && searches_[bug].accepts(node)) bugs.push_back(bug);
    }
    for (const std::size_t bug : bugs) busy_[bug] = 1;
    visiting_.insert(node);
    ready_[node] = 1;  // soon: waiting for it is cheaper than building its neighbour
    try {
      lock.unlock();
      const Tester::Tested seen = tester_.visit(node, bugs);
      lock.lock();
      record(node, bugs, seen);
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      if (!error_) error_ = std::current_exception();
    }
    for (const std::size_t bug : bugs) busy_[bug] = 0;
    visiting_.erase(node);
    changed_.notify_all();
  }

  void record(Node node, const std::vector<std::size_t>& bugs, const Tester::Tested& seen) {
    counts_.total += seen.built ? 1 : 0;
    for (std::size_t index = 0; index < seen.verdicts.size(); ++index) {
      const std::size_t bug = bugs[index];
      counts_.by_bug[bug] += seen.built ? 1 : 0;
      if (seen.verdicts[index] == Verdict::kUnbuildable) ready_[node] = 0;
      searches_[bug].record(node, seen.verdicts[index]);
      if (options_.on_verdict) options_.on_verdict(bug);
    }
  }

  std::vector<Search>& searches_;
  Tester& tester_;
  const BatchOptions& options_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<char> ready_;
  std::vector<char> busy_;
  std::set<Node> visiting_;
  BuildCounts counts_;
  std::exception_ptr error_;
};

}  // namespace

BuildCounts run_batch(const Graph& graph, std::vector<Search>& searches, Tester& tester,
                      const BatchOptions& options) {
  Scheduler scheduler(graph, searches, tester, options);
  {
    std::vector<std::jthread> helpers;
    const auto jobs = std::min(static_cast<std::size_t>(options.jobs), searches.size());
    while (helpers.size() + 1 < jobs) helpers.emplace_back([&] { scheduler.work(); });
    scheduler.work();
  }
  return scheduler.finish();
}

}  // namespace dinkel::bisect
