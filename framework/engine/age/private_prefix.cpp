#include "engine/age/private_prefix.h"

#include <unistd.h>

#include <algorithm>

#include "engine/run_command.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::engine::age {
namespace {

constexpr fs::perms kOpenToAll = fs::perms::owner_all | fs::perms::group_read |
                                 fs::perms::group_exec | fs::perms::others_read |
                                 fs::perms::others_exec;

void make_open_folder(const fs::path& folder) {
  if (fs::create_directory(folder)) fs::permissions(folder, kOpenToAll);
}

void copy_open(const fs::path& file, const fs::path& to) {
  fs::copy_file(file, to);
  fs::permissions(to, kOpenToAll);
}

// The cheapest way for the server's user to read `file` as `to`. The file itself never changes.
void lend(const fs::path& file, const fs::path& to) {
  if (geteuid() != 0) return fs::create_symlink(fs::absolute(file), to);
  if (fs::is_symlink(file) && !fs::read_symlink(file).has_parent_path()) {
    return fs::copy_symlink(file, to);
  }
  const fs::perms needed = fs::perms::others_read | fs::perms::others_exec;
  const fs::perms mode = fs::status(file).permissions();
  const bool executable = (mode & fs::perms::owner_exec) != fs::perms::none;
  if ((mode & needed) == (executable ? needed : fs::perms::others_read)) {
    std::error_code other_file_system;
    fs::create_hard_link(fs::canonical(file), to, other_file_system);
    if (!other_file_system) return;
  }
  copy_open(file, to);
}

// The files directly in `folder`, without static libraries.
void lend_files(const fs::path& folder, const fs::path& to) {
  make_open_folder(to);
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (entry.is_regular_file() && entry.path().extension() != ".a") {
      lend(entry.path(), to / entry.path().filename());
    }
  }
}

// Where conda put it, which is not where it lies if the cache has been moved.
std::string compiled_prefix(const fs::path& installed) {
  const Command ask{.arguments = {installed / "bin" / "pg_config", "--sharedir"}, .pipes = true};
  return fs::path(trim(output_of(ask, "run pg_config"))).parent_path();
}

}  // namespace

std::string with_prefix_replaced(std::string program, const std::string& from,
                                 const std::string& to) {
  const std::string start = from + '/';
  for (std::size_t at = program.find(start); at != std::string::npos;
       at = program.find(start, at + 1)) {
    const std::size_t end = program.find('\0', at);
    if (end == std::string::npos || (at > 0 && program[at - 1] != '\0')) continue;
    std::string path = to + program.substr(at + from.size(), end - at - from.size());
    const std::size_t room = std::min(program.find_first_not_of('\0', end), program.size()) - at;
    if (path.size() >= room) throw RunError("the temporary folder's path is too long: " + to);
    path.resize(room);
    program.replace(at, room, path);
  }
  return program;
}

void make_private_prefix(const fs::path& prefix, const Extension& extension) {
  const fs::path installed = install_postgresql(extension.postgresql);
  const std::string compiled = compiled_prefix(installed);
  make_open_folder(prefix);
  make_open_folder(prefix / "bin");
  for (const char* program : {"bin/postgres", "bin/initdb"}) {
    write_file(prefix / program,
               with_prefix_replaced(read_file(installed / program), compiled, prefix));
    fs::permissions(prefix / program, kOpenToAll);
  }
  for (const char* folder : {"lib", "share", "share/extension", "share/timezonesets",
                             "share/tsearch_data", "share/zoneinfo"}) {
    lend_files(installed / folder, prefix / folder);
  }
  if (!extension.glibc.empty()) lend_files(extension.glibc, prefix / "glibc");

  // Copied, so that a rebuild during the run changes nothing.
  copy_open(extension.module, prefix / "lib" / "age.so");
  for (const auto& entry : fs::directory_iterator(extension.scripts)) {
    if (!is_extension_script(entry.path())) continue;
    copy_open(entry.path(), prefix / "share" / "extension" / entry.path().filename());
  }
}

}  // namespace dinkel::engine::age
