#include <fmt/core.h>

#include <thread>

#include "engine/falkordb/address.h"
#include "engine/falkordb/resp.h"
#include "engine/falkordb/server.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::engine::falkordb {
namespace {

constexpr Duration kGreetingLimit = std::chrono::seconds(10);

// Time for a container or service manager to bring a crashed server back.
constexpr Duration kComebackLimit = std::chrono::seconds(30);

class AttachedServer : public Server {
 public:
  explicit AttachedServer(const std::string& url) : url_(url), address_(parse_address(url)) {}

  Channel connect() override {
    const GiveUp give_up = give_up_after(was_connected_ ? kComebackLimit : Duration(0));
    while (true) {
      if (std::optional<Greeted> greeted = greet()) {
        was_connected_ = true;
        run_id_ = greeted->run_id;
        return std::move(greeted->channel);
      }
      if (give_up()) throw RunError(fmt::format("no Redis server answers at {}", url_));
      std::this_thread::sleep_for(Duration(200));
    }
  }

  Channel connect_again() override { return connect(); }
  std::unique_ptr<Server> sibling(Launch /*launch*/) const override { return nullptr; }

  GiveUp watchdog(Duration limit) override { return give_up_after(limit); }
  bool has_reported() override { return false; }

  // Its log is out of reach, but a new run id, or silence, shows that the process has ended.
  Outcome after_closing() override {
    const std::optional<Greeted> greeted = greet();
    if (greeted && greeted->run_id == run_id_) {
      return {.status = Outcome::Status::kKilled, .message = "the connection was closed"};
    }
    return {.status = Outcome::Status::kCrash, .code = "closed", .message = "the server went away"};
  }

  Outcome after_giving_up() override {
    return {.status = Outcome::Status::kUnresponsive,
            .code = "deadline",
            .message = "the engine did not answer in time"};
  }

  std::string url() const override { return url_; }
  std::optional<int> process_id() override { return std::nullopt; }
  std::string module_fingerprint() const override { return {}; }

 private:
  struct Greeted {
    Channel channel;
    std::string run_id;
  };

  std::optional<Greeted> greet() const {
    Descriptor socket = connect_to(address_);
    if (!socket) return std::nullopt;
    Greeted greeted{Channel(std::move(socket))};
    const GiveUp give_up = give_up_after(kGreetingLimit);
    try {
      log_in(greeted.channel, give_up);
      const std::string info = call(greeted.channel, {"INFO", "server"}, give_up).text;
      if (info.starts_with("NOAUTH")) {
        throw RunError(fmt::format("{} needs a password: set DINKEL_PASSWORD", url_));
      }
      for (const std::string& line : split_lines(info)) {
        if (line.starts_with("run_id:")) greeted.run_id = line;
      }
      if (call(greeted.channel, {"PING"}, give_up).text.starts_with("LOADING")) return std::nullopt;
      return greeted;
    } catch (const MalformedReply&) {
      throw RunError(fmt::format("what answers at {} is not a Redis server", url_));
    } catch (const ChannelClosed&) {
      return std::nullopt;
    } catch (const ChannelGaveUp&) {
      return std::nullopt;
    }
  }

  void log_in(Channel& channel, const GiveUp& give_up) const {
    if (const auto password = environment_variable("DINKEL_PASSWORD")) {
      const std::string user = address_.user.empty() ? "default" : address_.user;
      // The reply stays unquoted: a server that does not know AUTH repeats its arguments.
      if (call(channel, {"AUTH", user, *password}, give_up).is_error()) {
        throw RunError(fmt::format("{} refuses user '{}' with DINKEL_PASSWORD", url_, user));
      }
    }
    if (address_.database.empty()) return;
    const Reply selected = call(channel, {"SELECT", address_.database}, give_up);
    if (selected.is_error()) throw RunError(fmt::format("{}: {}", url_, selected.text));
  }

  std::string url_;
  Address address_;
  std::string run_id_;
  bool was_connected_ = false;
};

}  // namespace

std::unique_ptr<Server> attached_server(const std::string& url) {
  return std::make_unique<AttachedServer>(url);
}

}  // namespace dinkel::engine::falkordb
