#include "engine/falkordb/link.h"

#include "engine/history_server.h"

namespace dinkel::engine::falkordb {

Link::Link(std::unique_ptr<Server> server, std::string graph, Duration housekeeping_limit)
    : server_(std::move(server)),
      graph_(std::move(graph)),
      housekeeping_limit_(housekeeping_limit) {}

Link Link::sibling(Launch launch) const {
  return {server_->sibling(std::move(launch)), graph_, housekeeping_limit_};
}

void Link::open() {
  close();
  conversation_.emplace(server_->connect(), graph_,
                        std::bind_front(&Server::watchdog, server_.get()), housekeeping_limit_);
}

Outcome Link::talk(const std::function<Outcome(Conversation&)>& exchange) {
  if (!conversation_) return {.status = Outcome::Status::kKilled};
  conversation_->limit_to(housekeeping_limit_);
  Outcome outcome = explained_by(*server_, converse([&] { return exchange(*conversation_); }));
  if (has_lost_graph(outcome)) close();
  return outcome;
}

}  // namespace dinkel::engine::falkordb
