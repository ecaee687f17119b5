#include "bisect/search/search.h"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <utility>

#include "bisect/search/split.h"

namespace dinkel::bisect {
namespace {

// With this many skips among the suspects, the stretch between them is taken to be broken
// throughout: building all of it could take days, and would only shorten the list of candidates.
constexpr std::size_t kMaxSkippedSuspects = 24;

// Fewer may be a slip that was soon mended, with commits that build before it.
constexpr std::size_t kUnbuildableInARow = 3;

// How far `position` is from the nearest of the sorted `walls`, which enclose it.
int distance_to_wall(const std::vector<int>& walls, int position) {
  const auto above = std::lower_bound(walls.begin(), walls.end(), position);
  return above == walls.begin() ? 0 : std::min(*above - position, position - *(above - 1));
}

}  // namespace

Search::Search(const Graph& graph, Goal goal)
    : graph_(&graph), goal_(std::move(goal)), tips_{goal_.newer} {
  if (goal_.older) olds_.push_back(*goal_.older);
  recompute_suspects();
  if (suspects_.empty()) throw std::invalid_argument("the ends of the search are swapped");
  plan();
}

Node Search::next(const std::vector<char>& ready) const {
  const auto rank = [&](const Probe& one) { return std::pair(ready[one.node] != 0, one.worth); };
  // Of equals the newest, since the older part is the one whose last suspect is already tested.
  return std::ranges::max_element(probes_.rbegin(), probes_.rend(), {}, rank)->node;
}

bool Search::accepts(Node node) const {
  return std::ranges::binary_search(probes_, node, {}, &Probe::node);
}

void Search::record(Node node, Verdict verdict) {
  verdicts_[node] = verdict;
  const bool suspect = node != tips_.back() && std::ranges::binary_search(suspects_, node);
  if (side(node) == Side::kOlder) olds_.push_back(node);
  if (suspect && side(node) == Side::kNewer) tips_.push_back(node);
  if (suspect && side(node) != Side::kSkipped) narrow(node, side(node) == Side::kNewer);
  plan();
}

int Search::steps_left() const {
  return answer_ ? 0 : std::max(1, static_cast<int>(std::bit_width(suspects_.size() - 1)));
}

Search::Side Search::side(Node node) const {
  const auto found = verdicts_.find(node);
  if (found == verdicts_.end()) return Side::kUntested;
  if (found->second != Verdict::kSameBug && found->second != Verdict::kClean) return Side::kSkipped;
  return (found->second == Verdict::kSameBug) != goal_.fix ? Side::kNewer : Side::kOlder;
}

// A path between two suspects holds only suspects, so the rest of the graph need not be walked.
void Search::narrow(Node node, bool keep_ancestry) {
  const Node first = suspects_.front();
  std::vector<char> reached(suspects_.back() - first + 1);
  reached[node - first] = 1;
  for (auto suspect = suspects_.rbegin(); suspect != suspects_.rend(); ++suspect) {
    if (reached[*suspect - first] == 0) continue;
    for (const Node parent : graph_->parents(*suspect)) {
      if (parent >= first) reached[parent - first] = 1;
    }
  }
  std::erase_if(suspects_, [&](Node one) { return (reached[one - first] != 0) != keep_ancestry; });
  suspects_.shrink_to_fit();
}

void Search::recompute_suspects() {
  std::vector<Node> clearing = olds_;
  clearing.insert(clearing.end(), inherited_.begin(), inherited_.end());
  const std::vector<char> cleared = graph_->ancestry(clearing);
  const std::vector<char> reached = graph_->ancestry(tips_.back());
  suspects_.clear();
  for (Node node = 0; node <= tips_.back(); ++node) {
    if (reached[node] != 0 && cleared[node] == 0) suspects_.push_back(node);
  }
}

void Search::plan() {
  probes_ = {};
  if (plan_ends()) return;
  while (suspects_.size() == 1) {
    if (plan_confirmation()) return;
  }
  if (!plan_step_back() && !plan_unbuildable_past()) plan_split();
}

// The good end of an ordinary search is taken on trust until an answer rests on it, which saves
// a build. The bad end comes first, since it shows what the bug looks like.
bool Search::plan_ends() {
  using enum Answer::Status;
  if (const auto bad = goal_.bad()) {
    if (side(*bad) == Side::kUntested) return probe(*bad);
    if (side(*bad) == Side::kSkipped) return conclude(kEndSkipped, {*bad});
    if (verdicts_.at(*bad) == Verdict::kClean) return conclude(kNotReproduced, {*bad});
  }
  if (side(goal_.newer) == Side::kUntested) return probe(goal_.newer);
  if (side(goal_.newer) == Side::kSkipped) return conclude(kEndSkipped, {goal_.newer});
  const auto good = goal_.good() ? verdicts_.find(*goal_.good()) : verdicts_.end();
  return good != verdicts_.end() && good->second == Verdict::kSameBug &&
         conclude(kGoodEndFails, {good->first});
}

bool Search::plan_step_back() {
  if (!olds_.empty()) return false;
  const auto waypoint = std::ranges::find_if(goal_.waypoints, [&](Node node) {
    return side(node) == Side::kUntested && std::ranges::binary_search(suspects_, node);
  });
  return waypoint != goal_.waypoints.end() && probe(*waypoint);
}

// No older end is known, and all that was tried below the last tip, down to the root, does not
// build. It only looks for the edge of that stretch, along first parents.
bool Search::plan_unbuildable_past() {
  const auto unbuildable = [&](Node node) {
    return side(node) == Side::kSkipped && verdicts_.at(node) == Verdict::kUnbuildable;
  };
  if (!olds_.empty()) return false;
  std::vector<Node> line;  // newest first
  for (Node node = tips_.back(); !graph_->parents(node).empty();) {
    node = graph_->parents(node).front();
    if (side(node) != Side::kUntested && !unbuildable(node)) return false;
    line.push_back(node);
  }
  if (line.empty() || !unbuildable(line.back())) return false;
  const auto edge =
      static_cast<std::size_t>(std::ranges::find_if(line, unbuildable) - line.begin());
  if (edge > 0) return probe(line[edge / 2]);
  line.resize(std::min(line.size(), kUnbuildableInARow));
  const auto untested = std::ranges::find_if_not(line, unbuildable);
  if (untested != line.end()) return probe(*untested);
  return conclude(goal_.fix ? Answer::Status::kNotReproduced : Answer::Status::kAtLeastAsOld,
                  {tips_.back()});
}

void Search::plan_split() {
  // The first commit of a branch counts twice: its parent will be cleared by inference, so blaming
  // it takes one more test.
  std::vector<int> weights;
  for (std::size_t index = 0; index < suspects_.size(); ++index) {
    const auto parents = graph_->parents(suspects_[index]);
    const bool follows = index > 0 && !parents.empty() && parents.back() == suspects_[index - 1];
    const auto older = [&](Node parent) { return side(parent) == Side::kOlder; };
    weights.push_back(follows || std::ranges::any_of(parents, older) ? 1 : 2);
  }
  const Split split = split_suspects(*graph_, suspects_, weights);

  // Broken commits come in runs, so a probe keeps as far from skips as from the ends.
  std::vector<int> walls = {0, split.total};
  std::vector<char> tested(suspects_.size());
  for (const auto& [node, verdict] : verdicts_) {
    const auto found = std::ranges::lower_bound(suspects_, node);
    if (found == suspects_.end() || *found != node) continue;
    const auto index = static_cast<std::size_t>(found - suspects_.begin());
    tested[index] = 1;
    if (side(node) == Side::kSkipped) walls.push_back(split.below[index]);
  }
  std::ranges::sort(walls);
  const bool gave_up_inside = walls.size() - 2 >= kMaxSkippedSuspects;

  int best = 0;
  for (std::size_t index = 0; index < suspects_.size(); ++index) {
    const int position = split.below[index];
    const bool between_skips = position >= walls[1] && position <= walls[walls.size() - 2];
    if (tested[index] != 0 || (between_skips && gave_up_inside)) continue;
    probes_.push_back(
        {suspects_[index], distance_to_wall(walls, position) * (between_skips ? 1 : 2)});
    best = std::max(best, probes_.back().worth);
  }
  // Near the midpoint: at least a fifth of the suspects lie on either side.
  std::erase_if(probes_, [&](const Probe& one) { return one.worth * 5 < best * 2; });

  if (!probes_.empty()) return;
  if (goal_.fix && olds_.empty()) {
    conclude(Answer::Status::kNotReproduced, {tips_.back()});
  } else {
    conclude(Answer::Status::kCandidates, suspects_);
  }
}

// One suspect is left. Its parents were cleared by their descendants, which holds only if the bug
// came once and never left, so one of them has to be seen to differ. False: the search goes on.
bool Search::plan_confirmation() {
  using enum Answer::Status;
  const Node tip = tips_.back();
  std::optional<Node> untested;
  std::vector<Node> like_tip;
  for (const Node parent : graph_->parents(tip)) {
    if (side(parent) == Side::kOlder) return conclude(kFound, {tip});
    if (side(parent) == Side::kUntested && !untested) untested = parent;
    if (side(parent) == Side::kNewer) like_tip.push_back(parent);
  }
  if (untested) return probe(*untested);

  const bool root = graph_->parents(tip).empty();
  if (root && olds_.empty()) return conclude(goal_.fix ? kNotReproduced : kAsOldAsHistory, {tip});
  if (like_tip.empty() && !(root && goal_.fix)) return conclude(kFound, {tip});
  if (goal_.older && side(*goal_.older) == Side::kUntested) return probe(*goal_.older);
  return retreat(like_tip);
}

// The tip only inherited its verdict, as on a branch that left before a bug was fixed and brought
// back. Returns to the last tip that descends from a later node of the other kind.
bool Search::retreat(const std::vector<Node>& parents_like_tip) {
  const std::vector<char> earlier = graph_->ancestry(parents_like_tip);
  const auto has_later_old = [&](Node tip) {
    const std::vector<char> reached = graph_->ancestry(tip);
    return std::ranges::any_of(olds_,
                               [&](Node old) { return reached[old] != 0 && earlier[old] == 0; });
  };
  const Node tip = tips_.back();
  if (has_later_old(tip)) return conclude(Answer::Status::kFound, {tip});
  while (!tips_.empty() && !has_later_old(tips_.back())) {
    inherited_.push_back(tips_.back());
    tips_.pop_back();
  }
  if (tips_.empty()) {  // the older end is on another branch, and the change predates the fork
    if (parents_like_tip.empty()) return conclude(Answer::Status::kNotReproduced, {tip});
    tips_ = {parents_like_tip.front()};
    inherited_.clear();
    const std::vector<char> reached = graph_->ancestry(tips_.back());
    std::erase_if(olds_, [&](Node old) { return reached[old] == 0; });
  }
  recompute_suspects();
  return false;
}

bool Search::probe(Node node) {
  probes_ = {{node, 0}};
  return true;
}

bool Search::conclude(Answer::Status status, std::vector<Node> nodes) {
  answer_ = {status, std::move(nodes)};
  return true;
}

}  // namespace dinkel::bisect
