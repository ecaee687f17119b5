#include <re2/re2.h>

#include <algorithm>
#include <charconv>

#include "import/forms.h"
#include "import/safety.h"
#include "import/words.h"
#include "support/text.h"
#include "support/unicode.h"

namespace dinkel::import {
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

constexpr std::string_view kExpectedQuery = "expected a graph's name and one query in quotes";

// Or the part of a shell's line that is not this command.
bool starts_comment(std::string_view text) {
  return contains("#;|&>", text.substr(0, 1)) || text.starts_with("//") || text.starts_with("-- ");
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

  // False at the end of the line, unless the word may stand on a later one.
  bool read(std::vector<Argument>& arguments, bool on_any_line) {
    while (at_ < text_.size() && (on_any_line || text_[at_] != '\n')) {
      const std::string_view rest = text_.substr(at_);
      if (rest.starts_with("\\\n")) {
        at_ += 2;
      } else if (space_length(rest) > 0) {
        at_ += space_length(rest);
      } else if (starts_comment(rest)) {
        return false;
      } else {
        arguments.push_back(argument());
        return true;
      }
    }
    return false;
  }

 private:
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

bool is_query_command(std::string_view command) {
  return is_one_of(command, " graph.query graph.ro_query graph.explain graph.profile ");
}

// How many words belong to a command that starts with these. What follows is a flag or a remark.
std::size_t length_of(const std::vector<Argument>& arguments) {
  const std::string command = lower_case(arguments[0].text);
  if (is_query_command(command)) return 3;
  if (command == "graph.delete") return 2;
  if (command.starts_with("flush")) return 1;
  if (command != "graph.constraint") return kNowhere;
  constexpr std::size_t kWordsBeforeKeys = 8;
  unsigned char keys = 0;
  if (arguments.size() >= kWordsBeforeKeys) {
    const std::string& count = arguments[kWordsBeforeKeys - 1].text;
    std::from_chars(count.data(), count.data() + count.size(), keys);
  }
  return kWordsBeforeKeys + keys;
}

std::string command_text(const std::vector<Argument>& arguments) {
  std::string text;
  for (const Argument& argument : arguments) text += argument.text + " ";
  return text;
}

void add_query(const std::vector<Argument>& arguments, Collector& collector) {
  const std::string command = lower_case(arguments[0].text);
  if (arguments.size() < 3) {
    return collector.refuse(arguments[0].offset, command_text(arguments), kExpectedQuery);
  }
  collector.use_graph(arguments[1].text, arguments[0].offset);
  cypher::Statement statement = collector.parse(arguments[2].text, arguments[2].offset);
  if (command == "graph.explain") statement.options.emplace_back("EXPLAIN");
  if (command == "graph.profile") statement.options.emplace_back("PROFILE");
  collector.add(std::move(statement), arguments[0].offset);
}

// GRAPH.CONSTRAINT CREATE g UNIQUE NODE label PROPERTIES n key...
bool add_constraint(const std::vector<Argument>& arguments, Collector& collector) {
  const auto is = [&](std::size_t index, std::string_view word) {
    return equal_ignoring_case(arguments[index].text, word);
  };
  if (arguments.size() < 9 || !is(7, std::to_string(arguments.size() - 8))) return false;
  if (!is(1, "create") || !is(3, "unique")) {
    std::string text =
        is(1, "drop") ? "GRAPH.CONSTRAINT DROP :graph" : "GRAPH.CONSTRAINT CREATE :graph";
    for (std::size_t i = 3; i < arguments.size(); ++i) text += " " + arguments[i].text;
    cypher::Statement native{cypher::Verbatim{text, cypher::Verbatim::Kind::kNative}};
    if (!(is(1, "create") || is(1, "drop")) || objection_to(native)) return false;
    collector.use_graph(arguments[2].text, arguments[0].offset);
    collector.add(std::move(native), arguments[0].offset);
    return true;
  }
  collector.use_graph(arguments[2].text, arguments[0].offset);
  cypher::SchemaTarget target{is(4, "relationship"), arguments[5].text};
  for (std::size_t i = 8; i < arguments.size(); ++i) target.keys.push_back(arguments[i].text);

  // The indexes that the command needs are part of the constraint, and are made again with it.
  cypher::Script& script = collector.result.script;
  for (auto key = target.keys.rbegin(); key != target.keys.rend() && !script.empty(); ++key) {
    const cypher::Statement index{cypher::CreateIndex{{target.relationship, target.label, {*key}}}};
    if (script.back() == index) script.pop_back();
  }
  collector.add({cypher::CreateConstraint{std::move(target)}}, arguments[0].offset);
  return true;
}

void add_redis_command(const std::vector<Argument>& arguments, Collector& collector) {
  const std::string command = lower_case(arguments[0].text);
  if (is_query_command(command)) return add_query(arguments, collector);
  if (command == "graph.delete" && arguments.size() > 1) {
    return collector.clear_graph(arguments[1].text);
  }
  if (command.starts_with("flush")) return collector.clear_all_graphs();
  if (command == "graph.constraint" && add_constraint(arguments, collector)) return;
  collector.ignore(arguments[0].offset, command_text(arguments),
                   "it is not on the list of commands that touch only the graph");
}

// After the words of a command.
void read_redis_remark(const Block& block, std::size_t at, bool after_quote, Collector& collector) {
  static const RE2 kFlags(R"((?i)(?:\s+(?:--compact|(?:timeout|version)\s+\d+|a?sync)\b)*\s*)");
  const std::string_view line = block.source.text(at, block.source.line_at(at).end);
  re2::StringPiece rest(line.data(), line.size());
  RE2::Consume(&rest, kFlags);
  const std::string_view remark(rest.data(), rest.size());
  if (remark.empty()) return;
  if (contains(";&", remark.substr(0, 1)) && contains(remark, "GRAPH.")) {
    return collector.refuse(at, remark, "there are two commands on this line; give each its own");
  }
  if (starts_comment(remark) || remark == "\\") return;
  if (!after_quote) return collector.refuse(at, remark, kExpectedQuery);
  collector.ignore(at, remark, "it stands after the end of the command");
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
      if (read_until <= line.begin + indent) collector.pass_over(block, line, "GRAPH.QUERY");
      continue;
    }
    ArgumentReader reader(block, line.begin + start.column, start.posix);
    std::vector<Argument> arguments;
    reader.read(arguments, false);
    const bool query = is_query_command(lower_case(arguments.at(0).text));
    while (arguments.size() < length_of(arguments) && reader.read(arguments, query)) {
    }
    read_until = reader.offset();
    const bool after_quote = contains("\"'", block.source.text(read_until - 1, read_until));
    read_redis_remark(block, read_until, after_quote || !query, collector);
    add_redis_command(arguments, collector);
  }
}

void read_redis_command(const std::vector<std::string>& words, std::size_t offset,
                        Collector& collector) {
  std::vector<Argument> arguments;
  arguments.reserve(words.size());
  for (const std::string& word : words) arguments.push_back({word, offset});
  add_redis_command(arguments, collector);
}

}  // namespace dinkel::import
