#pragma once

#include <mutex>
#include <string>

#include "engine/history_server.h"
#include "engine/neo4j/client.h"

namespace dinkel::engine::neo4j {

// A session of a history. HTTP has none, so this is a client and the id of its transaction.
class Connection final : public HistoryConnection {
 public:
  Connection(const Endpoint& endpoint, Duration chore_limit)
      : client_(endpoint, nullptr), chore_limit_(chore_limit) {}

  Outcome execute(const cypher::Statement& step, Duration deadline) override;
  std::string running_query();  // for another thread

 private:
  Outcome run_control(cypher::Control step);

  Client client_;
  Duration chore_limit_;
  std::string transaction_;  // its path; empty: none is open
  std::mutex mutex_;
  std::string running_query_;
};

}  // namespace dinkel::engine::neo4j
