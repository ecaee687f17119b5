#pragma once

#include <optional>
#include <string>

#include "engine/engine.h"
#include "engine/neo4j/http.h"
#include "engine/neo4j/protocol.h"
#include "engine/neo4j/server.h"

namespace dinkel::engine::neo4j {

struct Answer {
  Outcome outcome;
  std::string plan;
  std::string transaction;

  bool ok() const { return outcome.status == Outcome::Status::kOk; }
};

// Adds the stack that the server has logged, if it logs one for such an error.
void add_logged_stack(Outcome& error, Server& server);

// Runs statements within their deadlines on one server, and says what became of them.
class Client {
 public:
  // `server` is null if it is not ours. Throws RunError if no Neo4j answers.
  Client(Endpoint endpoint, Server* server);

  const Endpoint& endpoint() const { return endpoint_; }
  const ServerFacts& facts() const { return facts_; }

  // Throws RunError if the server refuses the user or lacks the database.
  Answer ask(const Call& call, Duration deadline);

 private:
  std::optional<HttpResponse> terminate_and_wait(const Call& call);
  void terminate(const Call& call);
  Answer interpret(const HttpResponse& response);
  Outcome broken_reply(const HttpResponse& response);
  GiveUp within(Duration limit) const;

  Endpoint endpoint_;
  Server* server_;
  HttpClient http_;
  HttpClient control_;  // for use while http_ waits
  ServerFacts facts_;
};

}  // namespace dinkel::engine::neo4j
