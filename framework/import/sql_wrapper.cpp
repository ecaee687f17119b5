#include <algorithm>
#include <map>

#include "import/forms.h"
#include "import/sql_command.h"
#include "import/words.h"
#include "support/text.h"

namespace dinkel::cypher::reading {
namespace {

// `FROM cypher(`, `ag_catalog.cypher(` or `cypher('`, outside the line's strings and comments.
bool has_cypher_call(std::string_view line) {
  for (std::size_t at = 0; at < line.size();) {
    if (line.substr(at, 3) == "-- ") return false;
    const std::size_t skipped = std::max(quoted_end(line, at), comment_end(line, at));
    if (skipped > at || !is_word_character(line[at])) {
      at = std::max(skipped, at + 1);
      continue;
    }
    const std::string word = first_word(line.substr(at));
    const std::string_view rest = without_indent(line.substr(at + word.size()));
    if (word == "cypher" && rest.starts_with('(')) {
      const std::string_view before = line.substr(0, at);
      if (last_word(before) == "from" || before.ends_with("ag_catalog.")) return true;
      if (trim(before).empty() && without_indent(rest.substr(1)).starts_with('\'')) return true;
    }
    at += word.size();
  }
  return false;
}

bool is_sql_preamble(std::string_view line) {
  line = without_indent(line);
  return std::ranges::any_of(
             std::initializer_list<std::string_view>{"load '", "create extension ",
                                                     "set search_path", "select create_graph",
                                                     "select ag_catalog.", "select * from "},
             [&](std::string_view start) { return starts_ignoring_case(line, start); }) &&
         !parses(line);
}

// The settings that steer the planner become options of the statements under them.
bool is_planner_setting(std::string_view name, std::string_view value) {
  return (name.starts_with("enable_") || name == "geqo" || name == "debug_parallel_query") &&
         (value == "on" || value == "off");
}

class SqlReader {
 public:
  SqlReader(const Source& source, Collector& collector) : source_(source), collector_(collector) {}

  void add(const SqlCommand& sql) {
    if (sql.tokens.empty()) return;
    const std::vector<std::size_t> calls = sql.calls_of("cypher");
    if (calls.size() > 1) fail(sql, "this command joins several cypher() calls; split it");
    if (!calls.empty()) return add_call(sql, calls[0]);
    const std::string& verb = sql[0].text;
    if (verb == "execute" || verb == "explain") return execute(sql);
    if (verb == "select") return manage_graph(sql);
    if (verb == "set" || verb == "reset") return change_setting(sql);
    if (verb == "create" && add_index(sql)) return;
    if (sql.is(1, "extension") || sql.is(1, "database")) return;
    if (is_one_of(verb, " begin commit deallocate load ")) return;
    fail(sql, "this SQL cannot be replayed as a Cypher statement; remove it");
  }

 private:
  [[noreturn]] void fail(const SqlCommand& sql, std::string_view cause) const {
    source_.fail(sql[0].offset, cause);
  }

  void add_call(const SqlCommand& sql, std::size_t graph) {
    const SqlToken& query = sql[graph + 2];
    if (!sql.is_string(graph + 2)) fail(sql, "expected a query in dollar quotes in cypher()");
    collector_.use_graph(sql[graph].text, sql[0].offset);
    Statement statement = collector_.parse(query.text, query.offset);
    if (sql.is(0, "prepare")) {
      prepared_.insert_or_assign(sql[1].text, std::move(statement));
    } else {
      run(sql, std::move(statement), sql.is(graph + 3, ",") ? graph + 4 : kNowhere);
    }
  }

  void execute(const SqlCommand& sql) {
    std::size_t at = 0;
    while (at < sql.tokens.size() && !sql.is(at, "execute")) ++at;
    const auto statement = prepared_.find(sql[at + 1].text);
    if (statement == prepared_.end()) fail(sql, "no cypher() call was prepared under this name");
    run(sql, statement->second, sql.is(at + 2, "(") ? at + 3 : kNowhere);
  }

  void run(const SqlCommand& sql, Statement statement, std::size_t parameters) {
    if (parameters != kNowhere) {
      if (!sql.is_string(parameters)) fail(sql, "expected the parameters as a map in a string");
      statement.parameters = collector_.parse_parameters(sql[parameters].text, sql[0].offset);
    }
    for (const auto& [name, value] : settings_) {
      statement.options.push_back(name + "=");
      statement.options.back() += value;
    }
    if (sql.is(0, "explain")) {
      const bool runs = sql.is(1, "analyze") || sql.is(2, "analyze");
      statement.options.emplace_back(runs ? "PROFILE" : "EXPLAIN");
    }
    collector_.result.script.push_back(std::move(statement));
  }

  // A drop_graph alone only tidies up: no statement can follow before the graph is made again.
  void manage_graph(const SqlCommand& sql) {
    for (std::size_t i = 0; i < sql.tokens.size(); ++i) {
      if (sql.is(i, "cypher") && sql.is(i + 1, "(")) fail(sql, "expected a graph's name in quotes");
    }
    for (const std::size_t name : sql.calls_of("create_graph")) {
      collector_.clear_graph(sql[name].text);
    }
    for (const std::size_t graph : sql.calls_of("create_elabel")) {
      relationship_types_.insert(sql[graph + 2].text);
    }
    for (const std::size_t graph : sql.calls_of("create_vlabel")) {
      relationship_types_.erase(sql[graph + 2].text);
    }
  }

  void change_setting(const SqlCommand& sql) {
    const std::string& name = sql[1].text;
    if (name == "all") settings_.clear();
    settings_.erase(name);
    if (is_planner_setting(name, sql[3].text)) settings_[name] = sql[3].text;
  }

  // CREATE [UNIQUE] INDEX [IF NOT EXISTS] [name] ON graph.label (... '"key"' ...)
  bool add_index(const SqlCommand& sql) {
    const bool unique = sql.is(1, "unique");
    std::size_t at = unique ? 2 : 1;
    if (!sql.is(at++, "index")) return false;
    const bool if_not_exists = sql.is(at, "if");
    if (if_not_exists) at += 3;
    const std::string name = sql.is(at, "on") ? "" : sql[at++].text;
    if (!sql.is(at + 2, ".")) return false;
    const std::string& label = sql[at + 3].text;
    SchemaTarget target{relationship_types_.contains(label), label};
    for (std::size_t i = at; i < sql.tokens.size(); ++i) {
      if (!sql.is_string(i)) continue;
      const Map key = collector_.parse_parameters("{" + sql[i].text + ": 0}", sql[i].offset);
      target.keys.push_back(key.at(0).key);
    }
    if (target.keys.empty()) return false;
    collector_.use_graph(sql[at + 1].text, sql[0].offset);
    collector_.result.script.push_back(
        unique ? Statement{CreateConstraint{target, name, if_not_exists}}
               : Statement{CreateIndex{target, CreateIndex::Kind::kDefault, name, if_not_exists}});
    return true;
  }

  const Source& source_;
  Collector& collector_;
  std::map<std::string, Statement> prepared_;
  std::map<std::string, std::string> settings_;
  std::set<std::string> relationship_types_;
};

// An error message quotes the command that caused it.
bool is_echo(std::string_view line) {
  return is_one_of(first_word(line), " context detail error hint line query statement ") ||
         without_indent(line).starts_with('#');
}

}  // namespace

bool is_sql_wrapper(const Block& block) {
  return std::ranges::any_of(block.lines, [&](const Line& line) {
    const std::string_view text = block.source.text(line);
    return is_sql_preamble(text) || (has_cypher_call(text) && !is_echo(text) && !parses(text));
  });
}

void read_sql_wrapper(const Block& block, Collector& collector) {
  SqlReader reader(block.source, collector);
  const std::string_view text = block.text();
  for (std::size_t at = block.begin(); at < text.size();) {
    at = text.size() - without_indent(text.substr(at)).size();
    const Line& line = block.source.line_at(at);
    const std::string_view rest = block.source.text(at, line.end);
    if (const std::size_t end = block.comment_end(at); end > at) {
      at = end;
    } else if (starts_sql_command(rest) || (has_cypher_call(rest) && !is_echo(rest))) {
      const SqlCommand command = read_sql_command(block, at);
      reader.add(command);
      at = command.end;
    } else {
      collector.refuse_bare_cypher({at, line.end}, "cypher()");
      at = line.end;
    }
  }
}

}  // namespace dinkel::cypher::reading
