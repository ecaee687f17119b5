#pragma once

// For this folder's sources only: libgit2's objects, freed by RAII.

#include <git2.h>

#include <memory>
#include <string>
#include <string_view>

#include "support/files.h"

namespace dinkel::bisect::git {

struct Free {
  void operator()(git_repository* handle) const { git_repository_free(handle); }
  void operator()(git_object* handle) const { git_object_free(handle); }
  void operator()(git_commit* handle) const { git_commit_free(handle); }
  void operator()(git_tree* handle) const { git_tree_free(handle); }
  void operator()(git_remote* handle) const { git_remote_free(handle); }
  void operator()(git_config* handle) const { git_config_free(handle); }
  void operator()(git_status_list* handle) const { git_status_list_free(handle); }
};

template <class Object>
using Handle = std::unique_ptr<Object, Free>;

std::string last_error();

// Throws RunError, "cannot <action>: <libgit2's reason>", if `code` is an error.
void check(int code, std::string_view action);

// Calls a function that returns an object through its first parameter. Null if it fails.
template <class Object, class... Parameters, class... Arguments>
Handle<Object> try_get(int (*function)(Object**, Parameters...), Arguments... arguments) {
  Object* object = nullptr;
  return Handle<Object>(function(&object, arguments...) < 0 ? nullptr : object);
}

template <class Object, class... Parameters, class... Arguments>
Handle<Object> get(std::string_view action, int (*function)(Object**, Parameters...),
                   Arguments... arguments) {
  auto handle = try_get(function, arguments...);
  check(handle ? 0 : -1, action);
  return handle;
}

// Null if `path` is no repository. With `search_parents`, it may be any folder inside one.
Handle<git_repository> try_open(const fs::path& path, bool search_parents = false);
Handle<git_repository> open_or_create(const fs::path& path, bool bare);

// A bare copy of `url` below `cache`. Fetching brings it up to date, and throws RunError.
fs::path mirror_folder(const std::string& url, const fs::path& cache);
Handle<git_repository> fetch_mirror(const std::string& url, const fs::path& cache);

Handle<git_commit> commit_named(git_repository* repository, const std::string& id);
std::string hex(const git_oid* id);

}  // namespace dinkel::bisect::git
