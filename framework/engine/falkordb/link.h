#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/falkordb/conversation.h"
#include "engine/falkordb/server.h"

namespace dinkel::engine::falkordb {

// A server, and the connection through which it is supervised.
class Link {
 public:
  Link(std::unique_ptr<Server> server, std::string graph, Duration housekeeping_limit);

  Server& server() const { return *server_; }
  const std::string& graph() const { return graph_; }
  Duration housekeeping_limit() const { return housekeeping_limit_; }
  Link sibling(Launch launch) const;  // only of a server that is ours

  bool is_open() const { return conversation_.has_value(); }
  void open();  // to a new process, if the server is ours. Throws RunError
  void close() { conversation_.reset(); }

  // Turns a breakdown into an outcome, and is then closed.
  Outcome talk(const std::function<Outcome(Conversation&)>& exchange);

 private:
  std::unique_ptr<Server> server_;
  std::string graph_;
  Duration housekeeping_limit_;
  std::optional<Conversation> conversation_;
};

}  // namespace dinkel::engine::falkordb
