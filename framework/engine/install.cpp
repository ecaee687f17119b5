#include "engine/install.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cstdio>

#include "engine/run_command.h"
#include "support/error.h"
#include "support/text.h"
#include "support/version.h"

namespace dinkel::engine {
namespace {

constexpr const char* kInstalledMark = ".installed";

fs::path versions_folder(const std::string& name) { return cache_folder() / "engines" / name; }

bool is_installed(const fs::path& folder) {
  std::error_code absent;
  return fs::exists(folder / kInstalledMark, absent);
}

}  // namespace

void check_version_text(std::string_view version) {
  const auto allowed = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view(".-+~_").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (version.empty() || version.size() > 64 || version[0] < '0' || version[0] > '9' ||
      !std::ranges::all_of(version, allowed)) {
    throw InputError(fmt::format("'{}' is not a version, such as 4.16.3", abbreviate(version, 70)));
  }
}

fs::path install_once(const std::string& name, const std::string& version,
                      const std::function<void(const fs::path& folder)>& fill) {
  check_version_text(version);
  fs::path folder = versions_folder(name) / version;
  if (is_installed(folder)) return folder;
  const FileLock lock(versions_folder(name) / fmt::format(".{}.lock", version));
  if (is_installed(folder)) return folder;

  fmt::print(stderr, "Installing {} {} into {}\n", name, version, folder.string());
  try {
    fs::remove_all(folder);  // what a killed installer left
    fs::create_directories(folder);
    fill(folder);
    write_file(folder / kInstalledMark, "");
  } catch (const std::exception& error) {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    throw RunError(fmt::format("{} {} was not installed: {}", name, version, error.what()));
  }
  return folder;
}

std::vector<std::string> installed_versions(const std::string& name) {
  std::vector<std::string> versions;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(versions_folder(name), absent)) {
    if (is_installed(entry.path())) versions.push_back(entry.path().filename());
  }
  std::ranges::sort(versions, version_less);
  return versions;
}

fs::path require_program(const std::string& name, std::string_view purpose) {
  if (const auto program = find_program(name)) return *program;
  throw RunError(fmt::format("{} needs {}, which is not in PATH", purpose, name));
}

void install_from_conda_forge(const fs::path& prefix, const std::vector<std::string>& packages) {
  const std::string names = join(packages, " ");
  for (const char* client : {"micromamba", "mamba", "conda"}) {
    if (!find_program(client)) continue;
    Command command{.arguments = {client, "create", "--yes", "--quiet", "--prefix", prefix,
                                  "--override-channels", "--channel", "conda-forge"}};
    command.arguments.insert(command.arguments.end(), packages.begin(), packages.end());
    std::error_code holds_files;
    fs::remove(prefix, holds_files);  // the clients refuse even an empty folder
    output_of(command, fmt::format("install {} from conda-forge", names));
    return;
  }
  throw RunError(fmt::format(
      "installing {} from conda-forge needs micromamba, mamba or conda, and none is in PATH",
      names));
}

std::string fingerprint(const std::vector<fs::path>& files) {
  std::string facts;
  for (const fs::path& file : files) {
    std::error_code absent;
    facts += fmt::format("{} {} {}\n", file.string(), fs::file_size(file, absent),
                         fs::last_write_time(file, absent).time_since_epoch().count());
  }
  return hex_digest(facts);
}

std::vector<fs::path> find_files(const fs::path& folder,
                                 const std::function<bool(const fs::path&)>& wanted) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                         error);
  for (; !error && entry != end(entry); entry.increment(error)) {
    std::error_code dangling;
    if (entry->path().filename() == ".git") {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(dangling) && wanted(entry->path())) {
      found.emplace_back(entry->last_write_time(dangling), entry->path());
    }
  }
  std::ranges::sort(found, std::greater());
  std::vector<fs::path> files;
  files.reserve(found.size());
  for (auto& [time, path] : found) files.push_back(std::move(path));
  return files;
}

}  // namespace dinkel::engine
