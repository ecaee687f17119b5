#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/bolt/wire.h"
#include "engine/installing/jdk.h"
#include "engine/neo4j/jars.h"
#include "engine/supervision/store_folder.h"
#include "engine/supervision/supervised_process.h"

namespace dinkel::engine::neo4j {

// Throws RunError, naming the missing Java.
Jdk jdk_for(const std::string& version);

// A Neo4j of our own on loopback, with its store in a private folder.
class Server {
 public:
  // Starts nothing. `settings` are lines of neo4j.conf, in place of ours of the same names.
  explicit Server(Distribution distribution, double timeout_scale = 1, std::string settings = {});
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  // A new process on a new store. Throws RunError.
  bolt::Endpoint restart();
  // A new process on the same store, after a shutdown unless it is stopped. Throws RunError.
  bolt::Endpoint reopen();
  void stop() { process_.reset(); }

  const Distribution& distribution() const { return neo4j_; }
  int process_id() { return process_.value().child().id(); }
  bool running() { return process_ && process_->child().running(); }
  GiveUp watchdog(Duration limit) {
    return process_ ? process_->watchdog(limit) : give_up_after(limit);
  }

  // Adds what the process and its log show of a failure. It is stopped if the graph is lost.
  Outcome diagnose(Outcome failure);

 private:
  void start(int port);
  std::vector<std::string> java_arguments(const fs::path& home) const;
  void save_classes();
  bool add_logged_stack(Outcome& error);

  Distribution neo4j_;
  std::string settings_;
  Duration start_limit_;
  Jdk jdk_;
  fs::path classes_;  // where the JVM's loaded classes are saved; empty: nowhere
  StoreFolder folder_;
  std::optional<LogFile> debug_log_;
  std::optional<SupervisedProcess> process_;
};

}  // namespace dinkel::engine::neo4j
