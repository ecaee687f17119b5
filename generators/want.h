#pragma once

#include "cypher/type.h"

namespace dinkel::generators {

using namespace cypher;  // every production spells out the tree

// What is known of a value beyond its type. Asking for these facts is how productions avoid most
// of the errors that depend on values, without computing any.
using Facts = unsigned;
inline constexpr Facts kNoFacts = 0;
inline constexpr Facts kNotNull = 1;
inline constexpr Facts kStorable = 2;  // no null inside a list; a map holds only property values
inline constexpr Facts kModest = 4;    // numbers are finite and far from overflow
inline constexpr Facts kAlive = 8;     // no entity in it can have been deleted
inline constexpr Facts kAllFacts = kNotNull | kStorable | kModest | kAlive;

constexpr bool holds_entities(Type type) {
  return type.base == Base::kNode || type.base == Base::kRelationship || type.base == Base::kPath;
}

// The facts that can be false for a value of this type.
constexpr Facts relevant_facts(Type type) {
  if (type.base == Base::kAny) return kAllFacts;
  return kNotNull | (type.is_list() || type.base == Base::kMap ? kStorable : kNoFacts) |
         (type.base == Base::kInteger || type.base == Base::kFloat ? kModest : kNoFacts) |
         (holds_entities(type) ? kAlive : kNoFacts);
}

// What a list's facts say of its items.
constexpr Facts item_facts(Facts list) {
  return (list & ~kNotNull) | ((list & kStorable) != 0 ? kNotNull : kNoFacts);
}

// The request that an expression is generated for.
struct Want {
  Type type;
  Facts facts = kNoFacts;
  int depth = 0;           // levels of operators that may still follow
  bool condition = false;  // only its truth is used, so a bare pattern can stand here

  bool needs(Facts some) const { return (facts & relevant_facts(type) & some) != 0; }
  bool met_by(Facts known) const { return !needs(~known); }

  Want operand(Type of_type, Facts with_facts = kNoFacts) const {
    return {of_type, with_facts, depth - 1};
  }
  Want same() const { return operand(type, facts); }
  Want item() const { return operand(type.item(), item_facts(facts)); }
  Want condition_operand() const { return {kBoolean, kNoFacts, depth - 1, true}; }
  // A list whose items meet this request.
  Want list() const {
    return operand(type.list(), (facts & (kModest | kAlive)) |
                                    (needs(kNotNull | kStorable) ? kStorable : kNoFacts));
  }
};

}  // namespace dinkel::generators
