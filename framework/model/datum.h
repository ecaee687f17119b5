#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cypher/value.h"
#include "model/doubt.h"
#include "model/temporal/calendar.h"

namespace dinkel::model {

// Nodes and relationships share one range of ids.
using Id = std::int64_t;

// Two floats agree if they differ by at most this share of the larger one.
inline constexpr double kFloatTolerance = 1e-9;

// In the order of ORDER BY, except that integers and floats sort together.
// clang-format off
enum class Kind : std::uint8_t {
  kMap, kNode, kRelationship, kList, kPath,
  kDateTime, kLocalDateTime, kDate, kTime, kLocalTime, kDuration,
  kString, kBoolean, kInteger, kFloat, kNull,
  kForeign,  // a property that an engine stored, and that the model can carry but not read
};
// clang-format on

class Datum;
using Items = std::vector<Datum>;
using Truth = std::optional<bool>;  // three-valued

// A value while a query runs: immutable, cheap to copy, and aware of what is open about it.
// Entities are references into a Store.
class Datum {
 public:
  Datum() = default;  // null
  static Datum of_truth(Truth truth);
  static Datum of_integer(std::int64_t integer);
  // Another engine's float may lie `slack` away. Too much of it becomes a doubt.
  static Datum of_float(double number, double slack = 0);
  static Datum of_string(std::string text);
  static Datum of_list(Items items, bool unordered = false);
  static Datum of_map(const std::vector<std::pair<std::string, Datum>>& entries);  // the last wins
  static Datum of_moment(const Moment& moment);
  static Datum of_span(const Span& span);
  static Datum of_foreign(cypher::Value value);
  static Datum of_node(Id id);
  static Datum of_relationship(Id id);
  static Datum of_path(Items steps);              // nodes and relationships, alternating
  static Datum from(const cypher::Value& value);  // a literal or a parameter

  Kind kind() const { return kind_; }
  bool is(Kind kind) const { return kind_ == kind; }
  bool is_null() const { return kind_ == Kind::kNull; }
  bool is_number() const { return kind_ == Kind::kInteger || kind_ == Kind::kFloat; }
  bool is_entity() const { return kind_ == Kind::kNode || kind_ == Kind::kRelationship; }
  bool is_moment() const { return kind_ >= Kind::kDateTime && kind_ <= Kind::kLocalTime; }
  bool is_temporal() const { return is_moment() || kind_ == Kind::kDuration; }

  // Each of these raises a type error on a value of another kind.
  Truth truth() const;
  std::int64_t integer() const;
  double number() const;  // of an integer too
  const std::string& text() const;
  const Items& list() const;
  const Moment& moment() const;
  const Span& span() const;
  const cypher::Value& foreign() const;
  Id id() const;
  const std::vector<std::string>& keys() const;  // sorted
  const Datum& expect(Kind kind) const;

  const Items& parts() const;  // of a list, path or map (beside its keys); else empty
  Datum field(std::string_view key) const;
  std::vector<std::pair<std::string, Datum>> entries() const;

  // Why this could be any other value, or null.
  Doubts doubts() const { return doubts_; }
  Datum doubted(Doubts doubts) const;
  bool unordered() const;  // a list whose order is open
  double slack() const { return slack_; }

  // The doubts at any depth. Without any, the value is known up to list order and float tolerance.
  Doubts deep_doubts() const;
  // The same, with open list order and slack as doubts too. Without any, it is known exactly.
  Doubts exact_doubts() const;

  std::size_t weight() const;  // about the work of visiting all of it

 private:
  struct Body;
  Datum(Kind kind, std::int64_t integer) : kind_(kind), integer_(integer) {}
  Datum(Kind kind, Body body);

  Kind kind_ = Kind::kNull;
  Doubts doubts_;
  std::int64_t integer_ = 0;
  double number_ = 0;
  double slack_ = 0;
  std::shared_ptr<const Body> body_;
};

using Entries = std::vector<std::pair<std::string, Datum>>;

std::string name_of(Kind kind);  // as Cypher spells the type

bool has_foreign_part(const Datum& list_or_map);

// The same kind and content in this run: null is null, and 1 is not 1.0.
bool identical(const Datum& left, const Datum& right);

// Identical in every run, so that it cannot matter which one is taken.
bool interchangeable(const Datum& left, const Datum& right);

}  // namespace dinkel::model
