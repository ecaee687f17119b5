#include "bisect/search/search.h"

#include <gmock/gmock.h>

#include <string>

#include "simulation.h"
#include "support/text.h"

namespace dinkel::bisect {
namespace {

using Status = Answer::Status;
using testing::ElementsAre;

// Nodes are letters from 'a', and the last is the newer end.
struct HistoryCase {
  const char* name;
  const char* merges;    // "e:b f:de": e's parent is b, f merges d and e; else the letter before
  std::string verdicts;  // B same bug, . clean, x different failure, # unbuildable
  char older;            // '-': not given
  bool fix;
  Status status;
  const char* nodes;
};

Graph graph_of(const HistoryCase& row) {
  std::map<char, std::string> listed;
  for (const std::string& word : split(row.merges, ' ')) {
    if (!word.empty()) listed[word[0]] = word.substr(2);
  }
  Graph graph;
  for (char name = 'a'; graph.size() < row.verdicts.size(); ++name) {
    listed.emplace(name, name == 'a' ? "" : std::string(1, static_cast<char>(name - 1)));
    std::vector<Node> parents;
    for (const char parent : listed[name]) parents.push_back(static_cast<Node>(parent - 'a'));
    graph.add(parents);
  }
  return graph;
}

const HistoryCase kHistories[] = {
    {"Linear", "", "....BBBB", 'a', false, Status::kFound, "e"},
    {"BadEndItself", "", ".......B", 'a', false, Status::kFound, "h"},
    {"JustAfterTheGoodEnd", "", ".BBBBBBB", 'a', false, Status::kFound, "b"},
    {"NoGoodEnd", "", "..BBBBBBBBBBBB", '-', false, Status::kFound, "c"},
    {"AsOldAsTheHistory", "", "BBBBBB", '-', false, Status::kAsOldAsHistory, "a"},
    {"OneCommit", "", "B", '-', false, Status::kAsOldAsHistory, "a"},
    {"OnAMergedBranch", "e:b h:dg", ".....BBBB", 'a', false, Status::kFound, "f"},
    {"FirstOfABranch", "e:b h:dg", "....BBBBB", 'a', false, Status::kFound, "e"},
    {"BesideAMergedBranch", "e:b h:dg", "..BB...BB", 'a', false, Status::kFound, "c"},
    {"TheMergeItself", "e:b h:dg", ".......BB", 'a', false, Status::kFound, "h"},
    {"Octopus", "c:a d:a e:bcd", "..B.BB", 'a', false, Status::kFound, "c"},
    {"BranchOlderThanTheGoodEnd", "e:a g:df", "....BBBB", 'c', false, Status::kFound, "e"},
    {"SecondRoot", "d: f:ce", "...BBBB", 'a', false, Status::kFound, "d"},
    {"GoodEndOnAnotherBranch", "e:b", ".....BB", 'd', false, Status::kFound, "f"},
    {"GoodEndHasABackportedFix", "e:c", ".BB.BBB", 'd', false, Status::kFound, "b"},
    {"BrokenRangeBefore", "", ".#######..BB", 'a', false, Status::kFound, "k"},
    {"BrokenRangeAfter", "", "..B########B", 'a', false, Status::kFound, "c"},
    {"BrokenRangeHides", "", "...###BBB", 'a', false, Status::kCandidates, "defg"},
    {"IslandInABrokenRange", "", ".###.B###B", 'a', false, Status::kFound, "f"},
    {"BrokenBackToTheRoot", "", "##BBB", '-', false, Status::kAtLeastAsOld, "c"},
    {"ASlipIsNotTheEdge", "", "###..B##BBBBBBBB", '-', false, Status::kFound, "f"},
    {"OtherCrashesBackToTheRoot", "", "xxBBB", '-', false, Status::kCandidates, "abc"},
    {"GoodEndIsTrusted", "", "#BBB", 'a', false, Status::kFound, "b"},
    {"UnrelatedCrashIsNotBad", "", "..xxxx..BB", 'a', false, Status::kFound, "i"},
    {"UnrelatedCrashIsNotGood", "", ".BBxxxxBBB", 'a', false, Status::kFound, "b"},
    {"UnrelatedCrashHides", "", "..xxBB", 'a', false, Status::kCandidates, "cde"},
    {"BroughtBack", "", ".BBBBB...BBB", '-', false, Status::kFound, "j"},
    {"BroughtBackBesideAnOldBranch", "f:b n:em", ".B..BBBBBBBBBB", 'c', false, Status::kFound, "e"},
    {"BroughtBackByAMerge", "e:b k:dj", ".B..BBBBBBBB", 'c', false, Status::kFound, "k"},
    {"VerdictsSwapped", "", "BBB...", 'a', false, Status::kNotReproduced, "f"},
    {"GoodEndIsBad", "", "..BBBBB", 'c', false, Status::kGoodEndFails, "c"},
    {"BadEndIsBroken", "", "..BB#", 'a', false, Status::kEndSkipped, "e"},
    {"Fix", "", "BBBB...", 'a', true, Status::kFound, "e"},
    {"FixWithNoBadEnd", "", "..BBBBB..", '-', true, Status::kFound, "h"},
    {"FixBesideABranchOlderThanTheBug", "e:a m:dl", ".BB...........", 'b', true, Status::kFound,
     "d"},
    {"FixBesideASecondRoot", "d: l:ck", "BB...........", 'a', true, Status::kFound, "c"},
    {"FixIsHidden", "", "BB#x..", 'a', true, Status::kCandidates, "cde"},
    {"NotFixed", "", "BBBB", 'a', true, Status::kGoodEndFails, "d"},
    {"FixOfNoBug", "", ".....", '-', true, Status::kNotReproduced, "a"},
    {"FixWithACleanBadEnd", "", "..BB.", 'a', true, Status::kNotReproduced, "a"},
};

TEST(Search, AnswersEachHistory) {
  for (const HistoryCase& row : kHistories) {
    SCOPED_TRACE(row.name);
    const Graph graph = graph_of(row);
    Goal goal{tip_of(graph), {}, waypoints_from(graph, tip_of(graph), {}), row.fix};
    if (row.older != '-') goal.older = row.older - 'a';
    const Answer answer =
        simulate(graph, goal, [&](Node node) {
          return static_cast<Verdict>(std::string("B.x#").find(row.verdicts[node]));
        }).answer;
    std::string nodes;
    for (const Node node : answer.nodes) nodes += static_cast<char>('a' + node);
    EXPECT_EQ(answer.status, row.status);
    EXPECT_EQ(nodes, row.nodes);
  }
}

TEST(Search, RefusesSwappedEnds) {
  const Graph graph = Graph::line(5);
  EXPECT_THROW(Search(graph, {.newer = 1, .older = 4}), std::invalid_argument);
  EXPECT_THROW(Search(graph, {.newer = 2, .older = 2}), std::invalid_argument);
}

TEST(Search, DoesNotBuildAllOfALongBrokenRange) {
  const Graph graph = Graph::line(3000);
  const Simulated run = simulate(graph, {.newer = 2999, .older = 0}, [](Node node) {
    return node >= 1000 && node < 1400 ? Verdict::kUnbuildable : verdict_if(node >= 1200);
  });
  EXPECT_EQ(run.answer.status, Status::kCandidates);
  EXPECT_EQ(run.answer.nodes.front(), 1000);
  EXPECT_EQ(run.answer.nodes.back(), 1400);
  EXPECT_LT(run.visits.size(), 60);
}

TEST(Search, StopsAtAPastThatDoesNotBuild) {
  const Graph graph = Graph::line(3000);
  const Simulated run =
      simulate(graph, {.newer = 2999, .waypoints = waypoints_from(graph, 2999, {})},
               [](Node node) { return node < 2500 ? Verdict::kUnbuildable : Verdict::kSameBug; });
  EXPECT_EQ(run.answer, (Answer{Status::kAtLeastAsOld, {2500}}));
  EXPECT_LE(run.visits.size(), 19);
}

TEST(Waypoints, AreReleasesThenDoublingStrides) {
  const std::vector<Node> releases = {20, 30, 40, 50, 55, 58, 60, 62};
  EXPECT_THAT(waypoints_from(Graph::line(63), 60, releases),
              ElementsAre(58, 55, 40, 20, 19, 17, 13, 5, 0));
}

// Any node may be a parent, and the last node merges all heads.
Graph tangled_graph(std::mt19937& random) {
  Graph graph;
  std::set<Node> heads = {graph.add({})};
  for (std::size_t size = 2 + random() % 60; graph.size() < size;) {
    std::set<Node> parents;
    do {
      parents.insert(static_cast<Node>(graph.size() - 1 - random() % std::min(graph.size(), 6UL)));
    } while (random() % 4 == 0);
    for (const Node parent : parents) heads.erase(parent);
    heads.insert(graph.add(std::vector(parents.begin(), parents.end())));
  }
  graph.add(std::vector(heads.begin(), heads.end()));
  return graph;
}

// With every verdict known: the nodes that could be the first with the tip's verdict.
std::vector<Node> possible_culprits(const Graph& graph, const std::vector<Verdict>& verdicts) {
  std::vector<Node> possible;
  for (Node node = 1; node < graph.size(); ++node) {
    const std::vector<char> infected = infected_by(graph, node);
    bool fits = true;
    for (Node other = 0; other < graph.size(); ++other) {
      if (verdicts[other] == Verdict::kUnbuildable) continue;
      fits = fits && (infected[other] != 0) == (verdicts[other] == verdicts.back());
    }
    if (fits) possible.push_back(node);
  }
  return possible;
}

TEST(Search, EqualsTestingEveryCommitOfRandomGraphs) {
  int hidden = 0;
  for (unsigned seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const Graph graph = tangled_graph(random);
    const Node tip = tip_of(graph);
    const bool fix = seed % 2 == 1;
    const std::vector<char> changed = infected_by(graph, static_cast<Node>(1 + random() % tip));
    std::vector<Verdict> verdicts;
    for (Node node = 0; node <= tip; ++node) {
      const bool broken = seed % 3 == 0 && node != 0 && node != tip && random() % 4 == 0;
      verdicts.push_back(broken ? Verdict::kUnbuildable : verdict_if((changed[node] != 0) != fix));
    }
    Goal goal{tip, {}, waypoints_from(graph, tip, {}), fix};
    if (seed % 5 < 3) goal.older = 0;

    const Answer answer = simulate(graph, goal, [&](Node node) { return verdicts[node]; }).answer;
    const std::vector<Node> possible = possible_culprits(graph, verdicts);
    if (answer.status == Status::kCandidates) {
      // Commits outside the suspects can rule out a skipped one, and the search builds none of
      // those.
      ++hidden;
      EXPECT_THAT(answer.nodes, testing::IsSupersetOf(possible));
      const auto skipped = [&](Node node) { return verdicts[node] == Verdict::kUnbuildable; };
      EXPECT_TRUE(std::all_of(answer.nodes.begin(), answer.nodes.end() - 1, skipped));
    } else {
      EXPECT_EQ(answer, (Answer{Status::kFound, possible}));
    }
  }
  EXPECT_GT(hidden, 20);
}

// Bugs that come and go have several causes. Any answer must be a place where the verdict changes.
TEST(Search, BlamesOnlyARealChangeWhenABugComesAndGoes) {
  for (unsigned seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const Graph graph = tangled_graph(random);
    const Node tip = tip_of(graph);
    std::vector<bool> like_tip = {false};
    for (Node node = 1; node < tip; ++node) {
      const auto parents = graph.parents(node);
      like_tip.push_back(like_tip[parents[random() % parents.size()]] != (random() % 8 == 0));
    }
    like_tip.push_back(true);
    auto older = static_cast<Node>(random() % tip);
    while (like_tip[older]) --older;
    const bool fix = seed % 2 == 1;

    const Answer answer = simulate(graph, {tip, older, {}, fix}, [&](Node node) {
                            return verdict_if(like_tip[node] != fix);
                          }).answer;
    ASSERT_EQ(answer.status, Status::kFound);
    EXPECT_TRUE(like_tip[answer.nodes[0]]);
    EXPECT_FALSE(std::ranges::all_of(graph.parents(answer.nodes[0]),
                                     [&](Node parent) { return like_tip[parent]; }));
  }
}

}  // namespace
}  // namespace dinkel::bisect
