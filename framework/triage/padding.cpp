#include "triage/padding.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "cypher/walk.h"

namespace dinkel::triage {
namespace {

using namespace cypher;

// PostgreSQL pools up to 8 KiB, and rounds sizes up to a multiple of 8.
constexpr std::size_t kLargeBlock = 9000;
constexpr std::size_t kAlignment = 8;

// The top of a stack is often a copy that many callers share.
constexpr std::ptrdiff_t kFramesOfAFault = 3;

template <class Entity>
void pad_entities(Query& query, const std::string& padding) {
  std::set<std::string> named;  // a node that is only named again takes no properties
  const Visitor pad{.element = [&](PatternElement& element) {
    element.visit([&](auto& part) {
      if constexpr (std::is_same_v<decltype(part), Entity&>) {
        if (!part.variable.empty() && !named.insert(part.variable).second) return;
        if (!part.properties) part.properties = MapLiteral{};
        if (auto* map = part.properties->template as<MapLiteral>())
          map->entries.push_back({"padding", Literal{padding}});
      }
    });
    return true;
  }};
  walk(query, Visitor{.clause =
                          [&](Clause& clause) {
                            if (auto* create = clause.as<Create>()) {
                              for (PathPattern& path : create->patterns) walk(path, pad);
                            }
                            if (auto* merge = clause.as<Merge>()) walk(merge->pattern, pad);
                            return true;
                          },
                      .name =
                          [&](std::string& name, NameRole role) {
                            if (is_variable(role)) named.insert(name);
                          }});
}

void pad_strings(Query& query, const std::string& padding) {
  walk(query, Visitor{.expr = [&](Expr& expr) {
         const auto* literal = expr.as<Literal>();
         if (const auto* text = literal != nullptr ? literal->value.as<std::string>() : nullptr)
           expr = Literal{*text + padding};
         return true;
       }});
}

}  // namespace

bool is_heap_fault(const findings::Failure& failure) {
  return failure.kind == findings::Kind::kCrash && !failure.vague &&
         failure.code.starts_with("heap-");
}

bool same_fault(const findings::Failure& one, const findings::Failure& other) {
  return one.code == other.code &&
         std::ranges::equal(one.frames | std::views::take(kFramesOfAFault),
                            other.frames | std::views::take(kFramesOfAFault));
}

bool has_fault_when_padded(const findings::Finding& crash, execution::Executor& reference) {
  const findings::Failure& fault = crash.failure;
  if (fault.kind != findings::Kind::kCrash || fault.vague) return false;
  // One sort at a time, or the first entity that is built would crash for all the others.
  for (const auto pad :
       {pad_entities<NodePattern>, pad_entities<RelationshipPattern>, pad_strings}) {
    for (std::size_t more = 0; more < kAlignment; ++more) {
      Script steps = crash.steps;
      for (Statement& step : steps) {
        if (Query* query = step.query()) pad(*query, std::string(kLargeBlock + more, 'x'));
      }
      if (steps == crash.steps) break;
      const auto seen = reference.run(steps, reference.options_for(fault)).failure;
      if (seen && same_fault(*seen, fault)) return true;
    }
  }
  return false;
}

}  // namespace dinkel::triage
