#pragma once

#include <string>

#include "cypher/constructs.h"
#include "findings/finding.h"

namespace dinkel::campaign {

// What of a finding decides whether another one is the same bug.
class Likeness {
 public:
  explicit Likeness(const findings::Finding& finding);

  bool is_vague() const { return failure_.vague; }

  // By signature, or by a message that is specific enough.
  bool fails_like(const Likeness& other) const;

  // Whether a failing case, not yet reduced, can be put down to this bug. With a vague signature
  // that is only likely: the case has all the constructs of this reproduction.
  bool explains(const Likeness& failing_case) const;

  // Of a reduced reproduction: the constructs that it cannot do without.
  const cypher::Constructs& essentials() const { return telling_.empty() ? constructs_ : telling_; }

  bool same_statements(const Likeness& other) const;  // both reduced
  bool same_bug(const Likeness& other) const;

  // The same for one bug in every campaign, as far as that can be known.
  std::string id() const;

 private:
  bool same_wrong_result(const Likeness& other) const;
  bool crashes_on_same_constructs(const Likeness& other) const;

  findings::Failure failure_;
  bool reduced_;
  std::string text_;
  std::string shape_;  // only with a vague signature
  cypher::Constructs constructs_;
  cypher::Constructs telling_;  // those that not every reproduction needs
};

}  // namespace dinkel::campaign
