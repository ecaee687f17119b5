#include <algorithm>

#include "cypher/walk.h"
#include "import/forms.h"
#include "import/passage.h"
#include "import/words.h"
#include "support/text.h"

namespace dinkel::cypher::reading {
namespace {

// A shell passes all its parameters along; a statement keeps those that it uses.
void attach_parameters(Statement& statement, const Map& known) {
  const auto attach = [&](const std::string& name, NameRole role) {
    const Value* value = role == NameRole::kParameter ? find(known, name) : nullptr;
    if (value && !find(statement.parameters, name)) put(statement.parameters, name, *value);
  };
  if (const Query* query = statement.query()) {
    if (!known.empty()) walk(*query, ConstVisitor{.name = attach});
  } else if (const auto* verbatim = std::get_if<Verbatim>(&statement.body)) {
    for (const Field& field : known) {
      if (contains(verbatim->text, "$" + field.key)) attach(field.key, NameRole::kParameter);
    }
  }
}

// A shell command ends with its line, unless a bracket is open.
std::size_t command_end(const Block& block, std::size_t at) {
  const std::string_view text = block.text();
  for (int depth = 0; at < text.size() && text[at] != ';' && (text[at] != '\n' || depth > 0);) {
    const std::string_view c = text.substr(at, 1);
    depth += int{contains("([{", c)} - int{contains(")]}", c)};
    at = std::max({quoted_end(text, at), block.comment_end(at), at + 1});
  }
  return at;
}

// `{a: 1}`, `a => 1`, `a: 1` or `a 1`, as a map.
std::string as_map(std::string_view setting) {
  if (setting.starts_with('{')) return std::string(setting);
  const std::size_t name_end = std::max(quoted_end(setting, 0), setting.find_first_of(" =:"));
  const std::string_view name = setting.substr(0, name_end);
  std::string_view value = without_indent(setting.substr(name.size()));
  value.remove_prefix(value.starts_with("=>") ? 2 : std::size_t{value.starts_with(':')});
  return "{" + std::string(name) + ": " + std::string(value) + "\n}";
}

// Returns where it ends.
std::size_t read_command(const Block& block, std::size_t at, Collector& collector) {
  const std::string name = first_word(block.text().substr(at + 1));
  const std::size_t name_end = at + 1 + name.size();
  if (name == "auto") return name_end;  // it prefixes a statement
  const std::size_t end = command_end(block, name_end);
  const std::string_view argument = trim(block.source.text(name_end, end));
  if (name == "reset") {
    collector.result.script.push_back({Reset{}});
  } else if (name == "param" || name == "params") {
    if (argument == "clear" || argument == "{}") collector.shell_parameters.clear();
    if (argument.empty() || argument == "clear" || argument == "list") return end;
    for (auto& [key, value] : collector.parse_parameters(as_map(argument), at)) {
      put(collector.shell_parameters, std::move(key), std::move(value));
    }
  } else if (!is_one_of(name,
                        " begin clear commit exit help history max_rows max_width mode multiline"
                        " quit schema singleline stats sysinfo use ")) {
    block.source.fail(at, "the shell command :" + abbreviate(name, 30) +
                              " cannot be replayed as a statement; remove it");
  }
  return end;
}

std::size_t read_passage(const Block& block, std::size_t at, Collector& collector) {
  const Passage passage = scan_passage(block, at);
  for (const Stretch& stretch : split_statements(block.source, passage)) {
    Statement statement =
        collector.parse(block.source.text(stretch.begin, stretch.end), stretch.begin);
    attach_parameters(statement, collector.shell_parameters);
    collector.result.script.push_back(std::move(statement));
  }
  return passage.end;
}

// In a transcript, a statement without a prompt is one of several that were pasted at once.
bool is_remark(const Block& block, const Line& line, std::string_view rest) {
  if (rest.starts_with("--") || rest.starts_with('#') || rest.starts_with("$ ")) return true;
  if (line.prompted) return false;
  if (looks_like_reply(rest)) return true;
  if (!block.transcript) return false;
  const bool is_sentence = rest.size() > 1 && rest[0] <= 'Z' && rest[1] >= 'a';
  return !is_surely_cypher(rest) && (is_sentence || !can_start_statement(rest));
}

}  // namespace

void read_plain_text(const Block& block, Collector& collector) {
  const std::string_view text = block.text();
  for (std::size_t at = block.begin();;) {
    at = text.size() - without_indent(text.substr(at)).size();
    if (at == text.size()) return;
    const Line& line = block.source.line_at(at);
    if (const std::size_t end = block.comment_end(at); end > at) {
      at = end;
    } else if (text[at] == ';') {
      ++at;
    } else if (is_remark(block, line, block.source.text(at, line.end))) {
      at = line.end;
    } else if (text[at] == ':') {
      at = read_command(block, at, collector);
    } else {
      at = read_passage(block, at, collector);
    }
  }
}

}  // namespace dinkel::cypher::reading
