#include "bisect/git/handles.h"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "engine/url.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::bisect::git {
namespace {

int initialise() {
  const int code = git_libgit2_init();
  if (code < 0) return code;
  // Partial and sparse clones declare these, and neither changes how objects are read.
  std::array extensions = {"partialclone", "worktreeconfig"};
  git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions.data(), extensions.size());
  // In a container the checkout is often another user's. Whoever names it asks us to run its build,
  // and Repository refuses one that is only found above the named folder.
  return git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, 0);
}

void initialise_once() {
  static const int code = initialise();
  check(code, "start libgit2");
}

std::string without_password(const std::string& url) {
  if (!contains(url, "@") || !contains(url, "://")) return url;
  const std::optional<engine::Url> parts = engine::parse_url(url);
  return parts ? parts->without_credentials : url.substr(url.rfind('@') + 1);
}

int ask_ssh_agent_once(git_credential** credential, const char* /*url*/, const char* user,
                       unsigned int allowed, void* asked) {
  const bool possible = (allowed & GIT_CREDENTIAL_SSH_KEY) != 0 && user != nullptr;
  if (!possible || std::exchange(*static_cast<bool*>(asked), true)) return GIT_PASSTHROUGH;
  return git_credential_ssh_key_from_agent(credential, user);
}

// The remote's HEAD is kept as a commit, since it need not name a branch.
void adopt_head(git_repository* mirror, git_remote* remote, std::string_view action) {
  const git_remote_head** heads = nullptr;
  std::size_t count = 0;
  check(git_remote_ls(&heads, &count, remote), action);
  if (count > 0 && std::string_view(heads[0]->name) == "HEAD") {
    check(git_repository_set_head_detached(mirror, &heads[0]->oid), action);
  }
}

}  // namespace

std::string last_error() {
  const git_error* error = git_error_last();
  return error != nullptr && error->message != nullptr ? error->message : "unknown error";
}

void check(int code, std::string_view action) {
  if (code < 0) throw RunError(fmt::format("cannot {}: {}", action, last_error()));
}

Handle<git_repository> try_open(const fs::path& path, bool search_parents) {
  initialise_once();
  const unsigned flags = search_parents ? 0U : unsigned{GIT_REPOSITORY_OPEN_NO_SEARCH};
  return try_get(git_repository_open_ext, path.c_str(), flags, nullptr);
}

Handle<git_repository> open_or_create(const fs::path& path, bool bare) {
  if (auto existing = try_open(path)) return existing;
  return get("create a repository in " + path.string(), git_repository_init, path.c_str(),
             bare ? 1U : 0U);
}

fs::path mirror_folder(const std::string& url, const fs::path& cache) {
  return cache / "mirrors" / hex_digest(without_password(url));
}

Handle<git_repository> fetch_mirror(const std::string& url, const fs::path& cache) {
  const fs::path folder = mirror_folder(url, cache);
  const FileLock lock(folder.string() + ".lock");
  const std::string action = "fetch " + without_password(url);
  auto mirror = open_or_create(folder, true);
  const auto remote = get(action, git_remote_create_anonymous, mirror.get(), url.c_str());

  std::string branches = "+refs/heads/*:refs/heads/*";
  std::string tags = "+refs/tags/*:refs/tags/*";
  std::array<char*, 2> specs = {branches.data(), tags.data()};
  const git_strarray wanted{specs.data(), specs.size()};
  bool asked = false;
  git_fetch_options options;
  check(git_fetch_options_init(&options, GIT_FETCH_OPTIONS_VERSION), action);
  options.prune = GIT_FETCH_PRUNE;
  options.update_fetchhead = 0;  // it would hold the URL, and so perhaps a password
  options.proxy_opts.type = GIT_PROXY_AUTO;
  options.callbacks.credentials = ask_ssh_agent_once;
  options.callbacks.payload = &asked;
  check(git_remote_fetch(remote.get(), &wanted, &options, "fetch"), action);
  adopt_head(mirror.get(), remote.get(), action);
  return mirror;
}

Handle<git_commit> commit_named(git_repository* repository, const std::string& id) {
  git_oid binary;
  return git_oid_fromstr(&binary, id.c_str()) < 0 ? nullptr
                                                  : try_get(git_commit_lookup, repository, &binary);
}

std::string hex(const git_oid* id) { return git_oid_tostr_s(id); }

}  // namespace dinkel::bisect::git
