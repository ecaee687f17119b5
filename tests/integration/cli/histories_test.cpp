#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "tests/integration/cli/shell.h"

namespace dinkel::cli {
namespace {

class KilledHistory : public Shell, public testing::WithParamInterface<const char*> {
 public:
  // A short path, since it has to hold sockets, and one that PostgreSQL's user may enter.
  KilledHistory() {
    fs::permissions(temporary_.path(),
                    fs::perms::owner_all | fs::perms::others_exec | fs::perms::group_exec);
    setenv("TMPDIR", temporary_.path().c_str(), 1);
  }
  ~KilledHistory() override { setenv("TMPDIR", usual_.c_str(), 1); }

 protected:
  bool holds_a_store() const {
    std::error_code gone;
    for (fs::recursive_directory_iterator file(temporary_.path(), gone), end; !gone && file != end;
         file.increment(gone)) {
      const std::string& name = file->path().native();
      if (name.ends_with("/dump.rdb") || name.ends_with("/store/graph") ||
          name.ends_with("/store/postmaster.pid"))
        return true;
    }
    return false;
  }

  const fs::path usual_ = fs::temp_directory_path();
  TemporaryFolder temporary_{"/tmp"};
};

TEST_P(KilledHistory, LeavesNoProcessAndNoStore) {
  std::string script;
  for (int i = 0; i < 2000; ++i) script += "RETURN 1;\n:reopen\n";
  write_file(path("history.cypher"), script);
  const int process = start(std::string("dinkel run history.cypher --engine ") + GetParam());
  ASSERT_TRUE(eventually([&] { return holds_a_store(); }));
  const std::map<int, std::string> descendants = descendants_of(process);
  kill(process, SIGKILL);
  EXPECT_EQ(wait_for(process).code, 128 + SIGKILL);
  EXPECT_TRUE(eventually([&] {
    return std::ranges::none_of(descendants, [](const auto& one) { return is_alive(one.first); });
  }));
  EXPECT_TRUE(eventually([&] { return fs::is_empty(temporary_.path()); }));
}

INSTANTIATE_TEST_SUITE_P(Engines, KilledHistory, testing::Values("falkordb", "ladybug", "age"));

}  // namespace
}  // namespace dinkel::cli
