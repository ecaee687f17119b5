#include "import/sql_command.h"

#include <algorithm>

#include "import/words.h"
#include "support/text.h"
#include "support/unicode.h"

namespace dinkel::cypher::reading {
namespace {

std::size_t sql_word_end(std::string_view text, std::size_t at) {
  while (at < text.size() && is_word_character(text[at])) ++at;
  return at;
}

// `$$` or `$tag$`; empty for anything else, such as `$1`.
std::string_view dollar_tag(std::string_view text, std::size_t at) {
  if (text[at] != '$') return {};
  const std::size_t end = sql_word_end(text, at + 1);
  return text.substr(end, 1) == "$" ? text.substr(at, end + 1 - at) : std::string_view();
}

SqlToken read_sql_token(const Block& block, std::size_t& at) {
  const std::string_view text = block.text();
  const std::size_t start = at;
  const bool in_quotes = text[at] == '\'' || text[at] == '"';
  const std::string_view quote = in_quotes ? text.substr(at, 1) : dollar_tag(text, at);
  if (quote.empty()) {
    at = std::max(sql_word_end(text, at), at + 1);
    return {is_word_character(text[start]) ? SqlToken::Kind::kWord : SqlToken::Kind::kSymbol,
            lower_case(text.substr(start, at - start)), start};
  }
  SqlToken token{quote == "\"" ? SqlToken::Kind::kQuotedName : SqlToken::Kind::kString, "",
                 start + quote.size()};
  while (true) {
    at += quote.size();
    const std::size_t close = text.find(quote, at);
    if (close == kNowhere) block.source.fail(start, std::string(quote) + " is never closed");
    token.text += text.substr(at, close - at);
    at = close + quote.size();
    if (!in_quotes || text.substr(at, 1) != quote) return token;
    token.text += quote;
  }
}

// Whether a command that lacks its `;` ends before this line.
bool interrupts(const Block& block, const Line& line, const SqlCommand& command) {
  const std::string_view text = block.source.text(line);
  const std::string& last = command.tokens.back().text;
  if (line.prompted || text.starts_with('\\')) return true;
  if (is_one_of(last, " as all union except intersect explain analyze verbose ")) return false;
  if (last == ")" && command.calls_of("cypher").empty() && command.is(0, "explain")) return false;
  return starts_sql_command(text) && !(command.is(0, "with") && first_word(text) == "select");
}

}  // namespace

const SqlToken& SqlCommand::operator[](std::size_t index) const {
  static const SqlToken none;
  return index < tokens.size() ? tokens[index] : none;
}

bool SqlCommand::is(std::size_t index, std::string_view word_or_symbol) const {
  const SqlToken& token = (*this)[index];
  return token.text == word_or_symbol &&
         (token.kind == SqlToken::Kind::kWord || token.kind == SqlToken::Kind::kSymbol);
}

std::vector<std::size_t> SqlCommand::calls_of(std::string_view function) const {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (is(i, function) && is(i + 1, "(") && is_string(i + 2)) found.push_back(i + 2);
  }
  return found;
}

SqlCommand read_sql_command(const Block& block, std::size_t offset) {
  const std::string_view text = block.text();
  SqlCommand command{.end = offset};
  std::size_t& at = command.end;
  int depth = 0;
  while (at < text.size()) {
    if (text[at] == ';') {
      ++at;
      break;
    }
    if (text[at] == '\n' && depth <= 0 && !command.tokens.empty() &&
        interrupts(block, block.source.line_at(at + 1), command)) {
      break;
    }
    if (const std::size_t length = space_length(text.substr(at))) {
      at += length;
    } else if (text.substr(at, 2) == "--") {
      at = block.source.line_at(at).end;
    } else if (const std::size_t end = block.comment_end(at); end > at) {
      at = end;
    } else {
      depth += int{text[at] == '('} - int{text[at] == ')'};
      command.tokens.push_back(read_sql_token(block, at));
    }
  }
  return command;
}

bool starts_sql_command(std::string_view line) {
  const bool is_tag = is_one_of(replace_all(std::string(trim(line)), " ", "_"),
                                " BEGIN COMMIT CREATE_EXTENSION CREATE_INDEX DEALLOCATE "
                                "DROP_EXTENSION LOAD PREPARE RESET SET ");
  return !is_tag && is_one_of(first_word(line),
                              " alter begin commit copy create deallocate delete do drop execute"
                              " explain insert load prepare reset rollback select set truncate"
                              " update with ");
}

}  // namespace dinkel::cypher::reading
