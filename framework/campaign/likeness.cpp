#include "campaign/likeness.h"

#include <algorithm>

#include "cypher/metrics.h"
#include "cypher/printer.h"
#include "cypher/walk.h"
#include "findings/signature.h"
#include "reduce/shape.h"
#include "support/text.h"

namespace dinkel::campaign {
namespace {

using Constructs = std::set<std::string>;

// Engines plan the members of a family with the same code, so one bug shows in all of them.
cypher::Feature family_of(cypher::Feature feature) {
  using enum cypher::Feature;
  switch (feature) {
    case kPatternPredicate:
    case kPatternComprehension:
    case kExistsFunction:
    case kCountSubquery:
    case kCollectSubquery: return kExistsSubquery;
    case kQuantifier:
    case kReduce:
    case kLambda: return kListComprehension;
    case kDetachDelete: return kDelete;
    case kInsert: return kCreate;
    case kSetMap:
    case kAddMap:
    case kSetLabel:
    case kRemoveProperty:
    case kRemoveLabel: return kSetProperty;
    default: return feature;
  }
}

// Features by name, and functions as "name()".
Constructs constructs_of(const cypher::Script& script) {
  Constructs constructs;
  const auto note_function = [&](const cypher::Expr& expr) {
    const auto* call = expr.as<cypher::FunctionCall>();
    if (call != nullptr && !cypher::is_aggregate(expr)) {
      constructs.insert(lower_case(call->name) + "()");
    }
    return true;
  };
  for (const cypher::Statement& statement : script) {
    for (const cypher::Feature feature : cypher::features_of(statement).members()) {
      constructs.emplace(name_of(family_of(feature)));
    }
    if (const cypher::Query* query = statement.query()) {
      cypher::walk(*query, cypher::ConstVisitor{.expr = note_function});
    }
  }
  // Any clause that can end a statement may take its place.
  constructs.erase(std::string(name_of(cypher::Feature::kReturn)));
  return constructs;
}

// These only provide rows and hold expressions, and one can often stand for another.
Constructs without_scaffolding(Constructs constructs) {
  using enum cypher::Feature;
  for (const cypher::Feature feature :
       {kMatch, kCreate, kUnwind, kWith, kStar, kWhere, kFunction, kParameter, kCreateTable}) {
    constructs.erase(std::string(name_of(feature)));
  }
  return constructs;
}

bool one_includes_other(const Constructs& left, const Constructs& right) {
  return std::ranges::includes(left, right) || std::ranges::includes(right, left);
}

bool share_one(const Constructs& left, const Constructs& right) {
  return std::ranges::any_of(
      left, [&](const std::string& construct) { return right.contains(construct); });
}

// "key not found: _" has many causes. A whole sentence is mostly raised in one place.
bool is_sentence(const std::string& masked) {
  constexpr int kWords = 4;
  const std::vector<std::string> words = split(masked, ' ');
  return std::ranges::count_if(words, [](const auto& word) { return word.size() > 1; }) >= kWords;
}

}  // namespace

Likeness::Likeness(const findings::Finding& finding)
    : failure_{.kind = finding.failure.kind,
               .signature = finding.failure.signature,
               .vague = finding.failure.vague,
               .message = findings::mask(finding.failure.message)},
      reduced_(finding.reduced) {
  if (failure_.vague) {
    shape_ = reduced_ ? reduce::shape_of(finding.steps) : join(cypher::print(finding.steps), ";");
  }
  if (!failure_.vague && !reduced_) return;
  constructs_ = constructs_of(finding.steps);
  telling_ = without_scaffolding(constructs_);
}

bool Likeness::fails_like(const Likeness& other) const {
  const findings::Failure& failure = other.failure_;
  if (failure_.kind == failure.kind && failure_.signature == failure.signature) return true;
  return failure.kind == findings::Kind::kInternalError && failure_.kind == failure.kind &&
         !failure_.vague && !failure.vague && is_sentence(failure_.message) &&
         failure_.message == failure.message;
}

bool Likeness::explains(const Likeness& failing_case) const {
  if (!fails_like(failing_case)) return false;
  if (!failure_.vague || !reduced_) return true;
  return std::ranges::includes(failing_case.constructs_, telling_.empty() ? constructs_ : telling_);
}

// One cause can crash in several functions, such as those of any(), none() and reduce(). A single
// shared construct says too little for that.
bool Likeness::crashes_on_same_constructs(const Likeness& other) const {
  return failure_.kind == findings::Kind::kCrash && other.failure_.kind == failure_.kind &&
         reduced_ && other.reduced_ && telling_.size() > 1 && telling_ == other.telling_;
}

bool Likeness::same_bug(const Likeness& other) const {
  if (crashes_on_same_constructs(other)) return true;
  if (!fails_like(other)) return false;
  if (!failure_.vague || shape_ == other.shape_) return true;
  if (!other.reduced_) return explains(other);
  // A long script has every construct, so it says nothing about a reduced one.
  if (!reduced_) return false;
  if (!telling_.empty() && !other.telling_.empty()) return share_one(telling_, other.telling_);
  return (telling_ == other.telling_ || is_sentence(failure_.message)) &&
         one_includes_other(constructs_, other.constructs_);
}

std::string Likeness::id() const {
  constexpr std::size_t kDigits = 10;
  // The last digits of the hash depend most on the end of the text.
  const std::string digest = hex_digest(failure_.signature + "\n" + shape_);
  return std::string(name_of(failure_.kind)) + "-" + digest.substr(digest.size() - kDigits);
}

}  // namespace dinkel::campaign
