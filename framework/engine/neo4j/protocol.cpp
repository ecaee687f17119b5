#include "engine/neo4j/protocol.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cypher/parser.h"
#include "cypher/printer.h"
#include "cypher/walk.h"
#include "engine/neo4j/values.h"
#include "support/text.h"
#include "support/version.h"

namespace dinkel::engine::neo4j {
namespace {

using nlohmann::json;

// Java's strings can hold half a surrogate pair, which the Query API sends as "?".
std::string without_lone_surrogates(const std::string& text) {
  static const RE2 escape(
      R"((?s)([^\\]*)(\\u[dD][89abAB]..\\u[dD][c-fC-F]..|(\\u[dD][89a-fA-F]..)|\\.))", RE2::Latin1);
  re2::StringPiece rest(text);
  std::string mended;
  for (std::string plain, whole, lone; RE2::Consume(&rest, escape, &plain, &whole, &lone);) {
    mended += plain + (lone.empty() ? whole : "?");
  }
  return mended.append(rest.data(), rest.size());
}

json parse_json(const std::string& text) {
  json parsed = json::parse(text, nullptr, false);
  return parsed.is_discarded() ? json::parse(without_lone_surrogates(text)) : parsed;
}

// Plain in the Query API, tagged in Jolt.
std::string string_in(const json& value) {
  if (value.is_null()) return "";
  return (value.is_object() ? value.at("U") : value).get<std::string>();
}

void add_operators(const json& plan, int depth, std::string& lines) {
  const std::string name = string_in(plan.at("operatorType"));
  if (!lines.empty()) lines += '\n';
  lines.append(depth, ' ').append(name, 0, name.find('@'));
  const auto children = plan.find("children");
  if (children == plan.end()) return;
  for (const json& child : *children) add_operators(child, depth + 2, lines);
}

void add_first_error(const json& holder, Reply& reply) {
  const auto errors = holder.find("errors");
  if (errors == holder.end() || errors->empty()) return;
  const json& error = errors->front();
  // Some releases name the key "error".
  reply.code = string_in(error.at(error.contains("code") ? "code" : "error"));
  if (error.contains("message")) reply.message = string_in(error.at("message"));
}

void add_row(const json& cells, cypher::Value (*decode)(const json&), cypher::Table& table) {
  cypher::List& row = table.rows.emplace_back();
  row.reserve(cells.size());
  for (const json& cell : cells) row.push_back(decode(cell));
}

Reply query_api_reply(const std::string& body) {
  const json root = parse_json(body);
  Reply reply;
  add_first_error(root, reply);
  if (!reply.code.empty()) return reply;
  if (root.contains("transaction")) reply.transaction = root.at("transaction").at("id");
  if (!root.contains("data") && (root.contains("transaction") || root.contains("bookmarks")))
    return reply;
  const json& data = root.at("data");
  reply.table.columns = data.at("fields").get<std::vector<std::string>>();
  for (const json& cells : data.at("values")) add_row(cells, from_typed_json, reply.table);
  if (root.contains("queryPlan")) add_operators(root.at("queryPlan"), 0, reply.plan);
  return reply;
}

// One event a line, the last of which is "info".
std::optional<Reply> transaction_api_reply(const std::string& body) {
  Reply reply;
  bool complete = false;
  for (const std::string& line : split_lines(body)) {
    if (trim(line).empty()) continue;
    const json event = parse_json(line);
    if (event.contains("header")) {
      reply.table.columns = event.at("header").at("fields").get<std::vector<std::string>>();
    } else if (event.contains("data")) {
      add_row(event.at("data"), from_jolt, reply.table);
    } else if (event.contains("summary") && event.at("summary").contains("plan")) {
      add_operators(event.at("summary").at("plan").at("root"), 0, reply.plan);
    }
    add_first_error(event.contains("error") ? event.at("error") : event, reply);
    complete = event.contains("info");
  }
  return complete || !reply.code.empty() ? std::optional(std::move(reply)) : std::nullopt;
}

std::string body_text(const json& body) {
  return body.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace

HttpRequest discovery_request() { return {.path = "/", .headers = {"Accept: application/json"}}; }

std::optional<ServerFacts> parse_discovery(const std::string& body) {
  const json root = json::parse(body, nullptr, false);
  const auto version = root.find("neo4j_version");
  if (version == root.end() || !version->is_string()) return std::nullopt;
  ServerFacts facts{.version = version->get<std::string>()};
  // Before 5.26 the Query API was a preview, with other formats.
  if (!root.contains("query") || version_less(facts.version, "5.26")) facts.api = Api::kTransaction;
  return facts;
}

std::string statement_text(const cypher::Statement& statement) {
  std::string mode;
  std::string options;
  for (const std::string& option : statement.options) {
    if (equal_ignoring_case(option, "EXPLAIN") || equal_ignoring_case(option, "PROFILE")) {
      mode = option + " ";
    } else {
      options += option + " ";
    }
  }
  return mode + (options.empty() ? "" : "CYPHER " + options) + cypher::written_body(statement);
}

Call call_for(const cypher::Statement& statement, Api api) {
  if (api == Api::kQuery || statement.query() == nullptr || fits_plain_json(statement.parameters)) {
    return {statement_text(statement), statement.parameters};
  }
  cypher::Statement inlined = statement;
  const auto inline_unfit = [&statement](cypher::Expr& expr) {
    const auto* parameter = expr.as<cypher::Parameter>();
    const cypher::Value* value = parameter ? find(statement.parameters, parameter->name) : nullptr;
    if (value && !fits_plain_json(*value)) expr = cypher::parse_expression(print_value(*value));
    return true;
  };
  walk(*inlined.query(), cypher::Visitor{.expr = inline_unfit});
  return {statement_text(inlined), statement.parameters};
}

HttpRequest query_request(Api api, const std::string& database, const Call& call, Duration limit) {
  json body = {{"statement", call.text}};
  if (api == Api::kTransaction) {
    body["parameters"] = to_plain_json(call.parameters);
    return {
        .path = fmt::format("/db/{}/tx/commit", database),
        .headers = {"Content-Type: application/json",
                    "Accept: application/vnd.neo4j.jolt-v2;strict=true",
                    fmt::format("max-execution-time: {}", std::max(limit, Duration(1)).count())},
        .body = body_text({{"statements", json::array({body})}})};
  }
  body["parameters"] = to_typed_json(call.parameters).at("_value");
  // Older releases ignore this, and also version 1.1, which has vectors. A transaction refuses it.
  if (call.transaction.empty())
    body["maxExecutionTime"] = std::chrono::ceil<std::chrono::seconds>(limit).count();
  if (call.text.empty()) body = json::object();
  return {
      .path = fmt::format("/db/{}/query/v2{}", database, call.transaction),
      .headers = {"Content-Type: application/vnd.neo4j.query",
                  "Accept: application/vnd.neo4j.query.v1.1, application/vnd.neo4j.query;q=0.5"},
      .body = call.rolls_back ? "" : body_text(body),
      .deletes = call.rolls_back};
}

std::optional<Reply> parse_reply(Api api, const std::string& body) {
  try {
    return api == Api::kQuery ? query_api_reply(body) : transaction_api_reply(body);
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

std::optional<std::string> stack_in_json_record(const std::string& line) {
  const json record = json::parse(line, nullptr, false);
  const auto stack = record.find("stacktrace");
  if (stack == record.end() || !stack->is_string()) return std::nullopt;
  return stack->get<std::string>();
}

}  // namespace dinkel::engine::neo4j
