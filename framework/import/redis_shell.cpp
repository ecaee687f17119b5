#include <algorithm>
#include <charconv>

#include "import/forms.h"
#include "import/words.h"
#include "support/text.h"
#include "support/unicode.h"

namespace dinkel::cypher::reading {
namespace {

struct CommandStart {
  std::size_t column = kNowhere;
  bool posix = false;  // typed as the arguments of redis-cli, and not at its prompt
};

bool at_command(std::string_view text) {
  if (text.starts_with('"') || text.starts_with('\'')) text.remove_prefix(1);
  if (is_one_of(first_word(text), " flushall flushdb ")) return true;
  if (!starts_ignoring_case(text, "graph.")) return false;
  // In Cypher, `graph.name` is a property and `graph.names()` a function.
  return text.starts_with("GRAPH.") ||
         is_one_of(first_word(text.substr(6)), " query ro_query explain profile delete ");
}

CommandStart command_start(std::string_view line) {
  std::string_view rest = without_indent(line);
  if (rest.starts_with("> ") || rest.starts_with("$ ") || rest.starts_with("% ")) {
    rest = without_indent(rest.substr(1));
  }
  // The log of MONITOR: 1700000000.1 [0 127.0.0.1:50000] "GRAPH.QUERY" "g" "..."
  const std::size_t time_end = rest.find_first_not_of("0123456789.");
  if (time_end > 0 && time_end != kNowhere && rest.substr(time_end).starts_with(" [")) {
    rest.remove_prefix(std::min(rest.find("] \""), rest.size() - 2) + 2);
  }
  if (at_command(rest)) return {line.size() - rest.size()};
  const std::size_t program = rest.find("redis-cli ");
  if (program == kNowhere || rest.find_first_of("'\"`#") < program || rest.starts_with("//") ||
      rest.starts_with("--") || rest.starts_with("/*") || can_start_statement(rest)) {
    return {};
  }
  for (std::size_t gap = program; (gap = rest.find(' ', gap)) != kNowhere;) {
    if (at_command(rest.substr(++gap))) return {line.size() - rest.size() + gap, true};
  }
  return {};
}

struct Argument {
  std::string text;
  std::size_t offset = 0;
};

// Splits a command as redis-cli or a POSIX shell does, but lets quotes span lines in both.
class ArgumentReader {
 public:
  ArgumentReader(const Block& block, std::size_t at, bool posix)
      : source_(block.source), text_(block.text()), at_(at), posix_(posix) {}

  std::size_t offset() const { return at_; }

  // The first `needed` may stand on later lines.
  void read(std::vector<Argument>& arguments, std::size_t needed) {
    while (at_ < text_.size()) {
      const std::string_view rest = text_.substr(at_);
      if (rest.starts_with("\\\n")) {
        at_ += 2;
      } else if (rest[0] == '\n' && arguments.size() >= needed) {
        return;
      } else if (space_length(rest) > 0) {
        at_ += space_length(rest);
      } else if (contains("#;|&>", rest.substr(0, 1)) || rest.starts_with("//") ||
                 rest.starts_with("-- ")) {
        return skip_remark();
      } else {
        arguments.push_back(argument());
      }
    }
  }

 private:
  void skip_remark() {
    const std::size_t end = source_.line_at(at_).end;
    if (contains(";&", text_.substr(at_, 1)) && contains(source_.text(at_, end), "GRAPH.")) {
      source_.fail(at_, "there are two commands on this line; give each its own");
    }
    at_ = end;
  }

  Argument argument() {
    Argument result{.offset = at_ + std::size_t{text_[at_] == '"' || text_[at_] == '\''}};
    while (at_ < text_.size() && space_length(text_.substr(at_)) == 0 && text_[at_] != ';') {
      const char c = text_[at_++];
      if (c == '"' || c == '\'') {
        quoted(result.text, c);
      } else {
        result.text += c == '\\' && posix_ && at_ < text_.size() ? text_[at_++] : c;
      }
    }
    if (valid_utf8(result.text) != result.text) source_.fail(result.offset, "this is not UTF-8");
    return result;
  }

  void quoted(std::string& value, char quote) {
    const std::size_t start = at_ - 1;
    while (at_ < text_.size() && text_[at_] != quote) {
      const char c = text_[at_++];
      if (c != '\\' || at_ == text_.size() || !unescape(value, quote)) value += c;
    }
    if (at_ == text_.size()) source_.fail(start, "this quote is never closed");
    ++at_;
  }

  // After a backslash; false if that stands for itself.
  bool unescape(std::string& value, char quote) {
    constexpr std::string_view kEscapes = "nrtba";
    const std::string_view escaped = text_.substr(at_, 1);
    if (quote == '\'' ? posix_ || escaped != "'" : posix_ && !contains("\"\\$`\n", escaped)) {
      return false;
    }
    ++at_;
    const std::string_view hex = text_.substr(at_, 2);
    unsigned char byte = 0;
    if (escaped == "x" && std::from_chars(hex.begin(), hex.end(), byte, 16).ptr - hex.data() == 2) {
      value += static_cast<char>(byte);
      at_ += 2;
    } else if (const std::size_t index = kEscapes.find(escaped); index != kNowhere) {
      value += "\n\r\t\b\a"[index];
    } else if (escaped != "\n") {
      value += escaped;
    }
    return true;
  }

  const Source& source_;
  std::string_view text_;
  std::size_t at_;
  bool posix_;
};

void add_query(const Source& source, const std::vector<Argument>& arguments,
               const std::string& command, Collector& collector) {
  const bool only_flags_follow =
      arguments.size() == 3 || (arguments.size() > 3 && is_one_of(lower_case(arguments[3].text),
                                                                  " --compact timeout version "));
  if (!only_flags_follow) {
    source.fail(arguments[0].offset, "expected a graph's name and one query in quotes");
  }
  collector.use_graph(arguments[1].text, arguments[0].offset);
  Statement statement = collector.parse(arguments[2].text, arguments[2].offset);
  if (command == "graph.explain") statement.options.emplace_back("EXPLAIN");
  if (command == "graph.profile") statement.options.emplace_back("PROFILE");
  collector.result.script.push_back(std::move(statement));
}

// GRAPH.CONSTRAINT CREATE g UNIQUE NODE label PROPERTIES n key...
bool add_constraint(const std::vector<Argument>& arguments, Collector& collector) {
  const auto is = [&](std::size_t index, std::string_view word) {
    return equal_ignoring_case(arguments[index].text, word);
  };
  if (arguments.size() < 9 || !is(1, "create") || !is(3, "unique")) return false;
  if (!is(7, std::to_string(arguments.size() - 8))) return false;
  collector.use_graph(arguments[2].text, arguments[0].offset);
  SchemaTarget target{is(4, "relationship"), arguments[5].text};
  for (std::size_t i = 8; i < arguments.size(); ++i) target.keys.push_back(arguments[i].text);

  // The indexes that the command needs are part of the constraint, and are made again with it.
  Script& script = collector.result.script;
  for (auto key = target.keys.rbegin(); key != target.keys.rend() && !script.empty(); ++key) {
    const Statement index{CreateIndex{{target.relationship, target.label, {*key}}}};
    if (script.back() == index) script.pop_back();
  }
  script.push_back({CreateConstraint{std::move(target)}});
  return true;
}

bool is_query_command(std::string_view command) {
  return is_one_of(command, " graph.query graph.ro_query graph.explain graph.profile ");
}

void add_command(const Source& source, const std::vector<Argument>& arguments,
                 Collector& collector) {
  const std::string command = lower_case(arguments[0].text);
  const std::string second = arguments.size() > 1 ? arguments[1].text : "";
  if (is_query_command(command)) return add_query(source, arguments, command, collector);
  if (command == "graph.delete") return collector.clear_graph(second);
  if (command.starts_with("flush")) return collector.clear_all_graphs();
  if (command == "graph.constraint" && add_constraint(arguments, collector)) return;
  if (is_one_of(command, " graph.list graph.info graph.slowlog graph.memory ")) return;
  if (command == "graph.config" && equal_ignoring_case(second, "get")) return;
  source.fail(arguments[0].offset,
              abbreviate(arguments[0].text, 30) + " cannot be replayed as a statement; remove it");
}

}  // namespace

bool is_redis_shell(const Block& block) {
  return std::ranges::any_of(block.lines, [&](const Line& line) {
    const std::string_view text = block.source.text(line);
    const std::size_t column = command_start(text).column;
    return column != kNowhere && contains(lower_case(text.substr(column, 7)), "graph.");
  });
}

void read_redis_shell(const Block& block, Collector& collector) {
  std::size_t read_until = 0;
  for (const Line& line : block.lines) {
    if (line.begin < read_until) continue;
    const std::string_view text = block.source.text(line);
    const CommandStart start = command_start(text);
    if (start.column == kNowhere) {
      const std::size_t indent = text.size() - without_indent(text).size();
      read_until = block.comment_end(line.begin + indent);
      collector.refuse_bare_cypher(line, "GRAPH.QUERY");
      continue;
    }
    ArgumentReader reader(block, line.begin + start.column, start.posix);
    std::vector<Argument> arguments;
    reader.read(arguments, 1);
    if (is_query_command(lower_case(arguments.at(0).text))) reader.read(arguments, 3);
    add_command(block.source, arguments, collector);
    read_until = reader.offset();
  }
}

}  // namespace dinkel::cypher::reading
