#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "support/files.h"

namespace dinkel::cli {

struct Finished {
  int code = 0;  // 128 and the signal, if one ended it
  std::string out;
  std::string err;

  nlohmann::json json() const;
};

// Runs our programs as a user does, in an empty folder. Nothing here cleans up after them, so a
// process that they leave behind shows.
class Shell : public testing::Test {
 protected:
  fs::path path(const std::string& name) const { return folder_.path() / name; }

  // `command` starts with the program's name, and is read by sh. One runs at a time.
  int start(const std::string& command) const;
  Finished wait_for(int process) const;
  Finished run(const std::string& command) const { return wait_for(start(command)); }

 private:
  TemporaryFolder folder_;
};

// Whether the condition comes true within two minutes.
bool eventually(const std::function<bool()>& condition);

// The names of the live processes below this one, by id.
std::map<int, std::string> descendants_of(int process);
bool is_alive(int process);

}  // namespace dinkel::cli
