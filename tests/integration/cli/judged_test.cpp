#include <nlohmann/json.hpp>

#include "tests/integration/cli/shell.h"

namespace dinkel::cli {
namespace {

TEST_F(Shell, RunSaysWhatItJudgedAndWhyNotTheRest) {
  write_file(path("script.cypher"), "RETURN 1;\nRETURN rand();\nRETURN 2;\n");
  EXPECT_EQ(run("dinkel run script.cypher --engine model").out,
            "ok\n  judged 2 of 3 statements\n"
            "  not judged: step 2, RETURN rand(): Cypher leaves its result open: random\n");
  const nlohmann::json result = run("dinkel run script.cypher --engine model --json").json();
  EXPECT_EQ(result["judged"], 2);
  EXPECT_EQ(result["unjudged"].dump(),
            R"([{"reason":"Cypher leaves its result open: random","step":2}])");
}

}  // namespace
}  // namespace dinkel::cli
