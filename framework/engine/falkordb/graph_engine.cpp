#include "engine/falkordb/graph_engine.h"

#include <fmt/core.h>

#include "engine/breakdown.h"
#include "engine/graph_dump.h"
#include "engine/history_server.h"
#include "engine/supervision/store_folder.h"
#include "support/text.h"

namespace dinkel::engine::falkordb {
namespace {

using cypher::Control;
using Status = Outcome::Status;

constexpr int kThreadsOfARace = 4;

Outcome outcome_of_reply(const Reply& reply) {
  return reply.is_error() ? Outcome{.status = Status::kError, .message = reply.text} : Outcome();
}

void await_rewritten_log(Conversation& server) {
  server.await_reply({"INFO", "persistence"},
                     "aof_rewrite_in_progress:0\r\naof_rewrite_scheduled:0");
}

class GraphConnection : public HistoryConnection {
 public:
  explicit GraphConnection(Server& server)
      : conversation_(server.connect_again()), logs_writes_(server.launch().logs_writes) {}

  Outcome execute(const cypher::Statement& step, Duration deadline) override {
    return converse([&] {
      conversation_.limit_to(deadline);
      if (!std::exchange(greeted_, true)) conversation_.learn_longest_timeout();
      conversation_.forget_names();  // another connection may have given some back
      if (!is_step(step, Control::kCheckpoint)) return conversation_.execute(step, deadline);
      Outcome saved = outcome_of_reply(conversation_.ask({logs_writes_ ? "BGREWRITEAOF" : "SAVE"}));
      await_rewritten_log(conversation_);
      return saved;
    });
  }

 private:
  Conversation conversation_;
  bool logs_writes_;
  bool greeted_ = false;
};

// For a history, it replaces its server by one that keeps its data.
class GraphEngine final : public Engine, private HistoryServer {
 public:
  explicit GraphEngine(std::unique_ptr<Server> server) : server_(std::move(server)) {
    open();
    if (!server_->is_ours()) last_will_.emplace([this] { delete_anew(server_->chore_limit()); });
  }

  ~GraphEngine() override {
    // Also without a connection, since a query that overran leaves its graph behind.
    if (!last_will_ || (!server_->is_open() && !overran_)) return;
    try {
      delete_anew(std::chrono::seconds(5));
    } catch (...) {  // NOLINT(bugprone-empty-catch): the server is gone, and nobody is left to tell
    }
  }

  std::string version() override { return version_; }
  std::string build_id() override { return version_ + " " + server_->module_fingerprint(); }
  std::string url() override { return open().url(); }
  std::optional<int> process_id() override { return open().process_id(); }
  cypher::Graph dump() override { return dump_by_matching(*this, server_->chore_limit()); }
  HistoryServer* history_server() override { return this; }

  void reset() override {
    const Outcome deleted =
        server_->talk([&](Conversation& server) { return delete_graph(server); });
    end_history();
    throw_if_crashed_on_reset(deleted);
    open();
  }

  void restart() override {
    end_history();
    server_->close();
    open();
  }

  Outcome execute(const cypher::Statement& statement, Duration deadline) override {
    Outcome outcome = open().talk([&](Conversation& server) {
      if (in_history_) server.forget_names();
      return server.execute(statement, deadline);
    });
    overran_ = outcome.status == Status::kUnresponsive;
    return outcome;
  }

  std::optional<std::string> explain(const cypher::Statement& statement) override {
    if (std::holds_alternative<cypher::CreateConstraint>(statement.body)) return std::nullopt;
    cypher::Statement explained = statement;
    explained.options = {"EXPLAIN"};
    const Outcome outcome = execute(explained, server_->chore_limit());
    if (outcome.status != Status::kOk) return std::nullopt;
    std::string plan;
    for (const cypher::List& row : outcome.result.rows) plan += *row[0].as<std::string>() + "\n";
    return plan;
  }

  std::optional<std::int64_t> allocated_bytes() override {
    const std::string bytes = info("memory", "used_memory");
    return bytes.empty() ? std::nullopt : std::optional(std::strtoll(bytes.c_str(), nullptr, 10));
  }

  // Empty if the server does not say, as a hosted one may not.
  std::string info(const char* section, const char* name) {
    std::string value;
    open().talk([&](Conversation& server) {
      value = info_field(server.ask({"INFO", section}), name);
      return Outcome();
    });
    return value;
  }

 private:
  Server& open() {
    if (!server_->is_open()) end_history();
    if (server_->is_open()) return *server_;
    server_->open();
    const Outcome outcome = server_->talk([&](Conversation& server) {
      version_ = module_version(server);
      server.learn_longest_timeout();
      return delete_graph(server);
    });
    if (outcome.status != Status::kOk)
      throw_run_error(
          outcome, fmt::format("cannot use the server at {}: {}", server_->url(), outcome.message));
    return *server_;
  }

  std::string module_version(Conversation& server) const {
    const Reply modules = server.ask({"MODULE", "LIST"});
    if (modules.is_error()) return "unknown";  // hosted servers forbid the command
    for (const Reply& module : modules.items) {
      if (module[1].text != "graph") continue;
      const std::int64_t number = module[3].integer;
      // The engine in Rust and the branch in C both call themselves 99, but word their errors
      // apart.
      const bool is_rust =
          number >= 990000 &&
          !server.ask({"GRAPH.QUERY", server_->graph(), "RETURN +"}).text.starts_with("errMsg:");
      return fmt::format("{}.{}.{}{}", number / 10000, number / 100 % 100, number % 100,
                         is_rust ? "-rust" : "");
    }
    throw RunError(fmt::format("the server at {} has no graph module", server_->url()));
  }

  Outcome delete_graph(Conversation& server) const {
    server.forget_names();
    const Reply reply = server.ask({"GRAPH.DELETE", server_->graph()});
    if (!reply.is_error() || contains(reply.text, "empty key")) return {};
    throw RunError(fmt::format("cannot delete graph {}: {}", server_->graph(), reply.text));
  }

  void delete_anew(Duration limit) const {
    Conversation server = server_->connect_again();
    server.limit_to(limit);
    delete_graph(server);
  }

  bool has(Control step) const override {
    if (step == Control::kSession || step == Control::kOverlap) return true;
    return (step == Control::kCheckpoint || ends_connections(step)) && server_->is_ours();
  }

  void begin_history(cypher::EnumSet<Control> steps) override {
    reset();
    in_history_ = true;
    if (!server_->is_ours() || steps == cypher::EnumSet{Control::kSession}) return;
    const auto start = [&] {
      std::unique_ptr<Server> before = std::exchange(
          server_,
          started_on_new_store({.logs_writes = steps.has(Control::kKill),
                                .port = steps.has(Control::kReplica) ? free_loopback_port() : 0,
                                .threads = steps.has(Control::kOverlap) ? kThreadsOfARace : 1}));
      if (!plain_) plain_ = std::move(before);
      return steps.has(Control::kReplica) ? start_replica() : Outcome();
    };
    Outcome started = start();
    // Now and then a first sync stalls. No step has run yet, so that must not end a campaign.
    if (started.status != Status::kOk) started = start();
    if (started.status != Status::kOk)
      throw_run_error(started, "the replica did not start: " + started.message);
  }

  std::unique_ptr<Server> started_on_new_store(Launch launch) {
    if (!stores_) stores_.emplace();
    launch.store = stores_->path() / std::to_string(++launches_);
    fs::create_directory(launch.store);
    std::unique_ptr<Server> server = server_->sibling(std::move(launch));
    server->open();
    return server;
  }

  void end_history() {
    in_history_ = false;
    if (!plain_) return;
    replica_.reset();
    server_ = std::move(plain_);
    stores_->clear();
  }

  std::unique_ptr<HistoryConnection> connect() override {
    return std::make_unique<GraphConnection>(*server_);
  }
  Outcome diagnose(Outcome failure) override { return server_->diagnose(std::move(failure)); }
  void kill() override { server_ = server_->sibling(server_->launch()); }

  // It returns once the replica has a copy, and from then on gets each write.
  Outcome start_replica() {
    Launch launch = server_->launch();
    launch.port = free_loopback_port();
    replica_ = started_on_new_store(launch);
    return replica_->talk([&](Conversation& replica) {
      replica.ask({"REPLICAOF", "127.0.0.1", std::to_string(server_->launch().port)});
      replica.await_reply({"INFO", "replication"}, "master_link_status:up");
      return Outcome();
    });
  }

  Outcome tell(const Words& command) {
    return server_->talk(
        [&](Conversation& server) { return outcome_of_reply(server.ask(command)); });
  }

  Outcome promote_replica() {
    const std::string mark = "caught up " + std::to_string(++launches_);
    Outcome outcome = replica_ ? Outcome() : start_replica();
    if (outcome.status == Status::kOk) outcome = tell({"SET", "mark", mark});
    if (outcome.status != Status::kOk) return outcome;
    outcome = replica_->talk([&](Conversation& replica) {
      replica.await_reply({"GET", "mark"}, mark);
      replica.ask({"REPLICAOF", "NO", "ONE"});
      await_rewritten_log(replica);  // until then, its log lacks the copy that it started from
      return replica.await_loaded_schema();
    });
    server_ = std::move(replica_);
    return outcome;
  }

  Outcome recover(Control step) override {
    if (step == Control::kReplica) return promote_replica();
    replica_.reset();  // it would take seconds to find its primary again
    if (step == Control::kReopen && !server_->launch().logs_writes) {
      if (Outcome saved = tell({"SAVE"}); saved.status != Status::kOk) return saved;
    }
    try {
      server_->open();
    } catch (const DidNotStart& failure) {
      return as_failed_recovery(failure.outcome);
    }
    return server_->talk(&Conversation::await_loaded_schema);
  }

  std::optional<StoreFolder> stores_;
  std::unique_ptr<Server> server_;  // closed after a failure, until the next call
  std::unique_ptr<Server> plain_;   // waits for the end of a history
  std::unique_ptr<Server> replica_;
  int launches_ = 0;
  bool in_history_ = false;
  bool overran_ = false;  // a query may still be running on the server
  std::string version_;
  std::optional<LastWill> last_will_;  // if attached
};

}  // namespace

std::unique_ptr<Engine> open_graph(std::unique_ptr<Server> server) {
  return std::make_unique<GraphEngine>(std::move(server));
}

std::string server_version(Engine& engine) {
  auto* own = dynamic_cast<GraphEngine*>(&engine);
  const std::string version = own == nullptr ? "" : own->info("server", "redis_version");
  return version.empty() ? "" : "Redis " + version;
}

}  // namespace dinkel::engine::falkordb
