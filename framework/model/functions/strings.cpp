#include <algorithm>
#include <limits>

#include "model/functions/functions.h"
#include "support/text.h"
#include "support/unicode.h"

namespace dinkel::model {
namespace {

constexpr std::size_t kToTheEnd = std::numeric_limits<std::size_t>::max();

// The model has no Unicode tables. It knows ASCII, the paired letters of Latin-1, and that CJK
// ideographs and emoji have neither case nor another normal form.
bool is_latin_letter(std::string_view character) {
  return character >= "À" && character <= "þ" && character != "×" && character != "÷" &&
         character != "ß";
}

void require_known(std::string_view character) {
  const bool plain = (character >= "\u4E00" && character <= "\u9FFF") ||
                     (character >= "\U0001F300" && character <= "\U0001FAFF");
  if (character.size() > 1 && !plain && !is_latin_letter(character)) {
    unsupported("the case or normal form of '" + std::string(character) + "'");
  }
}

Builtin change_case(bool upper) {
  return {1, 1, [upper](Execution&, const Items& in) {
            constexpr char kLowerBit = 0x20;  // in ASCII, and in the last byte of a Latin-1 letter
            std::string text;
            for (const std::string_view character : characters_of(in[0].text())) {
              require_known(character);
              text += character;
              const auto lower = static_cast<char>(text.back() | kLowerBit);
              if (is_latin_letter(character) || (lower >= 'a' && lower <= 'z')) {
                text.back() = upper ? static_cast<char>(lower ^ kLowerBit) : lower;
              }
            }
            return Datum::of_string(std::move(text));
          }};
}

Datum concatenation(const std::vector<std::string_view>& characters, std::size_t begin,
                    std::size_t count) {
  std::string text;
  for (std::size_t i = begin; i < characters.size() && i - begin < count; ++i) {
    text += characters[i];
  }
  return Datum::of_string(std::move(text));
}

Builtin trimming(bool left, bool right) {
  return {1, 1, [left, right](Execution& run, const Items& in) {
            const std::vector<std::string_view> characters = characters_of(in[0].text());
            const auto is_blank = [&](std::string_view character) {
              const bool blank = space_length(character) > 0;
              // Engines agree only that the space is one.
              if (blank ? character != " " : character < " ") run.rely(Doubt::kUnspecified);
              return blank;
            };
            std::size_t begin = 0;
            std::size_t end = characters.size();
            while (left && begin < end && is_blank(characters[begin])) ++begin;
            while (right && begin < end && is_blank(characters[end - 1])) --end;
            return concatenation(characters, begin, end - begin);
          }};
}

std::size_t natural(const Datum& value) {
  if (value.integer() < 0) fail(ErrorKind::kArgument, "a position or length is negative");
  return static_cast<std::size_t>(value.integer());
}

Datum substring(Execution& run, const Items& in) {
  if (run.has(Switch::kPositionsStartAtOne)) unsupported("a substring that counts from 1");
  const std::size_t begin = natural(in[1]);
  const std::size_t count = in.size() > 2 ? natural(in[2]) : kToTheEnd;
  return concatenation(characters_of(in[0].text()), begin, count);
}

Datum right_end(Execution&, const Items& in) {
  const std::vector<std::string_view> characters = characters_of(in[0].text());
  const std::size_t count = std::min(natural(in[1]), characters.size());
  return concatenation(characters, characters.size() - count, count);
}

Datum replace(Execution& run, const Items& in) {
  if (in[1].is_null() || in[2].is_null()) return {};
  if (in[1].text().empty()) return in[0].expect(Kind::kString).doubted(Doubt::kUnspecified);
  run.spend(in[0].weight() * in[2].weight() / 16);
  return Datum::of_string(replace_all(in[0].text(), in[1].text(), in[2].text()));
}

Datum split_text(Execution& run, const Items& in) {
  if (in[1].is_null()) return {};
  if (in[1].is(Kind::kList)) unsupported("split() by several delimiters");
  const std::string& text = in[0].text();
  const std::string& delimiter = in[1].text();
  if (text.empty() || delimiter.empty()) run.rely(Doubt::kUnspecified);
  run.spend(text.size());
  Items parts;
  if (delimiter.empty()) {
    for (const std::string_view character : characters_of(text)) {
      parts.push_back(Datum::of_string(std::string(character)));
    }
    return Datum::of_list(std::move(parts));
  }
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find(delimiter, begin), text.size());
    parts.push_back(Datum::of_string(text.substr(begin, end - begin)));
    begin = end + delimiter.size();
  }
  return Datum::of_list(std::move(parts));
}

}  // namespace

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  while (!text.empty()) {
    std::size_t length = 1;
    while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
    characters.push_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return characters;
}

void add_text_functions(Builtins& table) {
  table["tolower"] = table["lower"] = change_case(false);
  table["toupper"] = table["upper"] = change_case(true);
  table["trim"] = table["btrim"] = trimming(true, true);
  table["ltrim"] = trimming(true, false);
  table["rtrim"] = trimming(false, true);
  table["substring"] = {2, 3, substring};
  table["right"] = {2, 2, right_end};
  table["replace"] = {3, 3, replace};
  table["split"] = {2, 2, split_text};
  table["left"] = {2, 2, [](Execution&, const Items& in) {
                     const std::size_t count = natural(in[1]);
                     return concatenation(characters_of(in[0].text()), 0, count);
                   }};
  table["normalize"] = {1, 1, [](Execution&, const Items& in) {
                          std::ranges::for_each(characters_of(in[0].text()), require_known);
                          return in[0];
                        }};
}

}  // namespace dinkel::model
