#pragma once

#include <map>
#include <optional>
#include <vector>

#include "bisect/search/graph.h"
#include "bisect/search/verdict.h"

namespace dinkel::bisect {

struct Goal {
  Node newer = 0;             // has the bug; with `fix`, no longer has it
  std::optional<Node> older;  // the opposite; if unknown, it is looked for on `waypoints`
  std::vector<Node> waypoints;
  bool fix = false;

  std::optional<Node> bad() const { return fix ? older : newer; }
  std::optional<Node> good() const { return fix ? newer : older; }
};

struct Answer {
  enum class Status {
    kFound,           // the node that brought or fixed the bug
    kCandidates,      // skips hide which of the nodes it is
    kAsOldAsHistory,  // the node is a root, and has the bug
    kNotReproduced,   // the node is the bad end, or the oldest one tried, and is clean
    kGoodEndFails,    // the node is the good end, and has the bug
    kEndSkipped,      // the node is an end, and cannot be judged
    kAtLeastAsOld,    // the node has the bug, and no older one that was tried can be built
  };
  Status status = Status::kFound;
  std::vector<Node> nodes;  // oldest first
  bool operator==(const Answer&) const = default;
};

// The search for one bug. It runs nothing: it names a node, and is told the verdict.
class Search {
 public:
  // Throws std::invalid_argument if the older end is the newer one or descends from it.
  Search(const Graph& graph, Goal goal);

  const std::optional<Answer>& answer() const { return answer_; }

  // The node to test, while there is no answer. One flagged in `ready` needs no build, and is
  // preferred if it is near the midpoint.
  Node next(const std::vector<char>& ready) const;

  // Whether `node` would do in place of next(), if it is being tested anyway.
  bool accepts(Node node) const;

  void record(Node node, Verdict verdict);

  const Goal& goal() const { return goal_; }
  const std::map<Node, Verdict>& verdicts() const { return verdicts_; }
  std::size_t suspects() const { return suspects_.size(); }
  int steps_left() const;  // an estimate

 private:
  // Verdicts by which end they resemble, so that one search serves for causes and fixes.
  enum class Side { kUntested, kNewer, kOlder, kSkipped };
  struct Probe {
    Node node;
    int worth;
  };

  Side side(Node node) const;
  void narrow(Node node, bool keep_ancestry);
  void recompute_suspects();
  void plan();
  bool plan_ends();
  bool plan_step_back();
  bool plan_unbuildable_past();
  void plan_split();
  bool plan_confirmation();
  bool retreat(const std::vector<Node>& parents_like_tip);
  bool probe(Node node);
  bool conclude(Answer::Status status, std::vector<Node> nodes);

  const Graph* graph_;
  Goal goal_;
  std::map<Node, Verdict> verdicts_;
  std::vector<Node> tips_;       // nodes like the newer end, each an ancestor of the one before
  std::vector<Node> olds_;       // nodes like the older end; they clear their ancestors
  std::vector<Node> inherited_;  // former tips that owe their verdict to an earlier episode
  std::vector<Node> suspects_;   // the last tip and its ancestors, less those cleared; ascending
  std::vector<Probe> probes_;    // the nodes worth testing now; ascending
  std::optional<Answer> answer_;
};

}  // namespace dinkel::bisect
