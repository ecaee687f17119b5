#include "engine/age/session.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <thread>

#include "engine/age/agtype.h"
#include "engine/age/failure.h"
#include "engine/age/sql.h"
#include "engine/breakdown.h"
#include "engine/effects.h"
#include "engine/install.h"
#include "engine/supervised_process.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::engine::age {
namespace {

using Status = Outcome::Status;

constexpr const char* kGraph = "dinkel";
constexpr Duration kLateness = std::chrono::seconds(1);  // of statement_timeout
constexpr std::size_t kMaxSearchedColumns = 64;

// Each new graph leaves dead rows in the catalog, and takes one of the 128 slots that AGE has for
// noticing changes.
constexpr int kResetsPerCluster = 100;

Duration chore_limit(double timeout_scale) {
  return scaled(kHousekeepingLimit, std::max(timeout_scale, 1.0));
}

std::string unique_graph_name() {
  std::random_device random;
  return fmt::format("{}_{:08x}{:08x}", kGraph, random(), random());
}

bool is_column_mismatch(const Outcome& outcome) {
  return outcome.code == "42804" && contains(outcome.message, "column definition list");
}

// Text that is no agtype, such as a plan's line, stays text.
cypher::Value decode_cell(const std::optional<std::string>& cell) {
  if (!cell) return {};
  if (auto value = parse_agtype(*cell)) return std::move(*value);
  return cypher::Opaque{"text", valid_utf8(*cell)};
}

template <class T>
T stored(const std::optional<std::string>& cell) {
  const cypher::Value value = decode_cell(cell);
  if (const T* wanted = value.as<T>()) return *wanted;
  throw RunError("AGE's tables hold the unexpected value " +
                 abbreviate(cell.value_or("NULL"), 200));
}

}  // namespace

Session::Session(const Extension& extension, double timeout_scale)
    : cluster_(std::make_unique<Cluster>(extension)),
      graph_(kGraph),
      fingerprint_("+" + fingerprint({extension.module})),
      chore_limit_(chore_limit(timeout_scale)) {
  restart();
}

Session::Session(Address address, double timeout_scale)
    : address_(std::move(address)),
      graph_(unique_graph_name()),
      chore_limit_(chore_limit(timeout_scale)) {
  last_will_.emplace([this] { drop_own_graph(); });
  restart();
}

Session::~Session() {
  if (!cluster_) drop_own_graph();
}

void Session::drop_own_graph() {
  if (!connection_ || !connection_->failure().empty()) connection_.emplace(address_);
  for (const std::string& sql : {std::string("RESET statement_timeout"),
                                 fmt::format("SELECT ag_catalog.drop_graph('{}', true)", graph_)}) {
    if (connection_->run(sql, give_up_after(chore_limit_)).end != Reply::End::kComplete) return;
  }
}

// A server that has answered before gets time to recover from a crash.
void Session::attach() {
  const GiveUp too_late = give_up_after(version_.empty() ? Duration::zero() : chore_limit_);
  while (!connection_.emplace(address_).failure().empty()) {
    const std::string failure = connection_->failure();
    connection_.reset();
    if (too_late()) throw RunError("cannot connect to PostgreSQL: " + failure);
    std::this_thread::sleep_for(Duration(100));
  }
  server_limit_.reset();
  // Only superusers may load it from the first place, and nobody has to if it is preloaded.
  if (!ask("LOAD 'age'", chore_limit_).ok()) ask("LOAD '$libdir/plugins/age'", chore_limit_);
}

void Session::prepare_session() {
  require("SET search_path = ag_catalog, public");
  require("SET standard_conforming_strings = on");
  const auto facts = require(
      "SELECT extversion, pg_postmaster_start_time() FROM pg_extension WHERE extname = 'age'");
  if (facts.empty()) throw RunError("the database has no AGE; run CREATE EXTENSION age in it");
  version_ = facts[0][0].value_or("");
  started_at_ = facts[0][1].value_or("");
}

void Session::restart() {
  connection_.reset();
  server_limit_.reset();
  if (cluster_) {
    connection_ = cluster_->restart();
  } else {
    attach();
  }
  prepare_session();
  require(fmt::format("SELECT drop_graph(name, true) FROM ag_graph WHERE name = '{}'", graph_));
  require(fmt::format("SELECT create_graph('{}')", graph_));
  used_ = false;
  resets_ = 0;
}

bool Session::replace_graph() {
  const Answer dropped = ask(fmt::format("SELECT drop_graph('{}', true)", graph_), chore_limit_);
  throw_if_crashed_on_reset(dropped.outcome);
  return dropped.ok() && ask(fmt::format("SELECT create_graph('{}')", graph_), chore_limit_).ok();
}

void Session::reset() {
  const bool worn = cluster_ && used_ && ++resets_ >= kResetsPerCluster;
  if (worn || !(used_ ? replace_graph() : ask("SELECT", chore_limit_).ok())) restart();
  used_ = false;
}

Session::Answer Session::ask(const std::string& sql, Duration deadline,
                             const std::optional<std::string>& parameter) {
  if (!connection_) return {{.status = Status::kKilled, .message = "the connection is closed"}};
  Reply reply;
  if (server_limit_ != deadline) {
    const auto milliseconds = std::clamp<Duration::rep>(deadline.count(), 1, 2'000'000'000);
    // A short limit can hit the very command that lifts it.
    for (int attempt = 0; attempt < 10 && (attempt == 0 || reply.error); ++attempt) {
      reply = connection_->run(fmt::format("SET statement_timeout = {}", milliseconds),
                               give_up_after(chore_limit_));
      if (reply.end != Reply::End::kComplete) break;
    }
    if (reply.ok()) server_limit_ = deadline;
  }
  if (reply.ok()) {
    const GiveUp too_late = give_up_after(with_grace(deadline) + kLateness);
    const GiveUp give_up = [&] {
      return too_late() || (cluster_ && cluster_->exceeds_memory_limit());
    };
    reply = connection_->run(sql, give_up, parameter);
  }
  if (reply.end != Reply::End::kComplete) return {give_up_connection(reply)};
  if (!reply.error) return {{}, std::move(reply.rows)};
  reply.error->message = replace_all(reply.error->message, graph_, kGraph);
  return {outcome_of_error(*reply.error)};
}

std::vector<Reply::Row> Session::require(const std::string& sql) {
  Answer answer = ask(sql, chore_limit_);
  if (!answer.ok())
    throw_run_error(answer.outcome, fmt::format("`{}` failed: {}", sql, answer.outcome.message));
  return std::move(answer.rows);
}

Outcome Session::give_up_connection(const Reply& reply) {
  const bool lost = reply.end == Reply::End::kLost;
  if (!lost && !cluster_) connection_->cancel();
  connection_.reset();
  if (!lost) {
    if (cluster_) cluster_->stop();
    return {.status = Status::kUnresponsive,
            .message = "no answer within the limits of time and memory"};
  }
  if (!reply.error || reply.error->severity != "FATAL") {
    return cluster_ ? cluster_->post_mortem() : attached_post_mortem();
  }
  // A FATAL error ends the backend and spares the server.
  Outcome outcome = outcome_of_error(*reply.error);
  if (outcome.status == Status::kError) outcome.status = Status::kCrash;
  if (outcome.status == Status::kTimeout) outcome.status = Status::kUnresponsive;
  return outcome;
}

// With no log to read: a server that lives on after a backend went without a word has had a crash.
Outcome Session::attached_post_mortem() {
  const GiveUp too_late = give_up_after(chore_limit_);
  for (; !too_late(); std::this_thread::sleep_for(Duration(100))) {
    Connection probe(address_);
    if (!probe.failure().empty()) continue;
    const Reply reply = probe.run("SELECT pg_postmaster_start_time()", too_late);
    if (!reply.ok()) continue;
    if (reply.rows.at(0).at(0) != started_at_) break;
    return {.status = Status::kCrash,
            .code = "connection lost",
            .message = "the server closed the connection unexpectedly"};
  }
  return {.status = Status::kKilled, .message = "the server went away"};
}

Outcome Session::run_query(const cypher::Statement& statement, const std::string& prefix,
                           Duration deadline) {
  std::vector<std::string> columns = expected_columns(statement);
  std::optional<std::string> parameters;
  if (!statement.parameters.empty()) parameters = print_agtype(statement.parameters);
  const auto call = [&](std::size_t count) {
    return ask(prefix + cypher_call(graph_, statement, count), deadline, parameters);
  };
  Answer answer = call(columns.size());
  // A wrong count is refused before anything runs, so AGE can be asked for the right one.
  for (std::size_t count = 1; count <= kMaxSearchedColumns && is_column_mismatch(answer.outcome);
       ++count) {
    answer = call(count);
    columns.clear();
    while (columns.size() < count) columns.push_back(fmt::format("c{}", columns.size()));
  }
  if (!prefix.empty()) columns = {"QUERY PLAN"};
  if (!answer.ok() || columns.empty()) return std::move(answer.outcome);

  Outcome outcome{.result = {.columns = std::move(columns)}};
  for (const Reply::Row& cells : answer.rows) {
    cypher::List& row = outcome.result.rows.emplace_back();
    for (const auto& cell : cells)
      row.push_back(prefix.empty() ? decode_cell(cell) : cell.value_or(""));
  }
  return outcome;
}

Outcome Session::run_native(const std::string& sql, Duration deadline) {
  Answer answer = ask(sql, deadline);
  // The rules for Cypher's errors do not fit SQL that the script wrote. Class XX is internal.
  std::string& code = answer.outcome.code;
  if (answer.outcome.status == Status::kError && !code.starts_with("XX")) {
    code = code.substr(0, code.find(' ')) + " native";
  }
  cypher::Table& result = answer.outcome.result;
  for (const Reply::Row& cells : answer.rows) {
    result.columns.resize(cells.size(), "column");
    std::ranges::transform(cells, std::back_inserter(result.rows.emplace_back()), decode_cell);
  }
  if (answer.outcome.status == Status::kKilled) connection_.reset();
  return std::move(answer.outcome);
}

Outcome Session::execute(const cypher::Statement& statement, Duration deadline) {
  const SqlOptions options = sql_options(statement.options);
  if (options.unknown) {
    return {.status = Status::kError,
            .code = "option",
            .message = fmt::format("AGE has no option '{}'", abbreviate(*options.unknown, 60))};
  }
  if (!connection_) restart();
  used_ = used_ || may_change_graph(statement);
  if (const auto sql = native_sql(graph_, statement)) return run_native(*sql, deadline);
  const std::vector<std::string> schema = schema_sql(graph_, statement);
  Outcome outcome;
  for (const std::string& sql : schema.empty() ? options.before : schema) {
    if (outcome.status == Status::kOk) outcome = ask(sql, deadline).outcome;
  }
  if (schema.empty() && outcome.status == Status::kOk) {
    outcome = run_query(statement, options.prefix, deadline);
  }
  for (const std::string& sql : options.after) ask(sql, chore_limit_);
  if (outcome.status == Status::kKilled) connection_.reset();
  return outcome;
}

// From the tables, so that a bug in MATCH hides nothing, not even an edge without ends.
cypher::Graph Session::dump() {
  if (!connection_) restart();
  const auto rows_of = [this](const char* table, const char* more) {
    return require(fmt::format(
        "SELECT t.id, l.name, t.properties{} FROM {}.{} t JOIN ag_label l ON l.relation = "
        "t.tableoid ORDER BY t.id",
        more, graph_, table));
  };
  cypher::Graph graph;
  for (const Reply::Row& row : rows_of("_ag_label_vertex", "")) {
    cypher::Node& node = graph.nodes.emplace_back();
    node.id = stored<std::int64_t>(row[0]);
    if (row[1] != "_ag_label_vertex") node.labels = {row[1].value_or("")};
    node.properties = stored<cypher::Map>(row[2]);
  }
  for (const Reply::Row& row : rows_of("_ag_label_edge", ", t.start_id, t.end_id")) {
    graph.relationships.push_back({.id = stored<std::int64_t>(row[0]),
                                   .type = row[1].value_or(""),
                                   .source = stored<std::int64_t>(row[3]),
                                   .target = stored<std::int64_t>(row[4]),
                                   .properties = stored<cypher::Map>(row[2])});
  }
  return graph;
}

std::optional<std::string> Session::explain(const cypher::Statement& statement) {
  if (!schema_sql(graph_, statement).empty()) return std::nullopt;
  if (!connection_) restart();
  cypher::Statement explained = statement;
  explained.options.emplace_back("EXPLAIN");
  // Planning a CREATE makes its labels, which the rollback removes.
  if (!ask("BEGIN", chore_limit_).ok()) return std::nullopt;
  const Outcome outcome = execute(explained, chore_limit_);
  ask("ROLLBACK", chore_limit_);
  if (outcome.status != Status::kOk) return std::nullopt;

  std::vector<std::string> operators;
  for (const cypher::List& row : outcome.result.rows) {
    const std::string& line = *row.front().as<std::string>();
    if (operators.empty() || trim(line).starts_with("->")) {
      operators.push_back(replace_all(line, "->  ", ""));
    }
  }
  return join(operators, "\n");
}

std::string Session::url() { return cluster_ ? cluster_->url() : address_.target; }

std::optional<int> Session::process_id() {
  if (!cluster_) return std::nullopt;
  if (!connection_) restart();
  return connection_->backend_id();
}

}  // namespace dinkel::engine::age
