#include "engine/neo4j/client.h"

#include <fmt/core.h>

#include "engine/neo4j/failure.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::engine::neo4j {
namespace {

using Status = Outcome::Status;

// Neo4j notices late that it should stop, and a restart costs about as much as this wait.
constexpr Duration kStopGrace = std::chrono::seconds(10);
constexpr Duration kAnswerLimit = std::chrono::seconds(60);

void add_stack(Outcome& outcome, std::optional<JavaStack> stack) {
  if (!stack) return;
  outcome.frames = std::move(stack->frames);
  outcome.log = abbreviate(stack->text, 12000);
  if (outcome.message.empty())
    outcome.message = outcome_of_error(outcome.code, stack->cause).message;
}

}  // namespace

void add_logged_stack(Outcome& error, Server& server) {
  if (error.code.starts_with("Neo.DatabaseError.") || error.code.starts_with("HTTP "))
    add_stack(error, server.take_stack(Duration(500)));
}

Client::Client(Endpoint endpoint, Server* server)
    : endpoint_(std::move(endpoint)), server_(server), http_(endpoint_), control_(endpoint_) {
  http_.send(discovery_request());
  const std::optional<HttpResponse> response = http_.wait(give_up_after(kAnswerLimit));
  if (!response || !response->failure.empty()) {
    throw RunError(fmt::format("cannot reach Neo4j at {}: {}", endpoint_.origin,
                               response ? response->failure : "no answer"));
  }
  const std::optional<ServerFacts> facts = parse_discovery(response->body);
  if (!facts) {
    throw RunError(fmt::format("{} answers with HTTP {}, but not as Neo4j's HTTP port does",
                               endpoint_.origin, response->status));
  }
  facts_ = *facts;
}

GiveUp Client::within(Duration limit) const {
  return [too_late = give_up_after(limit), server = server_] {
    return too_late() || (server != nullptr && server->exceeds_memory_limit());
  };
}

Answer Client::ask(const Call& call, Duration deadline) {
  http_.send(query_request(facts_.api, endpoint_.database, call, deadline));
  std::optional<HttpResponse> response = http_.wait(within(deadline));
  const bool overdue = !response;
  if (overdue) response = terminate_and_wait(call);
  if (!response) {
    http_.abandon();
    return {{.status = Status::kUnresponsive,
             .message = "no answer within the limits of time and memory"}};
  }
  if (response->too_large) {
    terminate(call);
    return {{.status = Status::kTimeout, .message = "the result is larger than 64 MiB"}};
  }
  if (call.rolls_back && response->status == 200) return {};
  Answer answer = interpret(*response);
  // Being terminated surfaces under several codes, some of which would otherwise be bugs.
  const Outcome& outcome = answer.outcome;
  if (overdue && (outcome.code.starts_with("Neo.ClientError.Transaction.") ||
                  outcome.code.starts_with("Neo.TransientError.Transaction.") ||
                  contains(outcome.message, "has been terminated"))) {
    answer.outcome.status = Status::kTimeout;
  }
  return answer;
}

// The Query API of 5.26 takes no limit with a request, and later ones only whole seconds.
std::optional<HttpResponse> Client::terminate_and_wait(const Call& call) {
  for (const GiveUp too_late = within(kStopGrace); !too_late();) {
    terminate(call);
    if (auto response = http_.wait(within(std::chrono::seconds(1)))) return response;
  }
  return std::nullopt;
}

void Client::terminate(const Call& call) {
  const auto run = [this](const char* text, const char* name, cypher::Value value) {
    control_.send(query_request(facts_.api, endpoint_.database, {text, {{name, std::move(value)}}},
                                kStopGrace));
    const std::optional<HttpResponse> response = control_.wait(give_up_after(kStopGrace));
    return response ? parse_reply(facts_.api, response->body) : std::nullopt;
  };
  const std::optional<Reply> found =
      run("SHOW TRANSACTIONS YIELD transactionId, currentQuery WHERE currentQuery = $text "
          "RETURN transactionId",
          "text", call.text);
  if (!found) return;
  for (const cypher::List& row : found->table.rows)
    run("TERMINATE TRANSACTIONS $id", "id", row.at(0));
}

Answer Client::interpret(const HttpResponse& response) {
  std::optional<Reply> reply = parse_reply(facts_.api, response.body);
  if (response.status == 401 || response.status == 403 || response.status == 429) {
    throw RunError(
        fmt::format("Neo4j refuses the user '{}' (the password comes from "
                    "DINKEL_PASSWORD): {}",
                    endpoint_.user, reply ? reply->message : "access denied"));
  }
  if (!reply) return {broken_reply(response)};
  if (reply->code.empty()) {
    return {
        {.result = std::move(reply->table)}, std::move(reply->plan), std::move(reply->transaction)};
  }

  Outcome outcome = outcome_of_error(reply->code, reply->message);
  // Only the Query API logs stacks.
  if (server_ != nullptr && facts_.api == Api::kQuery) add_logged_stack(outcome, *server_);
  return {std::move(outcome)};
}

Outcome Client::broken_reply(const HttpResponse& response) {
  const bool cut = !response.failure.empty();
  if (server_ != nullptr) {
    if (auto death = server_->post_mortem(cut ? std::chrono::seconds(3) : Duration::zero())) {
      return std::move(*death);
    }
  }
  // No answer at all, or one from a proxy or from a server that is shutting down.
  if (response.status == 0 || response.status > 500 || (cut && server_ == nullptr)) {
    return {.status = Status::kKilled,
            .message = cut ? response.failure : fmt::format("HTTP {}", response.status)};
  }
  // An exception escaped into the web server, as failed assertions do in the transaction API.
  Outcome outcome{.status = Status::kError,
                  .code = fmt::format("HTTP {}", response.status),
                  .log = abbreviate(valid_utf8(response.body), 2000)};
  if (server_ != nullptr) add_logged_stack(outcome, *server_);
  if (outcome.message.empty()) outcome.message = "the reply is empty or malformed";
  return outcome;
}

}  // namespace dinkel::engine::neo4j
