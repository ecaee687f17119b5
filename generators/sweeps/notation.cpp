#include "generators/sweeps/notation.h"

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/text.h"

namespace dinkel::generators {
namespace {

constexpr std::string_view kOpen = "«";
constexpr std::string_view kBar = "¦";
constexpr std::string_view kClose = "»";

// The names of labels, types and keys are those of graph.h.
constexpr std::pair<std::string_view, std::string_view> kPhrases[] = {
    {"digit", "«0¦1¦2¦3»"},
    {"int", "«@i¦@i¦@digit»"},
    {"float", "«0.5¦1.0¦1.5¦-2.5¦2.0»"},
    {"text", "«'a'¦'ab'¦'b'¦'a b'¦«'a'¦'B'¦'é'¦''»»"},
    {"ints", "«[1, 2]¦[0]¦[3, 1, 1]¦[2, 0]»"},
    {"is", "«=¦=¦<>¦<¦<=¦>¦>=»"},
    {"key", "«n¦n¦f¦s¦t¦l¦k»"},
    {"scalar", "«n¦n¦f¦s¦t»"},
    {"order", "«¦ DESC»"},
    {"label", "«:A¦:A¦:B»"},
    {"labels", "«¦¦@label¦@label¦@label¦:A:B»"},
    {"type", "«:R¦:R¦:S»"},
    {"types", "«¦@type¦@type¦:R|S»"},
    {"hop", "«-[#@types]->¦-[#@types]->¦<-[#@types]-¦-[#@types]-»"},
    {"length", "«*1..2¦*0..1¦*2¦*2..3¦*..3¦*0..2¦*1..1¦*0¦*»"},
    {"walk", "«-[#@types@length]->¦-[#@types@length]->¦<-[#@types@length]-¦-[#@types*1..2]-»"},
    {"bound",
     "«#.n @is @int¦#.n @is @int¦@int @is #.n¦#.n IN [@int, @digit]¦#.s @is @text¦#.f @is @float¦"
     "#.n «>¦>=» @int AND #.n «<¦<=» «2¦3»¦#.s «>¦>=» @text AND #.s «<¦<=» 'b'»"},
    {"fact",
     "«@bound_#¦@bound_#¦@bound_#¦#.s «STARTS WITH¦ENDS WITH¦CONTAINS» @text¦#.k @is @int¦"
     "#.@key IS «¦NOT »NULL¦#.t = «true¦false»¦@int IN #.l¦#.n + 1 @is @int¦#.f @is @int¦"
     "#.s IN [@text, @text]¦#.l = @ints»"},
    {"test",
     "«@fact_#¦@fact_#¦@fact_# «AND¦OR¦XOR» @fact_#¦NOT @fact_#¦"
     "NOT (@fact_# «AND¦OR¦XOR» @fact_#)¦@fact_# AND (@fact_# OR @fact_#)»"},
    {"where", "«¦ WHERE @test_#»"},
    {"linked", "(#)@hop(@labels«¦¦ {n: @int}»)"},
    {"total",
     "«count(*)¦count(«¦DISTINCT »#.@key)¦sum(«¦DISTINCT »#.n)¦avg(#.«n¦f»)¦«min¦max»(#.@scalar)¦"
     "collect(«¦DISTINCT »#.«n¦s»)¦sum(#.f)¦count(#)¦count(*) + «1¦max(#.k)»»"},
    {"page", "«LIMIT @count¦SKIP @count¦SKIP @count LIMIT «1¦2¦3»¦SKIP 1 LIMIT @count»"},
    // "@down a.n@up" buries a number in up to ten calls and operators.
    {"in", "«abs(¦(1 + ¦(1 - ¦-(¦(»"},
    {"down", "@in@in@in@in@in@in@in@in@in@in"},
    {"up", "))))))))))"},
    {"nest",
     "«[#]¦[[#], 1]¦[1, [[#]]]¦[[1], [[[#], 2]]]¦[[[[[[#]]], 1]]]¦[[[[[[[[[[#, 1]]]]]]]]]]»"},
    {"entry", "«n: @int¦n: @int¦s: @text¦f: @float¦l: @ints¦t: true»"},
    {"misfit", "«{a: 1}¦[{a: 1}]¦[1, null]¦[[1], [null]]»"},
    {"change",
     "«#.n = @int¦#.n = #.n + 1¦#.s = @text¦#.s = #.s + 'b'¦#.@key = null¦#.l = @ints¦#.f = @float¦"
     "#.n = @int, #.s = @text¦#.n = null, #.n = @int»"},
};

std::string_view phrase(std::string_view name, std::string_view outer) {
  if (name == "i") return outer.empty() ? "@digit" : outer;
  if (name == "count") return outer.starts_with('$') ? outer : "@digit";
  for (const auto& [known, text] : kPhrases) {
    if (known == name) return text;
  }
  throw std::logic_error("no phrase @" + std::string(name));
}

// Takes the rest of a choice off the text, and returns its alternatives.
std::vector<std::string_view> take_alternatives(std::string_view& text) {
  std::vector<std::string_view> alternatives;
  int depth = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const bool closes = rest.starts_with(kClose);
    if (depth == 0 && (closes || rest.starts_with(kBar))) {
      alternatives.push_back(text.substr(0, at));
      text = rest.substr(closes ? kClose.size() : kBar.size());
      if (closes) return alternatives;
      at = 0;
      continue;
    }
    depth += static_cast<int>(rest.starts_with(kOpen)) - static_cast<int>(closes);
    ++at;
  }
  throw std::logic_error("a choice is not closed");
}

std::string_view take_word(std::string_view& text) {
  const std::string_view word =
      text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
  text.remove_prefix(word.size());
  return word;
}

}  // namespace

std::string expand(std::string_view outline, Random& random, std::string_view outer) {
  std::string text;
  while (!outline.empty()) {
    if (outline.starts_with(kOpen)) {
      outline.remove_prefix(kOpen.size());
      text += expand(random.one_of(take_alternatives(outline)), random, outer);
    } else if (outline.starts_with('@')) {
      outline.remove_prefix(1);
      const std::string found(phrase(take_word(outline), outer));
      const bool has_subject = outline.starts_with('_');
      if (has_subject) outline.remove_prefix(1);
      text += expand(replace_all(found, "#", has_subject ? take_word(outline) : ""), random, outer);
    } else {
      text += outline.front();
      outline.remove_prefix(1);
    }
  }
  return text;
}

}  // namespace dinkel::generators
