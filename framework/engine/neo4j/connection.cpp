#include "engine/neo4j/connection.h"

namespace dinkel::engine::neo4j {

std::string Connection::running_query() {
  const std::scoped_lock lock(mutex_);
  return running_query_;
}

Outcome Connection::run_control(cypher::Control step) {
  const bool begins = step == cypher::Control::kBegin;
  if (begins != transaction_.empty()) return refused_step("transaction-state");
  if (begins) {
    Answer opened = client_.ask({.transaction = "/tx"}, chore_limit_);
    if (opened.ok()) transaction_ = "/tx/" + opened.transaction;
    return std::move(opened.outcome);
  }
  const bool commits = step == cypher::Control::kCommit;
  const std::string path = std::exchange(transaction_, {}) + (commits ? "/commit" : "");
  return client_.ask({.transaction = path, .rolls_back = !commits}, chore_limit_).outcome;
}

Outcome Connection::execute(const cypher::Statement& step, Duration deadline) {
  if (const auto control = control_of(step)) return run_control(control->kind);
  Call call = call_for(step, client_.facts().api);
  call.transaction = transaction_;
  {
    const std::scoped_lock lock(mutex_);
    running_query_ = call.text;
  }
  Answer answer = client_.ask(call, deadline);
  if (step.query() == nullptr && answer.ok() && transaction_.empty()) {
    Answer online = client_.ask({"CALL db.awaitIndexes()"}, chore_limit_);
    if (!online.ok()) return std::move(online.outcome);
  }
  return std::move(answer.outcome);
}

}  // namespace dinkel::engine::neo4j
