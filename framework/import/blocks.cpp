#include <algorithm>

#include "import/forms.h"
#include "import/words.h"
#include "support/text.h"

namespace dinkel::cypher::reading {
namespace {

// ---- Prompts

// `127.0.0.1:6379` or `localhost:6379[1]`
bool is_address(std::string_view name) {
  name = name.substr(0, name.find('['));
  const std::size_t colon = name.find_last_not_of("0123456789");
  return colon != kNowhere && name[colon] == ':' && name.size() - colon > 4;
}

struct Prompt {
  std::size_t length = 0;
  bool continues = false;
};

// Any `name>` could be a comparison, so the name must be an address, `user@database` or a shell's.
// `database` is what the last SQL prompt was called.
Prompt prompt_of(std::string_view line, std::string& database) {
  const std::string_view text = without_indent(line);
  const std::size_t indent = line.size() - text.size();
  for (const std::string_view more : {"\u00B7 ", "\u2023 ", "..> ", "...> "}) {
    if (text.starts_with(more)) return {indent + more.size(), true};
  }
  const std::size_t mark = text.substr(0, text.find(' ')).find_first_of(">#");
  if (text.starts_with("neo4j$ ")) return {indent + 6};
  if (mark == kNowhere || mark == 0 || text.substr(0, mark).find('`') != kNowhere) return {};
  const std::string_view name = text.substr(0, mark);
  const std::string word(name.substr(0, first_word(name).size()));
  const std::string_view state = name.substr(word.size());
  const Prompt primary{indent + mark + 1};
  if (!word.empty() && (state == "=" || state == "=*" || state == "=!")) {
    database = word;
    return primary;
  }
  if (!word.empty() && word == database && is_one_of(state, " - -* $ $* ( (* ' \" ")) {
    return {primary.length, true};
  }
  const bool known = is_address(name) || state.starts_with('@') ||
                     is_one_of(name, " neo4j lbug ladybug kuzu redis falkordb memgraph cypher ");
  return known ? primary : Prompt();
}

// `> ` before every line quotes the block.
void blank_quotation(const Block& block) {
  const auto quoted = [&](const Line& line) {
    return block.source.text(line).starts_with('>') || trim(block.source.text(line)).empty();
  };
  if (!std::ranges::all_of(block.lines, quoted)) return;
  for (const Line& line : block.lines) {
    block.source.blank(line.begin, std::min(line.begin + 1, line.end));
  }
}

Block without_prompts(Block block) {
  blank_quotation(block);
  std::string database;
  for (Line& line : block.lines) {
    const Prompt prompt = prompt_of(block.source.text(line), database);
    if (prompt.length == 0 || (prompt.continues && !block.transcript)) continue;
    block.source.blank(line.begin, line.begin + prompt.length);
    line.prompted = !prompt.continues;
    block.transcript = true;
  }
  return block;
}

// ---- Markdown

// The backticks or tildes of a fence; empty for any other line.
std::string_view fence_of(std::string_view line) {
  line = trim(line);
  if (!line.starts_with("```") && !line.starts_with("~~~")) return {};
  const std::string_view fence = line.substr(0, line.find_first_not_of(line[0]));
  return line.find('`', fence.size()) == kNowhere ? fence : std::string_view();
}

// A report also fences its stack trace and its results.
bool holds_input(const Block& block, std::string_view language) {
  if (is_one_of(language, " cypher cql gql ") || block.transcript) return true;
  return is_redis_shell(block) || is_sql_wrapper(block) ||
         std::ranges::any_of(block.lines, [&](const Line& line) {
           const std::string_view text = without_indent(block.source.text(line));
           const bool is_sentence = text.size() > 1 && text[0] <= 'Z' && text[1] >= 'a';
           return text.starts_with(":param") || text.starts_with(":reset") ||
                  (can_start_statement(text) && (!is_sentence || parses(text)));
         });
}

}  // namespace

std::size_t Block::comment_end(std::size_t at) const {
  const std::size_t after = reading::comment_end(text(), at);
  if (after == kNowhere) source.fail(at, "this comment is never closed");
  return after;
}

std::vector<Block> blocks_of(Source& source) {
  const std::span<Line> lines = source.lines();
  const auto fence_at = [&](const Line& line) { return fence_of(source.text(line)); };
  if (std::ranges::all_of(lines, [&](const Line& line) { return fence_at(line).empty(); })) {
    return {without_prompts({source, lines})};
  }
  std::vector<Block> blocks;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const std::string_view fence = fence_at(*line);
    if (fence.empty()) {
      if (!is_surely_cypher(source.text(*line))) continue;
      source.fail(line->begin, "this statement is outside the code fences; fence it or remove it");
    }
    const std::string language = first_word(trim(source.text(*line)).substr(fence.size()));
    const auto first = line + 1;
    line = std::find_if(first, lines.end(),
                        [&](const Line& other) { return fence_at(other).starts_with(fence); });
    if (first != line) {
      const Block block = without_prompts({source, {first, line}});
      if (holds_input(block, language)) blocks.push_back(block);
    }
    if (line == lines.end()) break;
  }
  return blocks;
}

}  // namespace dinkel::cypher::reading
