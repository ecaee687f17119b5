#include <fmt/core.h>

#include "engine/breakdown.h"
#include "engine/elf_file.h"
#include "engine/falkordb/address.h"
#include "engine/falkordb/crash_report.h"
#include "engine/falkordb/resp.h"
#include "engine/falkordb/server.h"
#include "engine/install.h"
#include "engine/sanitizer_report.h"
#include "engine/supervised_process.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::engine::falkordb {
namespace {

constexpr const char* kNodeBuffer = "NODE_CREATION_BUFFER";

// The path of a Unix socket holds 107 bytes.
TemporaryFolder folder_for_socket() {
  const fs::path usual = fs::absolute(fs::temp_directory_path());
  return TemporaryFolder(usual.native().size() < 80 ? usual : "/tmp");
}

class ManagedServer : public Server {
 public:
  ManagedServer(fs::path redis, fs::path module, Duration start_limit)
      : redis_(std::move(redis)),
        module_(std::move(module)),
        preload_(sanitizer_runtime_for(module_)),
        has_node_buffer_(contains(ElfFile(module_).bytes(), kNodeBuffer)),
        start_limit_(start_limit) {}

  Channel connect() override {
    process_.reset();
    TemporaryFolder folder = folder_for_socket();
    address_.socket_path = folder.path() / "socket";
    process_.emplace(std::move(folder), command());
    const GiveUp give_up = watchdog(start_limit_);
    try {
      Channel channel = first_connection(give_up);
      configure(channel, give_up);
      return channel;
    } catch (const ChannelClosed&) {
      fail_to_start(after_closing());
    } catch (const ChannelGaveUp&) {
      fail_to_start(after_giving_up());
    }
  }

  GiveUp watchdog(Duration limit) override { return process_->watchdog(limit); }
  bool has_reported() override { return process_->has_reported(); }
  Outcome after_closing() override { return process_->after_closing(crash_reader()); }
  Outcome after_giving_up() override { return process_->after_giving_up(crash_reader()); }
  std::string url() const override { return "unix://" + address_.socket_path; }
  std::optional<int> process_id() override { return process_->child().id(); }
  std::string module_fingerprint() const override { return fingerprint({module_}); }

 private:
  Command command() const {
    Command command{.arguments =
                        split("--port 0 --appendonly no --crash-memcheck-enabled no", ' ')};
    auto& arguments = command.arguments;
    arguments.insert(arguments.begin(), redis_);
    arguments.insert(arguments.end(),
                     {"--save", "", "--unixsocket", address_.socket_path, "--loadmodule", module_,
                      "THREAD_COUNT", "1", "OMP_THREAD_COUNT", "1", "CACHE_SIZE", "1"});
    // By default each new graph has room for 16,384 nodes, which every reset allocates and scans.
    if (has_node_buffer_) arguments.insert(arguments.end(), {kNodeBuffer, "128"});
    command.environment["LC_ALL"] = "C";  // Redis refuses to start in a locale that is missing
    if (preload_) command.environment["LD_PRELOAD"] = *preload_;
    return command;
  }

  Channel first_connection(const GiveUp& give_up) {
    for (int attempt = 1;; ++attempt) {
      if (Descriptor socket = connect_to(address_)) return Channel(std::move(socket));
      if (process_->child().wait(Duration(2))) throw ChannelClosed{};
      if (attempt % 50 == 0 && give_up()) throw ChannelGaveUp{};
    }
  }

  // Not on the command line, where a version that lacks a setting would refuse to load.
  static void configure(Channel& channel, const GiveUp& give_up) {
    while (call(channel, {"PING"}, give_up).is_error()) {  // it is still loading
      if (give_up()) throw ChannelGaveUp{};
    }
    const std::vector<Words> settings = {
        {"TIMEOUT_MAX", "86400000"},  // without it, a query's TIMEOUT spares writes
        {"QUERY_MEM_CAPACITY", "200000000"},
        {"ASYNC_DELETE", "no"},  // or a fault in freeing one graph strikes the next case
        {"CMD_INFO", "no"},
    };
    for (const Words& setting : settings) {
      call(channel, {"GRAPH.CONFIG", "SET", setting[0], setting[1]}, give_up);
    }
  }

  [[noreturn]] void fail_to_start(const Outcome& outcome) const {
    throw_run_error(
        outcome, fmt::format("{} did not start with {}: {}\n{}", redis_.string(), module_.string(),
                             outcome.message, last_lines(outcome.log, 8)));
  }

  SupervisedProcess::CrashReader crash_reader() {
    return
        [this](const std::string& log, Outcome& crash) { read_crash_report(log, stacks_, crash); };
  }

  fs::path redis_;
  fs::path module_;
  std::optional<std::string> preload_;
  bool has_node_buffer_;  // a module that lacks the setting would refuse to load
  Duration start_limit_;
  Address address_;
  StackReader stacks_;
  std::optional<SupervisedProcess> process_;
};

}  // namespace

std::unique_ptr<Server> managed_server(const fs::path& redis, const fs::path& module,
                                       Duration start_limit) {
  return std::make_unique<ManagedServer>(fs::absolute(redis), fs::absolute(module), start_limit);
}

}  // namespace dinkel::engine::falkordb
