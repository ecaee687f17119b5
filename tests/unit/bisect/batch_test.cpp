#include "bisect/search/batch.h"

#include <gmock/gmock.h>

#include <latch>

#include "simulation.h"
#include "triage/reproduce.h"

namespace dinkel::bisect {
namespace {

class Batch : public testing::Test {
 protected:
  Batch() {
    std::mt19937 random(7);
    for (int bug = 0; bug < 12; ++bug) {
      culprits.push_back(static_cast<Node>(1 + random() % tip_of(graph)));
      infected.push_back(infected_by(graph, culprits.back()));
      searches.emplace_back(graph, goal);
    }
  }

  void expect_all_found() const {
    for (std::size_t bug = 0; bug < searches.size(); ++bug) {
      EXPECT_EQ(searches[bug].answer(), (Answer{Answer::Status::kFound, {culprits[bug]}}));
    }
  }

  const Graph graph = merged_branches(1000, 1);
  const Goal goal{.newer = tip_of(graph), .older = 0};
  std::vector<Node> culprits;
  std::vector<std::vector<char>> infected;
  std::vector<Search> searches;
  SimulatedTester tester{
      [this](std::size_t bug, Node node) { return verdict_if(infected[bug][node] != 0); }};
};

TEST_F(Batch, SharesBuildsAndEngineStarts) {
  std::size_t one_by_one = 0;
  for (const std::vector<char>& has_bug : infected) {
    one_by_one += simulate(graph, goal, [&](Node node) {
                    return verdict_if(has_bug[node] != 0);
                  }).visits.size();
  }
  const BuildCounts builds = run_batch(graph, searches, tester);
  expect_all_found();
  EXPECT_EQ(builds.total, tester.cache.size());
  EXPECT_LT(builds.total * 4, one_by_one * 3);
  EXPECT_EQ(std::ranges::count(tester.visits, goal.newer), 1);
}

TEST_F(Batch, GivesTheSameAnswersInParallel) {
  run_batch(graph, searches, tester, {.jobs = 4});
  expect_all_found();
}

TEST_F(Batch, StopsWhenAskedAndGoesOnLater) {
  std::stop_source stop;
  run_batch(graph, searches, tester,
            {.stop = stop.get_token(), .on_verdict = [&](std::size_t) { stop.request_stop(); }});
  EXPECT_EQ(tester.visits.size(), 1);
  run_batch(graph, searches, tester);
  expect_all_found();
}

TEST_F(Batch, ThrowsWhatTheTesterThrows) {
  SimulatedTester failing(
      [](std::size_t, Node) -> Verdict { throw std::runtime_error("disk full"); });
  EXPECT_THROW(run_batch(graph, searches, failing, {.jobs = 3}), std::runtime_error);
}

TEST(BatchJobs, VisitTwoNodesAtOnce) {
  struct Rendezvous : Tester {
    std::vector<Node> ready() override { return {}; }
    Tested visit(Node, const std::vector<std::size_t>&) override {
      both.arrive_and_wait();
      return {true, {Verdict::kClean}};
    }
    std::latch both{2};
  } tester;
  const Graph graph = Graph::line(4);
  std::vector<Search> searches = {Search(graph, {.newer = 2}), Search(graph, {.newer = 3})};
  EXPECT_EQ(run_batch(graph, searches, tester, {.jobs = 2}).total, 2);
}

TEST(CachedCommits, ArePreferredOnlyNearTheMidpoint) {
  const Graph graph = Graph::line(101);
  Search search(graph, {.newer = 100, .older = 0});
  search.record(100, Verdict::kSameBug);
  std::vector<char> ready(graph.size());
  ready[5] = 1;
  EXPECT_NEAR(search.next(ready), 50, 1);
  ready[30] = ready[60] = 1;
  EXPECT_EQ(search.next(ready), 60);
}

TEST(FlakyBugs, AreFoundByRepeatedTrials) {
  using triage::Showing;
  const Graph graph = Graph::line(500);
  for (const unsigned one_in : {1U, 2U, 5U, 10U}) {
    for (unsigned seed = 1; seed <= 10; ++seed) {
      std::mt19937 random(seed);
      const Node culprit = seed * 45;
      const auto trial_at = [&](Node node) {
        return [&, node] {
          return node >= culprit && random() % one_in == 0 ? Showing::kShown : Showing::kClean;
        };
      };
      const triage::HitRate rate = triage::measure_hit_rate(trial_at(499), 40);
      const Simulated run = simulate(graph, {.newer = 499, .older = 0}, [&](Node node) {
        return verdict_if(triage::repeat_until_shown(trial_at(node), rate.trials()) ==
                          Showing::kShown);
      });
      EXPECT_EQ(run.answer.nodes, std::vector{culprit}) << "one in " << one_in << ", seed " << seed;
    }
  }
}

}  // namespace
}  // namespace dinkel::bisect
