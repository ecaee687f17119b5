#pragma once

// What the parts of the printer share. Others use cypher/printer.h.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cypher/ast.h"
#include "cypher/printer.h"

namespace dinkel::cypher::printing {

struct Writer {
  std::string text;
  // Where the last of these ended, for the few parentheses that depend on what stands nearby.
  std::size_t predicate_end = 0;  // a label or type predicate
  std::size_t union_end = 0;      // one of those with a `|` in it

  Writer& operator<<(std::string_view part) {
    text += part;
    return *this;
  }
  Writer& operator<<(std::int64_t number) { return *this << std::to_string(number); }
  Writer& operator<<(const Expr& expr);
  Writer& operator<<(const LabelExpr& labels);  // without the first colon
  Writer& operator<<(const PathPattern& path);
  Writer& operator<<(const Clause& clause);
  Writer& operator<<(const Query& query);

  void optional(std::string_view before, const std::optional<Expr>& expr) {
    if (expr) *this << before << *expr;
  }

  template <class T, class WriteItem>
  void list(const std::vector<T>& items, std::string_view separator, WriteItem write_item) {
    for (const T& item : items) {
      if (&item != items.data()) *this << separator;
      write_item(item);
    }
  }
  template <class T>
  void list(const std::vector<T>& items, std::string_view separator = ", ") {
    list(items, separator, [this](const T& item) { *this << item; });
  }
  void names(const std::vector<std::string>& items) {
    list(items, ", ", [this](const std::string& name) { *this << print_name(name); });
  }

  // What follows `SET x.k =` or a comprehension's `x IN`, which some grammars read as an operator.
  void assigned(const Expr& value);
  void iterated(const std::string& variable, const Expr& list, bool bar_follows);

  // `variable IN list`, and any other expression that a separating `|` follows or could follow.
  void iteration(const std::string& variable, const Expr& list, bool bar_follows = true);
  void before_bar(const Expr& expr, bool bar_follows = true);
};

std::string parameter_text(std::string_view name);
std::string callee_text(std::string_view name);  // of a function or procedure, with its dots

}  // namespace dinkel::cypher::printing
