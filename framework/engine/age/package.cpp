#include "engine/age/package.h"

#include <fmt/core.h>
#include <re2/re2.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <optional>

#include "engine/install.h"
#include "engine/run_command.h"
#include "support/error.h"
#include "support/text.h"
#include "support/version.h"

namespace dinkel::engine::age {
namespace {

// Each has one version of AGE. The first has the default.
constexpr std::array kSuites = {"forky", "trixie"};

// The system's hooks would act on the system's own package lists.
constexpr const char* kAptSettings = R"(
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
APT::Update::Error-Mode "any";
APT::Default-Release "";
APT::Sandbox::User "root";
Dir::Etc::sourceparts "-";
Dir::Etc::preferences "-";
Dir::Etc::preferencesparts "-";
Dir::State::status "/dev/null";
)";

std::string debian_mirror() {
  if (auto mirror = environment_variable("DINKEL_DEBIAN_MIRROR")) return *mirror;
  const Command sources{
      .arguments = {"apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"}};
  for (const std::string& uri : split_lines(output_of(sources, "read apt's sources"))) {
    if (uri.ends_with("/debian/") || contains(uri, "/mirrors/debian.list")) return uri;
  }
  throw RunError("apt's sources name no Debian mirror; set DINKEL_DEBIAN_MIRROR to the URL of one");
}

std::string debian_keyring() {
  for (const char* keyring : {"/usr/share/keyrings/debian-archive-keyring.gpg",
                              "/usr/share/keyrings/debian-archive-keyring.pgp"}) {
    if (fs::exists(keyring)) return keyring;
  }
  throw RunError("installing AGE needs the package debian-archive-keyring");
}

struct Offer {
  std::string package;
  std::string postgresql;
  std::string debian_version;  // 1.8.0~rc0-2
  std::string version;         // 1.8.0
  std::string glibc;           // the oldest that will do
};

// One Debian suite, seen through an apt with state of its own.
class Suite {
 public:
  explicit Suite(const std::string& name) {
    require_program("apt-get", "installing AGE");
    const fs::path& root = state_.path();
    fs::create_directories(root / "lists" / "partial");
    write_file(root / "sources.list", fmt::format("deb [signed-by={} target=Packages] {} {} main\n",
                                                  debian_keyring(), debian_mirror(), name));
    write_file(root / "apt.conf", kAptSettings);
    apt("apt-get", {"update"});
  }

  std::optional<Offer> offer() const {
    Offer found;
    if (!RE2::PartialMatch(apt("apt-cache", {"search", "--names-only", "^postgresql-[0-9]+-age$"}),
                           R"((postgresql-(\d+)-age))", &found.package, &found.postgresql)) {
      return std::nullopt;
    }
    const std::string record = apt("apt-cache", {"show", found.package});
    RE2::PartialMatch(record, R"(\nVersion: ((?:\d+:)?([\d.]*\d)\S*))", &found.debian_version,
                      &found.version);
    RE2::PartialMatch(record, R"(libc6 \(>= ([\d.]+))", &found.glibc);
    return found;
  }

  // Returns the folder that holds its files.
  fs::path unpack(const std::string& package) const {
    apt("apt-get", {"download", package});
    fs::path files = state_.path() / package;
    for (const auto& entry : fs::directory_iterator(state_.path())) {
      if (!entry.path().filename().string().starts_with(package + "_")) continue;
      output_of({.arguments = {"dpkg-deb", "--extract", entry.path(), files}}, "unpack " + package);
    }
    return files;
  }

 private:
  std::string apt(const std::string& program, const std::vector<std::string>& arguments) const {
    const std::string root = state_.path();
    Command command{
        .arguments = {program, "-q", "-c", root + "/apt.conf", "-o",
                      "Dir::Etc::sourcelist=" + root + "/sources.list", "-o",
                      "Dir::State::lists=" + root + "/lists", "-o", "Dir::Cache=" + root},
        .environment = {{"LC_ALL", "C"}},
        .folder = root};
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    return output_of(command, fmt::format("run {} {}", program, arguments.front()));
  }

  TemporaryFolder state_;
};

bool system_glibc_is_older_than(const std::string& version) {
  std::array<char, 64> name{};  // "glibc 2.36"
  confstr(_CS_GNU_LIBC_VERSION, name.data(), name.size());
  return version_less(split(name.data(), ' ').back(), version);
}

void copy_package(const Suite& suite, const Offer& offer, const fs::path& folder) {
  const auto wanted = [](const fs::path& file) {
    return file.filename() == "age.so" || is_extension_script(file);
  };
  for (const fs::path& file : find_files(suite.unpack(offer.package), wanted)) {
    fs::copy_file(file, folder / file.filename());
  }
  if (!fs::exists(folder / "age.so")) throw RunError(offer.package + " holds no age.so");
  if (system_glibc_is_older_than(offer.glibc)) {
    const auto libc = find_files(
        suite.unpack("libc6"), [](const fs::path& file) { return file.filename() == "libc.so.6"; });
    if (libc.empty()) throw RunError("libc6 holds no libc.so.6");
    fs::copy(libc.front().parent_path(), folder / "glibc");
  }
  write_file(folder / "package", fmt::format("{} {}\n", offer.package, offer.debian_version));
  install_postgresql(offer.postgresql);
}

bool has_release(const std::string& version) {
  return std::ranges::count(installed_versions("age"), version) > 0;
}

}  // namespace

fs::path install_release(const std::string& version) {
  check_version_text(version);
  const auto installed = [](const std::string& name) {
    return install_once("age", name,
                        [](const fs::path&) { throw RunError("it was just removed"); });
  };
  if (has_release(version)) return installed(version);
  const bool is_default = version == kDefaultVersion;
  const fs::path successor_note = cache_folder() / "engines" / "age" / ".successor";
  if (is_default && fs::exists(successor_note)) {
    if (const std::string name = read_file(successor_note); has_release(name))
      return installed(name);
  }

  std::vector<std::string> offered;
  for (const char* name : kSuites) {
    const Suite suite(name);
    const std::optional<Offer> offer = suite.offer();
    if (!offer) continue;
    offered.push_back(offer->version);
    if (offer->version != version && !is_default) continue;
    fs::path folder = install_once(
        "age", offer->version, [&](const fs::path& empty) { copy_package(suite, *offer, empty); });
    if (offer->version != version) {
      fmt::print(stderr, "Debian no longer has AGE {}; {} stands in\n", version, offer->version);
      write_file(successor_note, offer->version);
    }
    return folder;
  }
  throw RunError(fmt::format("Debian has no AGE {}; it has {}", version,
                             offered.empty() ? "none" : join(offered, " and ")));
}

Extension installed_extension(const fs::path& release) {
  Extension extension{.module = release / "age.so", .scripts = release};
  if (fs::exists(release / "glibc")) extension.glibc = release / "glibc";
  RE2::PartialMatch(read_file(release / "package"), R"(postgresql-(\d+))", &extension.postgresql);
  return extension;
}

std::vector<std::string> packaged_versions() {
  std::vector<std::string> versions = installed_versions("age");
  for (const char* name : kSuites) {
    const std::optional<Offer> offer = Suite(name).offer();
    if (offer && std::ranges::count(versions, offer->version) == 0) {
      versions.push_back(offer->version);
    }
  }
  std::ranges::sort(versions, version_less);
  return versions;
}

fs::path install_postgresql(const std::string& major) {
  return install_once("postgresql", major, [&major](const fs::path& prefix) {
    install_from_conda_forge(prefix, {"postgresql=" + major});
  });
}

bool is_extension_script(const fs::path& file) {
  const std::string name = file.filename();
  return name == "age.control" || (name.starts_with("age--") && name.ends_with(".sql"));
}

}  // namespace dinkel::engine::age
