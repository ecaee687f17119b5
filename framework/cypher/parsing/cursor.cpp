#include "cypher/parsing/cursor.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "cypher/parser.h"
#include "support/text.h"

namespace dinkel::cypher::parsing {

const Token& Cursor::peek(std::size_t ahead) const {
  return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

const Token& Cursor::take() {
  const Token& token = peek();
  ++next_;
  return token;
}

bool Cursor::at_name(std::size_t ahead) const {
  return at(Token::Kind::kWord, ahead) || at(Token::Kind::kQuotedName, ahead);
}

bool Cursor::touches(std::size_t ahead) const {
  const std::size_t index = next_ + ahead;
  return index > 0 && index < tokens_.size() && tokens_[index - 1].end == tokens_[index].begin;
}

std::string_view Cursor::source_since(std::size_t place) const {
  const std::size_t end = std::min(next_, tokens_.size());
  if (place >= end) return {};
  return text_.substr(tokens_[place].begin, tokens_[end - 1].end - tokens_[place].begin);
}

std::string Cursor::text_since(std::size_t place) const {
  std::string text;
  for (std::size_t i = place; i < std::min(next_, tokens_.size()); ++i) {
    if (i > place && tokens_[i - 1].end != tokens_[i].begin) text += ' ';
    text += text_.substr(tokens_[i].begin, tokens_[i].end - tokens_[i].begin);
  }
  return text;
}

// The length of the phrase in tokens if it stands there, else 0.
std::size_t Cursor::matched_tokens(std::string_view phrase, std::size_t ahead) const {
  for (std::size_t count = 1;; ++count) {
    const std::string& keyword = peek(ahead + count - 1).keyword;
    if (keyword.empty() || keyword[0] != phrase[0] || !phrase.starts_with(keyword)) return 0;
    if (phrase.size() == keyword.size()) return count;
    if (phrase[keyword.size()] != ' ') return 0;
    phrase.remove_prefix(keyword.size() + 1);
  }
}

bool Cursor::at(std::string_view phrase, std::size_t ahead) const {
  return matched_tokens(phrase, ahead) > 0;
}

bool Cursor::accept(std::string_view phrase) {
  const std::size_t count = matched_tokens(phrase, 0);
  next_ += count;
  return count > 0;
}

void Cursor::expect(std::string_view phrase) {
  if (accept(phrase)) return;
  for (const std::string& keyword : split(phrase, ' ')) {
    if (!accept(keyword)) expected("'" + keyword + "'");
  }
}

bool Cursor::encloses(std::string_view keyword, std::size_t ahead) const {
  for (std::size_t i = ahead + 1; i < after(ahead); i = after(i)) {
    if (at(keyword, i)) return true;
  }
  return false;
}

std::string Cursor::name(std::string_view what) {
  if (!at_name()) expected(what);
  return take().value;
}

std::string Cursor::variable() {
  if (peek().value.empty()) expected("a variable");
  return name("a variable");
}

// In `[x IN l WHERE x:A|B | x]` both bars could join labels. One does so if it follows a colon, is
// not the last, and has no spaces around it or only a name between it and the next.
void Cursor::mark_separator() {
  std::size_t bar = 0;
  bool after_colon = false;
  for (std::size_t i = 1; i < after(0); i = after(i)) {
    after_colon = after_colon || at(":", i) || at("::", i) || at("TYPED", i);
    if (!at("|", i)) continue;
    bar = i;
    const bool tight = peek(i - 1).end == peek(i).begin && peek(i).end == peek(i + 1).begin;
    if (!after_colon || !(tight || at("|", i + 2))) break;
  }
  if (bar > 0) tokens_[next_ + bar].separates = true;
}

void Cursor::fail(std::string cause) const { fail_at(text_, peek().begin, std::move(cause)); }

void Cursor::expected(std::string_view what) const {
  if (at(Token::Kind::kEnd)) fail(fmt::format("expected {}, found the end", what));
  std::string found = abbreviate(text_.substr(peek().begin, peek().end - peek().begin), 30);
  std::ranges::replace_if(found, [](unsigned char c) { return c < ' '; }, '?');
  fail(fmt::format("expected {}, found '{}'", what, valid_utf8(found)));
}

void Cursor::reach(int depth) {
  if (depth > kMaxDepth) fail(fmt::format("nested more than {} levels deep", kMaxDepth));
  deepest_ = std::max(deepest_, depth);
}

Cursor::Level::Level(Cursor& cursor) : cursor_(cursor) { cursor.reach(++cursor.depth_); }

Cursor::Chain::Chain(Cursor& cursor)
    : cursor_(cursor), deepest_outside_(std::exchange(cursor.deepest_, cursor.depth_)) {}

Cursor::Chain::~Chain() { cursor_.deepest_ = std::max(cursor_.deepest_, deepest_outside_); }

}  // namespace dinkel::cypher::parsing
