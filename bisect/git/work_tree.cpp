#include "bisect/git/work_tree.h"

#include <fmt/core.h>

#include <map>
#include <utility>

#include "bisect/git/handles.h"
#include "bisect/git/partial_clone.h"
#include "support/text.h"

namespace dinkel::bisect {
namespace {

// The commit of each submodule of HEAD, by path.
std::map<std::string, std::string> submodule_commits(git_repository* repository) {
  using Links = std::map<std::string, std::string>;
  Links links;
  const auto tree = git::try_get(git_revparse_single, repository, "HEAD^{tree}");
  const auto collect = [](const char* folder, const git_tree_entry* entry, void* found) {
    if (git_tree_entry_type(entry) == GIT_OBJECT_COMMIT) {
      static_cast<Links*>(found)->emplace(std::string(folder) + git_tree_entry_name(entry),
                                          git::hex(git_tree_entry_id(entry)));
    }
    return 0;
  };
  if (tree) {
    git::check(git_tree_walk(reinterpret_cast<const git_tree*>(tree.get()), GIT_TREEWALK_PRE,
                             collect, &links),
               "read a tree");
  }
  return links;
}

struct SubmoduleEntry {
  std::string name;
  std::string url;
};

std::optional<SubmoduleEntry> declared_submodule(const fs::path& folder, const std::string& path) {
  using Settings = std::map<std::string, std::string>;
  Settings settings;
  const auto collect = [](const git_config_entry* entry, void* found) {
    (*static_cast<Settings*>(found))[entry->name] = entry->value != nullptr ? entry->value : "";
    return 0;
  };
  if (const auto file = git::try_get(git_config_open_ondisk, (folder / ".gitmodules").c_str())) {
    git_config_foreach_match(file.get(), R"(^submodule\..+\.(path|url)$)", collect, &settings);
  }
  for (const auto& [key, value] : settings) {
    if (!key.ends_with(".path") || value != path) continue;
    const std::string section = key.substr(0, key.rfind('.'));
    return SubmoduleEntry{section.substr(section.find('.') + 1), settings[section + ".url"]};
  }
  return std::nullopt;
}

std::string absolute_url(std::string base, std::string_view url) {
  if (!url.starts_with("./") && !url.starts_with("../")) return std::string(url);
  while (base.ends_with('/')) base.pop_back();
  for (; url.starts_with("./") || url.starts_with("../"); url.remove_prefix(url.find('/') + 1)) {
    if (url.starts_with("../")) base.resize(std::min(base.size(), base.rfind('/')));
  }
  return fmt::format("{}/{}", base, url);
}

// The user's own clone of the submodule if it has the commit, and otherwise a mirror.
GitSource locate_submodule(const GitSource& parent, const SubmoduleEntry& entry,
                           const std::string& path, const std::string& commit,
                           const fs::path& cache) {
  GitSource source{.url = absolute_url(parent.url, entry.url)};
  std::vector<fs::path> places = {parent.git_folder / "modules" / entry.name,
                                  git::mirror_folder(source.url, cache)};
  if (!parent.work_folder.empty()) {
    source.work_folder = parent.work_folder / path;
    places.insert(places.begin(), source.work_folder);
  }
  const auto use = [&](const git::Handle<git_repository>& repository) {
    if (!repository || !git::commit_named(repository.get(), commit)) return false;
    source.git_folder = git_repository_commondir(repository.get());
    source.fetched_objects = git::fetched_objects_folder(repository.get(), cache);
    return true;
  };
  for (const fs::path& place : places) {
    if (use(git::try_open(place))) return source;
  }
  std::string cause = "its repository has no commit " + commit;
  try {
    if (use(git::fetch_mirror(source.url, cache))) return source;
  } catch (const RunError& error) {
    cause = error.what();
  }
  throw MissingSources(fmt::format("submodule {}: {}", path, cause));
}

// The tags and the shallow boundary are copied for builds that run `git describe`.
git::Handle<git_repository> borrow_objects(const GitSource& source, const fs::path& folder) {
  git::open_or_create(folder, false);
  const fs::path own = folder / ".git";
  std::string lenders = (source.git_folder / "objects").string() + "\n";
  if (!source.fetched_objects.empty()) lenders += source.fetched_objects.string() + "\n";
  write_file(own / "objects/info/alternates", lenders);
  std::string tags;
  const auto list = [](const char* name, git_oid* id, void* lines) {
    *static_cast<std::string*>(lines) += fmt::format("{} {}\n", git::hex(id), name);
    return 0;
  };
  if (const auto lender = git::try_open(source.git_folder)) {
    git_tag_foreach(lender.get(), list, &tags);
  }
  write_file(own / "packed-refs", tags);
  for (const char* stale : {"shallow", "index.lock", "HEAD.lock"}) fs::remove(own / stale);
  if (fs::exists(source.git_folder / "shallow")) fs::copy(source.git_folder / "shallow", own);
  return git::open_or_create(folder, false);  // anew, so that it reads the alternates
}

void check_out_into(const fs::path& folder, const GitSource& source, const std::string& id,
                    const fs::path& cache, std::vector<fs::path>& written) {
  const std::string action = "check out " + id;
  if (!source.fetched_objects.empty()) git::fetch_files_of(source, id);
  const auto repository = borrow_objects(source, folder);
  const auto commit = git::commit_named(repository.get(), id);
  git::check(commit ? 0 : -1, action);
  const auto links_before = submodule_commits(repository.get());

  git_checkout_options options;
  git::check(git_checkout_options_init(&options, GIT_CHECKOUT_OPTIONS_VERSION), action);
  options.checkout_strategy = GIT_CHECKOUT_FORCE;
  options.progress_payload = &written;
  options.progress_cb = [](const char* path, std::size_t, std::size_t, void* paths) {
    if (path != nullptr) static_cast<std::vector<fs::path>*>(paths)->emplace_back(path);
  };
  git::check(git_checkout_tree(repository.get(), reinterpret_cast<const git_object*>(commit.get()),
                               &options),
             action);
  git::check(git_repository_set_head_detached(repository.get(), git_commit_id(commit.get())),
             action);

  const auto links = submodule_commits(repository.get());
  for (const auto& [path, unused] : links_before) {
    if (links.contains(path) || !fs::exists(folder / path / ".git")) continue;
    fs::remove_all(folder / path);
    git::check(git_checkout_head(repository.get(), &options), action);  // files may replace it
  }
  for (const auto& [path, linked] : links) {
    if (const auto entry = declared_submodule(folder, path)) {
      check_out_into(folder / path, locate_submodule(source, *entry, path, linked, cache), linked,
                     cache, written);
    }
  }
}

bool remove_untracked(const fs::path& folder) {
  const auto repository = git::try_open(folder);
  if (!repository) return false;
  git_status_options options;
  git::check(git_status_options_init(&options, GIT_STATUS_OPTIONS_VERSION), "clean");
  options.show = GIT_STATUS_SHOW_WORKDIR_ONLY;
  options.flags = GIT_STATUS_OPT_INCLUDE_UNTRACKED | GIT_STATUS_OPT_INCLUDE_IGNORED |
                  GIT_STATUS_OPT_EXCLUDE_SUBMODULES;
  const auto list =
      git::get("clean " + folder.string(), git_status_list_new, repository.get(), &options);
  bool removed = false;
  for (std::size_t index = 0; index < git_status_list_entrycount(list.get()); ++index) {
    const git_status_entry* entry = git_status_byindex(list.get(), index);
    if ((entry->status & (GIT_STATUS_WT_NEW | GIT_STATUS_IGNORED)) == 0) continue;
    removed |= fs::remove_all(folder / entry->index_to_workdir->new_file.path) > 0;
  }
  for (const auto& [path, unused] : submodule_commits(repository.get())) {
    removed |= remove_untracked(folder / path);
  }
  return removed;
}

}  // namespace

WorkTree::WorkTree(GitSource source, fs::path cache)
    : source_(std::move(source)), cache_(std::move(cache)) {
  for (int slot = 0; !lock_ || !lock_->held(); ++slot) {
    path_ = cache_ / "trees" / fmt::format("{}-{}", hex_digest(source_.git_folder.string()), slot);
    lock_.emplace(path_.string() + ".lock", FileLock::Mode::kExclusive, FileLock::Wait::kNo);
  }
}

std::vector<fs::path> WorkTree::check_out(const std::string& commit) {
  std::vector<fs::path> written;
  try {
    check_out_into(path_, source_, commit, cache_, written);
  } catch (const MissingSources&) {
    throw;
  } catch (const std::runtime_error&) {
    // The last commit here may be gone from the repository, or a build may have wrecked the folder.
    fs::remove_all(path_);
    check_out_into(path_, source_, commit, cache_, written);
  }
  return written;
}

bool WorkTree::clean() { return remove_untracked(path_); }

}  // namespace dinkel::bisect
