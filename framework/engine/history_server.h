#pragma once

// What a history needs of an engine: a server that owns a store, and connections to it.

#include <memory>

#include "cypher/history.h"
#include "engine/engine.h"

namespace dinkel::engine {

inline bool has_lost_graph(const Outcome& outcome) {
  using enum Outcome::Status;
  return outcome.status == kCrash || outcome.status == kUnresponsive || outcome.status == kKilled;
}

// The code of an error that Dinkel gives a step itself. The message names the reason.
inline constexpr const char* kRefusedStep = "refused step";

inline Outcome refused_step(std::string reason) {
  return {.status = Outcome::Status::kError, .code = kRefusedStep, .message = std::move(reason)};
}

// Whatever kept a store from opening again, its data are out of reach.
inline Outcome as_failed_recovery(Outcome failure) {
  if (failure.status == Outcome::Status::kOk || failure.status == Outcome::Status::kKilled)
    return failure;
  if (failure.status != Outcome::Status::kUnresponsive) failure.status = Outcome::Status::kCrash;
  failure.message = "the store does not open again: " + failure.message;
  return failure;
}

// Each is used by one thread at a time, and closed only outside a transaction or after kill().
class HistoryConnection {
 public:
  virtual ~HistoryConnection() = default;

  // A statement, or :begin, :commit, :rollback or :checkpoint. It leaves the server alone: a
  // connection that breaks gives kKilled, and one that stays silent kUnresponsive.
  virtual Outcome execute(const cypher::Statement& step, Duration deadline) = 0;
};

// All calls come from the thread that uses the Engine.
class HistoryServer {
 public:
  virtual ~HistoryServer() = default;

  virtual bool has(cypher::Control step) const = 0;

  // An empty graph, in a store that is as durable as these steps need. Until its next reset(), the
  // Engine is one more connection to that store.
  virtual void begin_history(cypher::EnumSet<cypher::Control> steps) = 0;

  virtual std::unique_ptr<HistoryConnection> connect() = 0;

  // Asked while the connection's own thread is in execute().
  virtual bool waits_for_lock(HistoryConnection& /*connection*/) { return false; }

  // Adds what only the server knows of a failed step, such as the crash that broke a connection.
  // After kCrash, kUnresponsive or kKilled the store is lost.
  virtual Outcome diagnose(Outcome failure) = 0;

  // SIGKILL, which connections may still be waiting through. recover() follows.
  virtual void kill() = 0;

  // Once all connections are closed: the start after kill(), or all of :reopen or :replica.
  virtual Outcome recover(cypher::Control step) = 0;
};

}  // namespace dinkel::engine
