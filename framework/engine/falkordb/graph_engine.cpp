#include "engine/falkordb/graph_engine.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <random>
#include <thread>

#include "engine/breakdown.h"
#include "engine/falkordb/commands.h"
#include "engine/falkordb/result.h"
#include "engine/graph_dump.h"
#include "engine/last_will.h"
#include "engine/supervised_process.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::engine::falkordb {
namespace {

using Status = Outcome::Status;

std::string unused_graph_name() {
  std::random_device random;
  return fmt::format("dinkel_{:08x}{:08x}", random(), random());
}

// RedisGraph puts a run-time error after the rows.
const Reply* error_in(const Reply& reply) {
  if (reply.is_error()) return &reply;
  return !reply.items.empty() && reply.items.back().is_error() ? &reply.items.back() : nullptr;
}

Outcome failure_from(const std::string& error) {
  const bool at_limit = error == "Query timed out" || error.starts_with("Query's mem consumption");
  return {.status = at_limit ? Status::kTimeout : Status::kError,
          .message = without_echoes(valid_utf8(error))};
}

// Dropping one key of an index builds the rest anew.
bool changed_index(const Reply& reply) {
  return !reply.items.empty() &&
         std::ranges::any_of(reply.items.back().items,
                             [](const Reply& line) { return line.text.starts_with("Indices "); });
}

class GraphEngine : public Engine {
 public:
  GraphEngine(std::unique_ptr<Server> server, Duration housekeeping_limit)
      : server_(std::move(server)), housekeeping_limit_(housekeeping_limit) {
    connect();
    if (server_->process_id()) return;
    last_will_.emplace([this] {
      Channel channel = server_->connect();
      call(channel, {"GRAPH.DELETE", graph_}, give_up_after(housekeeping_limit_));
    });
  }

  ~GraphEngine() override {
    if (server_->process_id()) return;
    try {
      // Also without a connection, since a query that overran leaves its graph behind.
      if (!channel_ && !lost_) return;
      if (!channel_) channel_ = server_->connect();
      call(*channel_, {"GRAPH.DELETE", graph_}, give_up_after(std::chrono::seconds(5)));
    } catch (...) {  // NOLINT(bugprone-empty-catch): the server is gone, and nobody is left to tell
    }
  }

  std::string version() override { return version_; }
  std::string build_id() override { return version_ + " " + server_->module_fingerprint(); }

  std::string url() override {
    connect();
    return server_->url();
  }

  std::optional<int> process_id() override {
    connect();
    return server_->process_id();
  }

  void reset() override {
    names_ = {};
    if (channel_)
      throw_if_crashed_on_reset(guarded(housekeeping_limit_, [&] { return delete_graph(); }));
    connect();
  }

  void restart() override {
    channel_.reset();
    connect();
  }

  Outcome execute(const cypher::Statement& statement, Duration deadline) override {
    connect();
    const std::vector<Words> commands = commands_for(statement, graph_);
    Outcome outcome = guarded(with_grace(deadline), [&] {
      Outcome last;
      for (const Words& command : commands) last = run(command, deadline);
      return last;
    });
    // A failed statement's new names are taken back, and their numbers are given out again.
    if (outcome.status != Status::kOk) names_ = {};
    return outcome;
  }

  cypher::Graph dump() override { return dump_by_matching(*this, housekeeping_limit_); }

  std::optional<std::string> explain(const cypher::Statement& statement) override {
    if (std::holds_alternative<cypher::CreateConstraint>(statement.body)) return std::nullopt;
    cypher::Statement explained = statement;
    explained.options = {"EXPLAIN"};
    const Outcome outcome = execute(explained, housekeeping_limit_);
    if (outcome.status != Status::kOk) return std::nullopt;
    std::string plan;
    for (const cypher::List& row : outcome.result.rows) plan += *row[0].as<std::string>() + "\n";
    return plan;
  }

 private:
  Reply ask(const Words& command) { return call(*channel_, command, give_up_); }

  // Holds a conversation with the server, and turns its breakdown into an outcome.
  Outcome guarded(Duration limit, const std::function<Outcome()>& converse) {
    give_up_ = server_->watchdog(limit);
    Outcome failure;
    try {
      Outcome outcome = converse();
      if (!server_->has_reported()) return outcome;
      failure = server_->after_closing();
    } catch (const ChannelClosed&) {
      failure = server_->after_closing();
    } catch (const ChannelGaveUp&) {
      failure = server_->after_giving_up();
      lost_ = true;
    } catch (const MalformedReply& malformed) {
      failure = {.status = Status::kCrash,
                 .code = "malformed-reply",
                 .message = "the reply cannot be read: " + malformed.cause};
    }
    channel_.reset();
    return failure;
  }

  void connect() {
    if (channel_) return;
    channel_ = server_->connect();
    names_ = {};
    lost_ = false;
    const Outcome outcome = guarded(housekeeping_limit_, [&] {
      version_ = module_version();
      const Reply setting = ask({"GRAPH.CONFIG", "GET", "TIMEOUT_MAX"});
      longest_timeout_ = Duration(setting.items.size() == 2 ? setting[1].integer : 0);
      return delete_graph();
    });
    if (outcome.status != Status::kOk) {
      throw_run_error(
          outcome, fmt::format("cannot use the server at {}: {}", server_->url(), outcome.message));
    }
  }

  std::string module_version() {
    const Reply modules = ask({"MODULE", "LIST"});
    if (modules.is_error()) return "unknown";  // hosted servers forbid the command
    for (const Reply& module : modules.items) {
      if (module[1].text != "graph") continue;
      const std::int64_t number = module[3].integer;
      return fmt::format("{}.{}.{}", number / 10000, number / 100 % 100, number % 100);
    }
    throw RunError(fmt::format("the server at {} has no graph module", server_->url()));
  }

  Outcome delete_graph() {
    const Reply reply = ask({"GRAPH.DELETE", graph_});
    if (!reply.is_error() || contains(reply.text, "empty key")) return {};
    throw RunError(fmt::format("cannot delete graph {}: {}", graph_, reply.text));
  }

  Outcome run(Words command, Duration deadline) {
    const std::string name = command[0];
    if (name == "GRAPH.EXPLAIN") ask({"GRAPH.QUERY", graph_, "RETURN 1"});  // creates the graph
    if (name == "GRAPH.QUERY" || name == "GRAPH.PROFILE") {
      if (longest_timeout_ > Duration(0)) deadline = std::min(deadline, longest_timeout_);
      command.insert(command.end(), {"--compact", "TIMEOUT",
                                     std::to_string(std::max<Duration::rep>(deadline.count(), 1))});
    }
    const Reply reply = ask(command);
    if (const Reply* error = error_in(reply)) return failure_from(error->text);

    give_up_ = server_->watchdog(housekeeping_limit_);
    if (name == "GRAPH.CONSTRAINT") return await_constraint(command);
    Outcome outcome;
    if (name != "GRAPH.QUERY") {
      outcome.result.columns = {"plan"};
      for (const Reply& line : reply.items) outcome.result.rows.push_back({line.text});
      return outcome;
    }
    outcome.result = decode_table(reply, std::bind_front(&GraphEngine::name_of, this));
    if (changed_index(reply)) await_schema("indexes");
    return outcome;
  }

  Words first_column(const std::string& query) {
    const Reply reply = ask({"GRAPH.QUERY", graph_, query, "--compact"});
    Words texts;
    if (error_in(reply) != nullptr) return texts;
    for (const Reply& row : reply[1].items) texts.push_back(row[0][1].text);
    return texts;
  }

  // Indexes and constraints are built in the background. Old versions report no status.
  Words await_schema(std::string_view kind) {
    const auto unfinished = [](const std::string& status) {
      return contains(status, "UNDER CONSTRUCTION") || status == "PENDING";
    };
    const std::string query = fmt::format("CALL db.{}() YIELD status", kind);
    Words statuses = first_column(query);
    for (int attempt = 1; std::ranges::any_of(statuses, unfinished); ++attempt) {
      if (attempt % 50 == 0 && give_up_()) throw ChannelGaveUp{};
      std::this_thread::sleep_for(std::chrono::microseconds(std::min(attempt * 100, 5000)));
      statuses = first_column(query);
    }
    return statuses;
  }

  Outcome await_constraint(Words command) {
    if (std::ranges::count(await_schema("constraints"), "FAILED") == 0) return {};
    command[1] = "DROP";  // or it stays listed, and the next constraint would seem to fail too
    ask(command);
    return {.status = Status::kError, .message = "Constraint creation failed"};
  }

  std::string name_of(NameKind kind, std::int64_t id) {
    constexpr std::array kQueries = {"CALL db.labels()", "CALL db.relationshipTypes()",
                                     "CALL db.propertyKeys()"};
    const auto index = static_cast<std::size_t>(kind);
    Words& names = names_.at(index);
    if (id >= std::ssize(names)) names = first_column(kQueries.at(index));
    return id >= 0 && id < std::ssize(names) ? names[id] : fmt::format("#{}", id);
  }

  std::unique_ptr<Server> server_;
  Duration housekeeping_limit_;
  std::string graph_ = unused_graph_name();
  std::optional<Channel> channel_;  // none after a failure, until the next call
  bool lost_ = false;               // a query may still be running on the server
  GiveUp give_up_;
  std::string version_;
  Duration longest_timeout_{};         // the server refuses a longer one; zero: no limit
  std::array<Words, 3> names_;         // by NameKind
  std::optional<LastWill> last_will_;  // if attached
};

}  // namespace

std::string without_echoes(std::string message) {
  static const RE2 kPosition(R"((?s)^(errMsg: .*?) line: \d+, column: .*)");
  static const RE2 kPatternAlias(R"((?s)( alias '?)[\[(].*?('| within the record)?$)");
  static const RE2 kRustPosition(R"((?s), errCtx: .*, pos \d+$)");
  if (RE2::Replace(&message, kRustPosition, "")) {
    // The engine in Rust leaves out the prefix by which a syntax error is known.
    return message.starts_with("Invalid input") ? "errMsg: " + message : message;
  }
  if (!RE2::Replace(&message, kPosition, R"(\1)")) {
    RE2::Replace(&message, kPatternAlias, R"(\1<pattern>\2)");
  }
  return message;
}

std::unique_ptr<Engine> open_graph(std::unique_ptr<Server> server, Duration housekeeping_limit) {
  return std::make_unique<GraphEngine>(std::move(server), housekeeping_limit);
}

}  // namespace dinkel::engine::falkordb
