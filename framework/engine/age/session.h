#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/age/cluster.h"
#include "engine/age/connection.h"
#include "engine/engine.h"
#include "engine/last_will.h"

namespace dinkel::engine::age {

// The Engine: one connection and one graph, in a cluster of our own or in someone's server.
class Session final : public Engine {
 public:
  Session(const Extension& extension, double timeout_scale);
  Session(Address address, double timeout_scale);
  ~Session() override;

  std::string version() override { return version_; }
  std::string build_id() override { return version_ + fingerprint_; }
  void reset() override;
  void restart() override;
  Outcome execute(const cypher::Statement& statement, Duration deadline) override;
  cypher::Graph dump() override;
  std::optional<std::string> explain(const cypher::Statement& statement) override;
  std::string url() override;
  std::optional<int> process_id() override;

 private:
  struct Answer {
    Outcome outcome;
    std::vector<Reply::Row> rows;

    bool ok() const { return outcome.status == Outcome::Status::kOk; }
  };

  void attach();
  void prepare_session();
  bool replace_graph();

  Answer ask(const std::string& sql, Duration deadline,
             const std::optional<std::string>& parameter = std::nullopt);
  std::vector<Reply::Row> require(const std::string& sql);
  Outcome give_up_connection(const Reply& reply);
  Outcome attached_post_mortem();
  void drop_own_graph();
  Outcome run_native(const std::string& sql, Duration deadline);
  Outcome run_query(const cypher::Statement& statement, const std::string& prefix,
                    Duration deadline);

  std::unique_ptr<Cluster> cluster_;  // none if attached
  Address address_;                   // if attached
  std::string graph_;
  std::string fingerprint_;
  Duration chore_limit_;

  std::optional<Connection> connection_;  // none: the graph is lost
  std::optional<Duration> server_limit_;  // the session's statement_timeout
  std::string version_;
  std::string started_at_;
  bool used_ = false;
  int resets_ = 0;
  std::optional<LastWill> last_will_;  // if attached
};

}  // namespace dinkel::engine::age
