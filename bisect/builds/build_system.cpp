#include "bisect/builds/build_system.h"

#include <algorithm>

#include "engine/install.h"
#include "engine/jdk.h"
#include "support/text.h"

namespace dinkel::bisect {
namespace {

using Commands = std::vector<engine::Command>;
using ChangedFiles = std::vector<fs::path>;

constexpr const char* kOutputFolder = "dinkel-build";

bool is_pom(const fs::path& file) { return file.filename() == "pom.xml"; }

// Test projects inside a module may ask for any release.
std::vector<std::string> module_poms(const fs::path& checkout) {
  std::vector<std::string> poms = {read_file(checkout / "pom.xml")};
  for (const fs::path& file : engine::find_files(checkout, is_pom)) {
    const std::string path = "/" + file.lexically_relative(checkout).string();
    if (!contains(path, "/src/") && !contains(path, "/target/")) poms.push_back(read_file(file));
  }
  return poms;
}

// The oldest that will do: old code and old plugins break on newer JDKs.
engine::Jdk jdk_for_release(int release) {
  std::vector<engine::Jdk> jdks = engine::installed_jdks();
  std::erase_if(jdks, [](const auto& jdk) { return !fs::exists(jdk.home / "bin" / "javac"); });
  std::ranges::sort(jdks, {}, &engine::Jdk::major);
  return engine::find_jdk(release, engine::kNewestJdk, jdks);
}

// `package`, since `install` would put these versions into the user's local repository.
Commands plan_maven(const fs::path& checkout, int cores) {
  const bool wrapper = !engine::find_program("mvn") && fs::exists(checkout / "mvnw");
  engine::Command command{{wrapper ? (checkout / "mvnw").string() : "mvn", "--batch-mode",
                           "--no-transfer-progress", "--threads", std::to_string(cores),
                           "-DskipTests", "-DincludeScope=runtime", "package",
                           "dependency:copy-dependencies"}};
  if (const auto release = java_release_of(module_poms(checkout))) {
    command.environment["JAVA_HOME"] = jdk_for_release(*release).home;
  }
  return {command};
}

// Compiled classes stay. Jars have versions in their names, so old ones would never be replaced.
bool drop_stale_jars(const fs::path& checkout, const ChangedFiles& /*changed*/) {
  const auto built_jar = [&](const fs::path& file) {
    return file.extension() == ".jar" &&
           contains("/" + file.lexically_relative(checkout).string(), "/target/");
  };
  for (const fs::path& jar : engine::find_files(checkout, built_jar)) fs::remove(jar);
  return true;
}

// A debug build has assertions and whole stacks, and is the quickest to compile.
Commands plan_cmake(const fs::path& /*checkout*/, int cores) {
  return {{.arguments = {"cmake", "-S", ".", "-B", kOutputFolder, "-DCMAKE_BUILD_TYPE=Debug"}},
          {.arguments = {"cmake", "--build", kOutputFolder, "--parallel", std::to_string(cores)}}};
}

// CMake's cache would keep another commit's option defaults, and a program may have been renamed.
bool drop_stale_cmake_settings(const fs::path& checkout, const ChangedFiles& changed) {
  const auto is_script = [](const fs::path& file) {
    return file.filename() == "CMakeLists.txt" || file.extension() == ".cmake";
  };
  if (std::ranges::none_of(changed, is_script)) return true;
  const fs::path output = checkout / kOutputFolder;
  const auto linked = [&](const fs::path& file) {
    const bool runs = (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
    const bool fetched = contains(file.lexically_relative(output).string(), "_deps/");
    return !fetched && ((runs && !file.has_extension()) || file.extension() == ".so");
  };
  for (const fs::path& file : engine::find_files(output, linked)) fs::remove(file);
  fs::remove(output / "CMakeCache.txt");
  return true;
}

Commands plan_cargo(const fs::path& /*checkout*/, int cores) {
  return {{.arguments = {"cargo", "build", "-j", std::to_string(cores), "--target-dir", "target"}}};
}

bool cargo_knows_what_is_stale(const fs::path& /*checkout*/, const ChangedFiles& /*changed*/) {
  return true;
}

Commands plan_make(const fs::path& checkout, int cores) {
  engine::Command command{{"make", "-j", std::to_string(cores)}};
  const fs::path makefile = checkout / "Makefile";
  if (fs::exists(makefile) && contains(read_file(makefile), "--pgxs")) {
    // Bitcode for PostgreSQL's JIT needs the very clang that built the server, and is never used.
    command.arguments.insert(command.arguments.end(), {"USE_PGXS=1", "with_llvm=no"});
    for (const char* name : {"PG_CONFIG", "CC"}) {  // the makefiles would override these
      if (const auto value = environment_variable(name)) {
        command.arguments.push_back(join({name, *value}, "="));
      }
    }
  }
  return {command};
}

// Many makefiles, those of PGXS too, list neither headers nor themselves as prerequisites.
bool only_sources_changed(const fs::path& /*checkout*/, const ChangedFiles& changed) {
  return std::ranges::none_of(changed, [](const fs::path& file) {
    const std::string extension = file.extension();
    return extension.starts_with(".h") || extension == ".inc" || extension == ".mk" ||
           contains(lower_case(file.filename().string()), "makefile");
  });
}

}  // namespace

std::vector<const BuildSystem*> build_systems_of(const fs::path& checkout) {
  // Make is last, as a Makefile beside another system mostly just calls it.
  static const std::vector<BuildSystem> kSystems = {
      {"Maven", {"pom.xml"}, plan_maven, drop_stale_jars},
      {"CMake", {"CMakeLists.txt"}, plan_cmake, drop_stale_cmake_settings},
      {"Cargo", {"Cargo.toml"}, plan_cargo, cargo_knows_what_is_stale},
      {"Make", {"GNUmakefile", "Makefile", "makefile"}, plan_make, only_sources_changed},
  };
  std::vector<const BuildSystem*> found;
  for (const BuildSystem& system : kSystems) {
    const auto present = [&](const char* file) { return fs::is_regular_file(checkout / file); };
    if (std::ranges::any_of(system.marker_files, present)) found.push_back(&system);
  }
  return found;
}

}  // namespace dinkel::bisect
