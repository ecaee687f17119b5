#pragma once

#include <optional>
#include <string>

#include "cypher/statement.h"
#include "engine/engine.h"
#include "engine/neo4j/http.h"

// Requests and replies of Neo4j's two HTTP interfaces.
namespace dinkel::engine::neo4j {

enum class Api { kQuery, kTransaction };

struct ServerFacts {
  std::string version;
  Api api = Api::kQuery;
};

HttpRequest discovery_request();
std::optional<ServerFacts> parse_discovery(const std::string& body);

struct Call {
  std::string text;
  cypher::Map parameters;
  // For an explicit transaction, which needs the Query API: "/tx", "/tx/ID" or "/tx/ID/commit".
  std::string transaction;
  bool rolls_back = false;
};

// With its options, as Neo4j takes them.
std::string statement_text(const cypher::Statement& statement);

// Parameters that the interface cannot carry are written into the query.
Call call_for(const cypher::Statement& statement, Api api);

HttpRequest query_request(Api api, const std::string& database, const Call& call, Duration limit);

struct Reply {
  cypher::Table table;
  std::string plan;  // its operators, one a line
  std::string code;  // empty: no error
  std::string message;
  std::string transaction;  // its id, while it is open
};

// None if it is cut short or is no reply of that interface.
std::optional<Reply> parse_reply(Api api, const std::string& body);

// The stack trace in a line of a JSON log, if it has one.
std::optional<std::string> stack_in_json_record(const std::string& line);

}  // namespace dinkel::engine::neo4j
