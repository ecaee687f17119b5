#include "engine/process/protocol.h"

#include <gmock/gmock.h>

#include <cmath>

#include "cypher/parser.h"
#include "support/error.h"

namespace dinkel::engine::process {
namespace {

cypher::List row_from(const std::string& values) {
  return parse_response(R"({"status":"ok","rows":[[)" + values + "]]}").outcome.result.rows.at(0);
}

TEST(Protocol, ParametersAreExactInAnyLanguage) {
  const auto statement =
      cypher::parse_statement("CYPHER p=[1, 1.0, 9007199254740993, {a: null}] RETURN $p");
  EXPECT_EQ(execute_request(statement, Duration(5)),
            R"({"op":"execute","parameters":{"p":[1,{"float":"1"},{"integer":"9007199254740993"},)"
            R"({"map":{"a":null}}]},"query":"RETURN $p","timeout_ms":5})"
            "\n");
}

TEST(Protocol, NumbersArePlainOrTagged) {
  EXPECT_EQ(
      row_from(
          R"(1, 1.0, {"float":"1"}, {"integer":"-7"}, {"float":"NaN"}, {"float":"-Infinity"})"),
      (cypher::List{1, 1.0, 1.0, -7, std::nan(""), -HUGE_VAL}));
}

TEST(Protocol, DeepValuesAndBadTextDoNoHarm) {
  EXPECT_EQ(row_from(std::string(20000, '[') + std::string(20000, ']') + ", 7").at(1),
            cypher::Value(7));
  EXPECT_EQ(row_from("\"\xff\""), cypher::List{"\uFFFD"});
}

TEST(Protocol, WhatBreaksItIsRefused) {
  for (const char* line : {"{", "{}", R"({"status":"fine"})", R"({"status":"ok","protocol":2})",
                           R"({"status":"ok","rows":[1]})"}) {
    EXPECT_THROW(parse_response(line), RunError) << line;
  }
  for (const char* value :
       {"{}", R"({"a":1})", R"({"node":{}})", R"({"integer":"1x"})", "9223372036854775808"}) {
    EXPECT_THROW(row_from(value), RunError) << value;
  }
}

}  // namespace
}  // namespace dinkel::engine::process
