#include "import/script_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "cypher/parser.h"
#include "cypher/parsing/grammar.h"
#include "import/forms.h"
#include "import/words.h"
#include "support/text.h"

namespace dinkel::cypher {
namespace reading {
namespace {

// Forms are told line by line, and inside a string or a name a line can look like any of them.
bool is_plain_with_quoted_lines(std::string_view text) {
  std::vector<std::string_view> statements;
  bool quotes_lines = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = quoted_end(text, at);
    quotes_lines = quotes_lines || contains(text.substr(at, end - at), "\n");
    if (text[at] == ';') {
      statements.push_back(text.substr(start, at - start));
      start = at + 1;
    }
    at = std::max({end, comment_end(text, at), at + 1});
  }
  if (!trim(text.substr(start)).empty()) statements.push_back(text.substr(start));
  return quotes_lines && std::ranges::all_of(statements, parses);
}

}  // namespace

Statement Collector::parse(std::string_view text, std::size_t offset) {
  try {
    return parse_as_written(text);
  } catch (const SyntaxError& error) {
    const std::string place = source_.place(offset, error.line, error.column);
    if (text.size() > kMaxStatementBytes) throw InputError(place + ": " + error.cause);
    result.syntax_errors.push_back(place + ": " + error.cause);
    return {Verbatim{std::string(trim(text))}};
  }
}

Map Collector::parse_parameters(std::string_view text, std::size_t offset) const {
  try {
    parsing::Cursor in(text);
    if (!in.at("{")) in.expected("a map");
    const Value map = parsing::constant(in);
    if (!in.at(parsing::Token::Kind::kEnd)) in.expected("the end");
    return *map.as<Map>();
  } catch (const SyntaxError& error) {
    source_.fail(offset, "parameters must be literals, or lists or maps of them: " + error.cause);
  }
}

void Collector::use_graph(const std::string& name, std::size_t offset) {
  if (name == graph_) return;
  if (left_graphs_.contains(name)) {
    source_.fail(offset, fmt::format("the script goes back from graph '{}' to '{}'; keep the "
                                     "statements of one graph",
                                     graph_, name));
  }
  if (!graph_.empty()) {
    const Script& script = result.script;
    const bool cleared = script.empty() || std::holds_alternative<Reset>(script.back().body);
    if (!cleared) {
      clear_all_graphs();
      left_graphs_.insert(graph_);
    }
  }
  graph_ = name;
}

void Collector::clear_graph(const std::string& name) {
  left_graphs_.erase(name);
  if (name == graph_ && !result.script.empty()) result.script.push_back({Reset{}});
}

void Collector::refuse_bare_cypher(const Line& line, std::string_view wrapper) const {
  if (!is_surely_cypher(source_.text(line))) return;
  source_.fail(line.begin, fmt::format("unlike the others, this statement is not inside {}; wrap "
                                       "it or remove it",
                                       wrapper));
}

}  // namespace reading

ReadScript read_script(std::string_view bytes, std::string_view file_name) {
  using namespace reading;
  Source source(bytes, file_name);
  Collector collector(source);
  if (const Block whole{source, source.lines()}; is_plain_with_quoted_lines(whole.text())) {
    read_plain_text(whole, collector);
    return std::move(collector.result);
  }
  for (const Block& block : blocks_of(source)) {
    if (is_redis_shell(block)) {
      read_redis_shell(block, collector);
    } else if (is_sql_wrapper(block)) {
      read_sql_wrapper(block, collector);
    } else {
      read_plain_text(block, collector);
    }
  }
  if (collector.result.script.empty()) source.fail(0, "there is no statement in this script");
  return std::move(collector.result);
}

}  // namespace dinkel::cypher
