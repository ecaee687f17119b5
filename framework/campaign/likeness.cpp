#include "campaign/likeness.h"

#include <algorithm>

#include "cypher/printer.h"
#include "findings/signature.h"
#include "reduce/shape.h"
#include "support/text.h"

namespace dinkel::campaign {
namespace {

using cypher::Constructs;

bool one_includes_other(const Constructs& left, const Constructs& right) {
  return std::ranges::includes(left, right) || std::ranges::includes(right, left);
}

bool share_one(const Constructs& left, const Constructs& right) {
  return std::ranges::any_of(
      left, [&](const std::string& construct) { return right.contains(construct); });
}

// A filter that is put in the wrong place is so with any predicate.
Constructs without_predicates(Constructs constructs) {
  if (!constructs.contains("where")) return constructs;
  for (const char* predicate :
       {"=", "<", "in", "logic", "null-check", "string-predicate", "label-predicate", "subscript"})
    constructs.erase(predicate);
  return constructs;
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
  if (failure_.vague || reduced_) text_ = join(cypher::print(finding.steps), ";");
  if (failure_.vague) shape_ = reduced_ ? reduce::shape_of(finding.steps) : text_;
  if (!failure_.vague && !reduced_) return;
  constructs_ = cypher::constructs_of(finding.steps);
  telling_ = cypher::without_scaffolding(constructs_);
}

bool Likeness::fails_like(const Likeness& other) const {
  const findings::Failure& failure = other.failure_;
  if (failure_.kind == failure.kind &&
      (failure_.signature == failure.signature || failure.kind == findings::Kind::kWrongResult))
    return true;
  return failure.kind == findings::Kind::kInternalError && failure_.kind == failure.kind &&
         !failure_.vague && !failure.vague && is_sentence(failure_.message) &&
         failure_.message == failure.message;
}

bool Likeness::explains(const Likeness& failing_case) const {
  if (!fails_like(failing_case)) return false;
  if (!failure_.vague || !reduced_) return true;
  return std::ranges::includes(failing_case.constructs_, essentials());
}

// One cause can crash in several functions, such as those of any(), none() and reduce(). A single
// shared construct says too little for that.
bool Likeness::crashes_on_same_constructs(const Likeness& other) const {
  return failure_.kind == findings::Kind::kCrash && other.failure_.kind == failure_.kind &&
         reduced_ && other.reduced_ && telling_.size() > 1 && telling_ == other.telling_;
}

// One wrong function or clause gives wrong rows and wrong graphs through whatever else observes it.
bool Likeness::same_wrong_result(const Likeness& other) const {
  // An index answers with code of its own.
  if (telling_.contains("create-index") != other.telling_.contains("create-index")) return false;
  if (telling_.empty() || other.telling_.empty()) {
    const Constructs ours = without_predicates(constructs_);
    const Constructs theirs = without_predicates(other.constructs_);
    return cypher::without_scaffolding(ours).empty() &&
           cypher::without_scaffolding(theirs).empty() && one_includes_other(ours, theirs);
  }
  const auto is_shared = [&](const std::string& construct) {
    return cypher::is_specific(construct) && other.telling_.contains(construct);
  };
  return one_includes_other(telling_, other.telling_) || std::ranges::any_of(telling_, is_shared);
}

bool Likeness::same_statements(const Likeness& other) const {
  return reduced_ && other.reduced_ && text_ == other.text_;
}

bool Likeness::same_bug(const Likeness& other) const {
  if (same_statements(other) || crashes_on_same_constructs(other)) return true;
  if (!fails_like(other)) return false;
  if (!failure_.vague || shape_ == other.shape_) return true;
  if (!other.reduced_) return explains(other);
  // A long script has every construct, so it says nothing about a reduced one.
  if (!reduced_) return false;
  if (failure_.kind == findings::Kind::kWrongResult) return same_wrong_result(other);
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
