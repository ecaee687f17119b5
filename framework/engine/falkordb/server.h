#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/channel.h"
#include "engine/engine.h"
#include "support/files.h"

namespace dinkel::engine::falkordb {

// The Redis server that hosts the module: one that Dinkel starts, or one that it attaches to.
class Server {
 public:
  virtual ~Server() = default;

  // A new connection, to a new process if the server is ours. Throws RunError.
  virtual Channel connect() = 0;

  virtual GiveUp watchdog(Duration limit) = 0;
  virtual bool has_reported() = 0;

  // What became of the statement, after ChannelClosed and ChannelGaveUp.
  virtual Outcome after_closing() = 0;
  virtual Outcome after_giving_up() = 0;

  virtual std::string url() const = 0;
  virtual std::optional<int> process_id() = 0;
  virtual std::string module_fingerprint() const = 0;
};

std::unique_ptr<Server> managed_server(const fs::path& redis, const fs::path& module,
                                       Duration start_limit);

std::unique_ptr<Server> attached_server(const std::string& url);

}  // namespace dinkel::engine::falkordb
