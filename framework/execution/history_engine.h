#pragma once

#include <array>
#include <future>
#include <memory>
#include <optional>
#include <vector>

#include "engine/history_server.h"

namespace dinkel::execution {

// The message of a step that :kill cut short. It has taken effect whole, or not at all.
inline constexpr const char* kInterrupted = "interrupted";

// An engine that also takes the steps of a history. It keeps their order, whatever the timing: a
// step ends before the next begins, unless it waits for a lock or follows :overlap.
class HistoryEngine final : public engine::Engine {
 public:
  HistoryEngine(engine::Engine& engine, cypher::EnumSet<cypher::Control> steps);
  ~HistoryEngine() override;

  std::string version() override { return engine_.version(); }
  void reset() override;
  void restart() override;
  cypher::Graph dump() override { return engine_.dump(); }  // what has been committed
  std::optional<std::string> explain(const cypher::Statement& statement) override {
    return engine_.explain(statement);
  }

  // A step that is still under way gives kOk and no rows.
  engine::Outcome execute(const cypher::Statement& step, engine::Duration deadline) override;

  // Steps count from the last reset().
  struct LateStep {
    std::size_t step = 0;
    std::size_t ended_after = 0;
    engine::Outcome outcome;
  };
  // Rolls back what is open, and gives the real outcomes of the steps that were left under way.
  std::vector<LateStep> settle();

 private:
  class Session;
  struct Running {
    std::size_t step = 0;
    std::size_t session = 0;
    bool overlaps = false;
    std::shared_future<engine::Outcome> outcome;
  };

  engine::Outcome dispatch(const cypher::Statement& step, engine::Duration deadline);
  engine::Outcome run_in_session(const cypher::Statement& step, engine::Duration deadline);
  void await_end_or_lock(const Running& running);
  engine::Outcome diagnosed(engine::Outcome outcome);
  void collect_ended();
  void end_transactions();
  void kill_server();
  void close_sessions();

  engine::Engine& engine_;
  engine::HistoryServer* server_;
  cypher::EnumSet<cypher::Control> steps_;

  std::array<std::unique_ptr<Session>, cypher::kMostSessions> sessions_;
  std::size_t session_ = 0;
  std::size_t step_ = 0;
  bool overlaps_next_ = false;
  std::vector<Running> running_;
  std::vector<LateStep> late_;
  std::optional<engine::Outcome> loss_;  // of the store
};

}  // namespace dinkel::execution
