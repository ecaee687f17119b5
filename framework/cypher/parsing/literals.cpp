#include <charconv>
#include <limits>

#include "cypher/parsing/grammar.h"
#include "support/text.h"

namespace dinkel::cypher::parsing {
namespace {

constexpr std::string_view kTypeWords =
    " ANY ARRAY BOOL BOOLEAN DATE DATETIME DURATION EDGE FLOAT FLOAT64 INT INT64 INTEGER INTEGER64"
    " LIST LOCAL MAP NODE NOTHING NULL PATH POINT PROPERTY RELATIONSHIP SIGNED STRING TIME"
    " TIMESTAMP VALUE VARCHAR VECTOR VERTEX ZONED ";

bool at_number(const Cursor& in, std::size_t ahead) {
  return in.at(Token::Kind::kInteger, ahead) || in.at(Token::Kind::kFloat, ahead);
}

template <class Number, class... Base>
Number take_number(Cursor& in, const std::string& digits, Base... base) {
  Number number = 0;
  const char* end = digits.data() + digits.size();
  const auto result = std::from_chars(digits.data(), end, number, base...);
  if (result.ec == std::errc::result_out_of_range) in.expected("a number that fits into 64 bits");
  if (result.ec != std::errc() || result.ptr != end) in.expected("a number");
  in.take();
  return number;
}

std::int64_t take_integer(Cursor& in, const std::string& sign) {
  const std::string text = lower_case(in.peek().value);
  if (text.starts_with("0x")) return take_number<std::int64_t>(in, sign + text.substr(2), 16);
  if (text.starts_with("0o")) return take_number<std::int64_t>(in, sign + text.substr(2), 8);
  return take_number<std::int64_t>(in, sign + text, text.starts_with('0') ? 8 : 10);
}

Field constant_field(Cursor& in) {
  std::string key = in.at(Token::Kind::kString) ? in.take().value : property_key(in);  // as in JSON
  in.expect(":");
  return {std::move(key), constant(in)};
}

std::optional<std::string_view> accept_type_suffix(Cursor& in) {
  if (in.accept("!")) return "NOT NULL";
  for (const std::string_view suffix :
       {"NOT NULL", "WITH TIMEZONE", "WITH TIME ZONE", "WITHOUT TIMEZONE", "WITHOUT TIME ZONE"}) {
    if (in.accept(suffix)) return suffix;
  }
  if (at_type_word(in)) return in.take().keyword;
  return std::nullopt;
}

std::string single_type(Cursor& in) {
  if (!at_type_word(in)) in.expected("a type");
  std::string type = in.take().keyword;
  while (true) {
    const bool generic = type == "LIST" || type == "ARRAY" || type == "ANY" || type == "ANY VALUE";
    if (generic && in.accept("<")) {
      type += "<" + value_type(in) + ">";
      in.expect(">");
    } else if (const auto suffix = accept_type_suffix(in)) {
      type.append(" ").append(*suffix);
    } else {
      return type;
    }
  }
}

}  // namespace

std::optional<Value> accept_literal(Cursor& in) {
  if (in.accept("NULL")) return Value();
  if (in.accept("TRUE")) return Value(true);
  if (in.accept("FALSE")) return Value(false);
  if (in.at(Token::Kind::kString)) return Value(in.take().value);
  const std::string sign = at_number(in, 1) && in.accept("-") ? "-" : "";
  if (in.at(Token::Kind::kInteger)) return Value(take_integer(in, sign));
  if (in.at(Token::Kind::kFloat)) return Value(take_number<double>(in, sign + in.peek().value));
  return std::nullopt;
}

std::optional<std::int64_t> accept_count(Cursor& in) {
  if (!in.at(Token::Kind::kInteger)) return std::nullopt;
  return take_integer(in, "");
}

bool at_constant(const Cursor& in, std::size_t ahead) {
  return !in.at(Token::Kind::kWord, ahead) ||
         contains(" NULL TRUE FALSE NAN INFINITY ", " " + in.peek(ahead).keyword + " ");
}

Value constant(Cursor& in) {
  const Cursor::Level level(in);
  if (std::optional<Value> literal = accept_literal(in)) return *std::move(literal);
  if (in.accept("NAN")) return std::numeric_limits<double>::quiet_NaN();
  if (in.accept("INFINITY")) return std::numeric_limits<double>::infinity();
  if (in.accept("- INFINITY")) return -std::numeric_limits<double>::infinity();
  if (in.accept("[")) return in.until("]", constant);
  if (!in.accept("{")) in.expected("a literal, a list or a map");
  Map map;
  for (auto& [key, value] : in.until("}", constant_field)) {
    put(map, std::move(key), std::move(value));
  }
  return map;
}

bool at_type_word(const Cursor& in, std::size_t ahead) {
  return in.at(Token::Kind::kWord, ahead) &&
         contains(kTypeWords, " " + in.peek(ahead).keyword + " ");
}

std::string value_type(Cursor& in) {
  const Cursor::Level level(in);
  std::string type = single_type(in);
  while (in.accept_union_bar()) type += " | " + single_type(in);
  return type;
}

}  // namespace dinkel::cypher::parsing
