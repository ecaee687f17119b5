#include "engine/neo4j/server.h"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <thread>

#include "engine/breakdown.h"
#include "engine/history_server.h"
#include "engine/installing/install.h"
#include "engine/neo4j/failure.h"
#include "support/text.h"
#include "support/version.h"

namespace dinkel::engine::neo4j {
namespace {

constexpr Duration kStartLimit = std::chrono::minutes(5);
constexpr int kPortAttempts = 3;
constexpr std::size_t kArchivesKept = 4;  // each takes about 130 MB

// Validation is off so that each release ignores the settings that it lacks. Our graphs
// change all the time, so their statistics would soon outdate each cached plan.
constexpr const char* kNeo4jSettings = R"(server.config.strict_validation.enabled=false
dbms.usage_report.enabled=false
server.fleet_discovery.enabled=false
dbms.fleet_manager.enabled=false
server.default_listen_address=127.0.0.1
server.default_advertised_address=127.0.0.1
server.http.enabled=false
server.bolt.listen_address=127.0.0.1:{port}
dbms.security.auth_enabled=false
dbms.security.allow_csv_import_from_file_urls=false
db.query.default_language=CYPHER_5
dbms.cypher.min_replan_interval=24h
server.memory.pagecache.size=64m
server.memory.query_cache.per_db_cache_num_entries=400
server.db.query_cache_size=400
db.memory.transaction.max=256m
db.transaction.monitor.check.interval=200ms
db.tx_log.preallocate=false
db.tx_log.rotation.size=16m
db.tx_log.rotation.retention_policy=keep_none
)";

// Neo4j refuses a setting that is given twice.
std::string configuration(const std::string& overrides, int port) {
  std::string text = overrides + "\n";
  for (const std::string& line : split_lines(kNeo4jSettings)) {
    if (!contains(overrides, line.substr(0, line.find('=') + 1))) text += line + "\n";
  }
  return replace_all(text, "{port}", std::to_string(port));
}

std::vector<std::string> user_java_options() {
  auto options = split(environment_variable("DINKEL_JAVA_OPTIONS").value_or(""), ' ');
  std::erase(options, "");
  return options;
}

}  // namespace

Jdk jdk_for(const std::string& version) {
  try {
    return version_less(version, "5.27") ? provide_jdk(17, 21) : provide_jdk(21);
  } catch (const RunError& error) {
    throw RunError(fmt::format("cannot run Neo4j {}: {}", version, error.what()));
  }
}

Server::Server(Distribution distribution, double timeout_scale, std::string settings)
    : neo4j_(std::move(distribution)),
      settings_(std::move(settings)),
      start_limit_(scaled(kStartLimit, timeout_scale)),
      jdk_(jdk_for(neo4j_.version)) {
  // An archive is valid for one JVM with one set of options and jars.
  if (!user_java_options().empty()) return;
  std::vector<fs::path> files = neo4j_.jars;
  files.push_back(jdk_.java());
  const fs::path archive =
      fs::absolute(cache_folder()) / "java-classes" / (fingerprint(files) + ".jsa");
  // Recording and saving the classes costs as much as five later starts win back. So it waits
  // until these jars are used again, which those of a pull request never are.
  const fs::path mark = fs::path(archive).replace_extension("seen");
  std::error_code read_only;  // then starts are only slower
  fs::create_directories(mark.parent_path(), read_only);
  if (!fs::create_directory(mark, read_only) && !read_only) classes_ = archive;
  fs::last_write_time(archive, fs::file_time_type::clock::now(), read_only);
}

Server::~Server() { save_classes(); }

std::vector<std::string> Server::java_arguments(const fs::path& home) const {
  // Classes, compiled code and the page cache need the other half.
  const std::size_t heap_megabytes = std::max<std::size_t>(memory_limit_bytes() >> 21, 512);
  std::vector<std::string> arguments = {
      jdk_.java(), "-ea",
      // Otherwise an exception that is thrown often loses its stack, and a bug its signature.
      "-XX:-OmitStackTraceInFastThrow",
      // The optimising compiler and parallel collectors cost more CPU than short runs win back.
      "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256m", "-XX:+UseSerialGC",
      "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote",
      fmt::format("-Xms{}m", heap_megabytes / 2), fmt::format("-Xmx{}m", heap_megabytes),
      "-XX:MetaspaceSize=256m", "-XX:+ExitOnOutOfMemoryError", "-XX:-UsePerfData", "-Xlog:disable",
      "-XX:-CreateCoredumpOnCrash", "-Djava.io.tmpdir=" + home.string(), "-Dfile.encoding=UTF-8",
      "-Duser.timezone=UTC", "-Duser.language=en", "-Djava.awt.headless=true",
      "--add-opens=java.base/java.nio=ALL-UNNAMED", "--add-opens=java.base/java.io=ALL-UNNAMED",
      "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED"};
  if (!classes_.empty()) {
    arguments.push_back(fs::exists(classes_) ? "-XX:SharedArchiveFile=" + classes_.string()
                                             : "-XX:ArchiveClassesAtExit=classes.jsa");
  }
  for (std::string& option : user_java_options()) arguments.push_back(std::move(option));
  arguments.insert(arguments.end(),
                   {"-cp", join({neo4j_.jars.begin(), neo4j_.jars.end()}, ":"), neo4j_.main_class,
                    "--home-dir=" + home.string(), "--config-dir=" + home.string()});
  return arguments;
}

// It ends the process.
void Server::save_classes() try {
  if (classes_.empty() || !running() || fs::exists(classes_)) return;
  const fs::path folder = classes_.parent_path();
  const FileLock lock(folder / "lock", FileLock::Mode::kExclusive, FileLock::Wait::kNo);
  if (!lock.held()) return;
  process_->child().send_signal(SIGTERM);
  if (const auto end = process_->child().wait(start_limit_); !end || end->signal != 0)
    throw RunError("no orderly end");
  fs::remove(folder / "partial");
  fs::copy_file(process_->folder() / "classes.jsa", folder / "partial");
  fs::rename(folder / "partial", classes_);
  const auto saved =
      find_files(folder, [](const fs::path& file) { return file.extension() == ".jsa"; });
  for (std::size_t old = kArchivesKept; old < saved.size(); ++old) fs::remove(saved[old]);
} catch (const std::exception&) {
  classes_.clear();  // or every restart would pay for another attempt
}

void Server::start(int port) {
  stop();
  TemporaryFolder home(fs::absolute(folder_.path()));
  write_file(home.path() / "neo4j.conf", configuration(settings_, port));
  fs::create_directory(folder_.path() / "data");
  fs::create_directory_symlink("../data", home.path() / "data");
  debug_log_.emplace(home.path() / "logs" / "debug.log");
  LogFile user_log(home.path() / "logs" / "neo4j.log");
  Command java{.arguments = java_arguments(home.path())};
  process_.emplace(std::move(home), std::move(java));
  std::string log;
  try {
    process_->await_start(
        fmt::format("Neo4j {} on Java {}", neo4j_.version, jdk_.major),
        [&] { return contains(log += user_log.take(), " Started."); }, start_limit_,
        read_jvm_crash);
  } catch (const DidNotStart& failure) {
    std::vector<std::string> lines = split_lines(log + user_log.take());
    std::erase_if(lines, [](const std::string& line) { return line.starts_with('\t'); });
    throw DidNotStart(failure.what() + ("\n" + last_lines(join(lines, "\n"), 12)), failure.outcome);
  }
  debug_log_->take(0);
}

bolt::Endpoint Server::restart() {
  save_classes();
  stop();
  folder_.clear();
  return reopen();
}

bolt::Endpoint Server::reopen() {
  if (running()) {
    process_->child().send_signal(SIGTERM);
    process_->child().wait(start_limit_);
  }
  for (int attempt = 1;; ++attempt) {
    try {
      const int port = free_loopback_port();
      start(port);
      return {.port = std::to_string(port), .database = "neo4j"};
    } catch (const DidNotStart& failure) {
      // Another process may take the port first.
      if (attempt == kPortAttempts || !contains(failure.what(), "already in use")) throw;
    }
  }
}

bool Server::add_logged_stack(Outcome& error) {
  std::string log;
  for (const GiveUp too_late = give_up_after(Duration(500)); !too_late();
       std::this_thread::sleep_for(Duration(2))) {
    log += debug_log_->take();
    std::optional<JavaStack> stack = log.ends_with('\n') ? last_stack_in(log) : std::nullopt;
    if (!stack) continue;
    error.frames = std::move(stack->frames);
    error.log = abbreviate(stack->text, 12000);
    if (error.message.empty())
      error.message = bolt::outcome_of_error(error.code, stack->cause).message;
    return true;
  }
  return false;
}

Outcome Server::diagnose(Outcome failure) {
  if (!process_) return failure;
  if (failure.code.starts_with("Neo.DatabaseError.")) add_logged_stack(failure);
  process_->check_disk(failure);
  if (!has_lost_graph(failure)) return failure;
  if (process_->child().wait(
          std::chrono::seconds(failure.status == Outcome::Status::kKilled ? 3 : 0))) {
    failure = process_->after_closing(read_jvm_crash);
  } else if (failure.code == no_answer().code) {
    failure = process_->after_giving_up(read_jvm_crash);
  } else if (Outcome error{.status = Outcome::Status::kError, .code = "closed"};
             failure.code.empty() && add_logged_stack(error)) {
    return error;  // an exception that nothing caught has cost the connection
  }
  stop();
  return failure;
}

}  // namespace dinkel::engine::neo4j
