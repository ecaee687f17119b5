#pragma once

#include <string>
#include <string_view>

#include "engine/engine.h"

// The JSON lines of docs/process-protocol.md.
namespace dinkel::engine::process {

inline constexpr int kProtocolVersion = 1;

// Each ends in a line feed.
std::string hello_request();
std::string reset_request();
std::string execute_request(const cypher::Statement& statement, Duration deadline);
std::string explain_request(const cypher::Statement& statement);

struct Response {
  Outcome outcome;
  std::string version;  // after hello
  std::string plan;     // after explain
};

// Throws RunError, which says what is wrong with the line.
Response parse_response(std::string_view line);

}  // namespace dinkel::engine::process
