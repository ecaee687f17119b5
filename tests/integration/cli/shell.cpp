#include "tests/integration/cli/shell.h"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <nlohmann/json.hpp>
#include <thread>

#include "support/text.h"

namespace dinkel::cli {
namespace {

// A field of /proc/ID/status, or nothing if the process is gone.
std::string status_field(int process, const std::string& name) {
  std::ifstream status(fmt::format("/proc/{}/status", process));
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(name + ":")) return std::string(trim(line.substr(name.size() + 1)));
  }
  return "";
}

}  // namespace

nlohmann::json Finished::json() const { return nlohmann::json::parse(out); }

int Shell::start(const std::string& command) const {
  std::string shell = "sh";
  std::string flag = "-c";
  std::string line =
      fmt::format("cd {} && unset DINKEL_SEED DINKEL_TIME && exec {}/{} >stdout 2>stderr",
                  shell_quote(folder_.path().string()), shell_quote(DINKEL_BIN_DIR), command);
  const std::array<char*, 4> arguments{shell.data(), flag.data(), line.data(), nullptr};
  pid_t process = 0;
  if (posix_spawnp(&process, "sh", nullptr, nullptr, arguments.data(), environ) != 0) {
    throw std::runtime_error("cannot start sh");
  }
  return process;
}

Finished Shell::wait_for(int process) const {
  int status = 0;
  waitpid(process, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          read_file(path("stdout")), read_file(path("stderr"))};
}

bool eventually(const std::function<bool()>& condition) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > end) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return true;
}

bool is_alive(int process) {
  const std::string state = status_field(process, "State");
  return !state.empty() && !state.starts_with('Z');
}

std::map<int, std::string> descendants_of(int process) {
  std::multimap<std::string, int> children;
  for (const fs::directory_entry& entry : fs::directory_iterator("/proc")) {
    const std::string name = entry.path().filename();
    if (name.find_first_not_of("0123456789") != std::string::npos) continue;
    children.emplace(status_field(std::stoi(name), "PPid"), std::stoi(name));
  }
  std::map<int, std::string> found;
  for (std::vector<int> parents = {process}; !parents.empty();) {
    const auto [first, last] = children.equal_range(std::to_string(parents.back()));
    parents.pop_back();
    for (auto child = first; child != last; ++child) {
      parents.push_back(child->second);
      if (is_alive(child->second)) found[child->second] = status_field(child->second, "Name");
    }
  }
  return found;
}

}  // namespace dinkel::cli
