#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "cypher/parsing/lexer.h"

namespace dinkel::cypher::parsing {

// A place in a statement's tokens. The parser never goes back: it decides by looking ahead, which
// is cheap because a bracket knows its partner. `ahead` counts tokens from the current one.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(text), tokens_(tokenise(text)) {}

  const Token& peek(std::size_t ahead = 0) const;
  const Token& take();
  bool at(Token::Kind kind, std::size_t ahead = 0) const { return peek(ahead).kind == kind; }
  bool at_name(std::size_t ahead = 0) const;
  // The place after that token, or after the brackets that it opens.
  std::size_t after(std::size_t ahead) const { return ahead + peek(ahead).span; }

  // Whether no space stands between that token and the one before it.
  bool touches(std::size_t ahead) const;

  // The tokens from an earlier place() up to the current one: as written, or on one line.
  std::size_t place() const { return next_; }
  std::string_view source_since(std::size_t place) const;
  std::string text_since(std::size_t place) const;

  // A phrase is keywords in capitals and symbols, with spaces between: "ORDER BY", "( * )".
  bool at(std::string_view phrase, std::size_t ahead = 0) const;
  bool accept(std::string_view phrase);
  void expect(std::string_view phrase);
  // Whether the keyword stands directly inside the brackets that open there.
  bool encloses(std::string_view keyword, std::size_t ahead = 0) const;

  // Takes one of the phrases, and gives its index as an enumerator.
  template <class Enum>
  std::optional<Enum> accept_one(std::initializer_list<std::string_view> phrases, int first = 0) {
    for (const std::string_view phrase : phrases) {
      if (accept(phrase)) return static_cast<Enum>(first);
      ++first;
    }
    return std::nullopt;
  }

  bool accept_any(std::initializer_list<std::string_view> phrases) {
    return accept_one<int>(phrases).has_value();
  }

  std::string name(std::string_view what);  // any word, keywords too
  std::string variable();                   // the same, but not empty

  template <class Rule>
  auto separated(Rule rule, std::string_view separator = ",") {
    std::vector<std::invoke_result_t<Rule, Cursor&>> items;
    do {
      items.push_back(rule(*this));
    } while (accept(separator));
    return items;
  }
  // Any number of items with commas between them, and then the closing bracket.
  template <class Rule>
  auto until(std::string_view close, Rule rule) {
    decltype(separated(rule)) items;
    if (!at(close)) items = separated(rule);
    if (!accept(close)) expected("',' or '" + std::string(close) + "'");
    return items;
  }

  // At the bracket of a comprehension, reduce or FOREACH: finds the `|` that belongs to it.
  void mark_separator();
  // Takes a `|` between labels or types.
  bool accept_union_bar() { return !peek().separates && accept("|"); }

  [[noreturn]] void fail(std::string cause) const;
  [[noreturn]] void expected(std::string_view what) const;

  // While it lives, what is parsed lies one level deeper in the tree.
  class Level {
   public:
    explicit Level(Cursor& cursor);
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() { --cursor_.depth_; }

   private:
    Cursor& cursor_;
  };

  // A tree that grows at its root, like `a + b + c`, and so gets deep without any recursion.
  class Chain {
   public:
    explicit Chain(Cursor& cursor);
    Chain(const Chain&) = delete;
    Chain& operator=(const Chain&) = delete;
    ~Chain();
    void grow() { cursor_.reach(cursor_.deepest_ + 1); }

   private:
    Cursor& cursor_;
    int deepest_outside_;
  };

 private:
  std::size_t matched_tokens(std::string_view phrase, std::size_t ahead) const;
  void reach(int depth);

  std::string_view text_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
  int deepest_ = 0;  // since the innermost Chain began
};

}  // namespace dinkel::cypher::parsing
