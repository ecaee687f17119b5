#include "model/datum.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <variant>

#include "model/stop.h"

namespace dinkel::model {
namespace {

// Values are visited recursively, and sharing lets them double in one step.
constexpr int kDeepestValue = 500;
constexpr std::size_t kHeaviestValue = 300'000;

}  // namespace

struct Datum::Body {
  Items parts;
  std::vector<std::string> keys;
  std::string text;
  bool unordered = false;
  std::variant<std::monostate, Moment, Span, std::shared_ptr<const cypher::Value>> other;
  // Summaries of the parts.
  Doubts deep_doubts;
  Doubts exact_doubts;
  std::size_t weight = 1;
  int depth = 1;
};

Datum::Datum(Kind kind, Body body) : kind_(kind) {
  body.weight += body.text.size();
  if (body.unordered) body.exact_doubts = Doubt::kListOrder;
  for (const Datum& part : body.parts) {
    body.deep_doubts |= part.deep_doubts();
    body.exact_doubts |= part.exact_doubts();
    body.weight += part.weight();
    if (part.body_) body.depth = std::max(body.depth, part.body_->depth + 1);
  }
  if (body.weight > kHeaviestValue || body.depth > kDeepestValue) over_budget("a huge value");
  body_ = std::make_shared<const Body>(std::move(body));
}

Datum Datum::of_truth(Truth truth) { return truth ? Datum(Kind::kBoolean, *truth) : Datum(); }
Datum Datum::of_integer(std::int64_t integer) { return {Kind::kInteger, integer}; }
Datum Datum::of_node(Id id) { return {Kind::kNode, id}; }
Datum Datum::of_relationship(Id id) { return {Kind::kRelationship, id}; }
Datum Datum::of_string(std::string text) { return {Kind::kString, Body{.text = std::move(text)}}; }
Datum Datum::of_path(Items steps) { return {Kind::kPath, Body{std::move(steps)}}; }

Datum Datum::of_span(const Span& span) { return {Kind::kDuration, Body{.other = span}}; }

Datum Datum::of_foreign(cypher::Value value) {
  return {Kind::kForeign, Body{.other = std::make_shared<const cypher::Value>(std::move(value))}};
}

Datum Datum::of_moment(const Moment& moment) {
  const Kind with_date = moment.offset ? Kind::kDateTime : Kind::kLocalDateTime;
  const Kind without = moment.offset ? Kind::kTime : Kind::kLocalTime;
  return {!moment.time ? Kind::kDate : moment.date ? with_date : without, Body{.other = moment}};
}

Datum Datum::of_float(double number, double slack) {
  Datum result(Kind::kFloat, 0);
  result.number_ = number;
  if (slack == 0) return result;
  if (std::isfinite(number) && slack <= std::abs(number) * kFloatTolerance / 10) {
    result.slack_ = slack;
  } else {
    result.doubts_ = Doubt::kRounding;
  }
  return result;
}

Datum Datum::of_list(Items items, bool unordered) {
  unordered = unordered && items.size() > 1 && !std::ranges::all_of(items, [&](const Datum& item) {
                return interchangeable(item, items.front());
              });
  return {Kind::kList, Body{.parts = std::move(items), .unordered = unordered}};
}

Datum Datum::of_map(const Entries& entries) {
  std::map<std::string_view, const Datum*> sorted;
  for (const auto& [key, value] : entries) sorted[key] = &value;
  Body body;
  for (const auto& [key, value] : sorted) {
    body.keys.emplace_back(key);
    body.parts.push_back(*value);
  }
  return {Kind::kMap, std::move(body)};
}

Datum Datum::from(const cypher::Value& value) {
  if (value.is_null()) return {};
  if (const auto* integer = value.as<std::int64_t>()) return of_integer(*integer);
  if (const auto* boolean = value.as<bool>()) return of_truth(*boolean);
  if (const auto* number = value.as<double>()) return of_float(*number);
  if (const auto* text = value.as<std::string>()) return of_string(*text);
  if (const auto* list = value.as<cypher::List>()) {
    Items items;
    for (const cypher::Value& item : *list) items.push_back(from(item));
    return of_list(std::move(items));
  }
  const auto* map = value.as<cypher::Map>();
  if (map == nullptr) unsupported("a parameter that is no literal");
  Entries entries;
  for (const cypher::Field& field : *map) entries.emplace_back(field.key, from(field.value));
  return of_map(entries);
}

const Datum& Datum::expect(Kind kind) const {
  if (kind_ != kind) {
    fail(ErrorKind::kType, "expected " + name_of(kind) + " but got " + name_of(kind_));
  }
  return *this;
}

Truth Datum::truth() const {
  return is_null() ? Truth() : Truth(expect(Kind::kBoolean).integer_ != 0);
}
std::int64_t Datum::integer() const { return expect(Kind::kInteger).integer_; }
double Datum::number() const {
  return is(Kind::kInteger) ? static_cast<double>(integer_) : expect(Kind::kFloat).number_;
}
const std::string& Datum::text() const { return expect(Kind::kString).body_->text; }
const Items& Datum::list() const { return expect(Kind::kList).body_->parts; }
const Span& Datum::span() const { return std::get<Span>(expect(Kind::kDuration).body_->other); }
const Moment& Datum::moment() const {
  return std::get<Moment>((is_moment() ? *this : expect(Kind::kDateTime)).body_->other);
}
const cypher::Value& Datum::foreign() const {
  return *std::get<std::shared_ptr<const cypher::Value>>(expect(Kind::kForeign).body_->other);
}
Id Datum::id() const { return is(Kind::kRelationship) ? integer_ : expect(Kind::kNode).integer_; }
const std::vector<std::string>& Datum::keys() const { return expect(Kind::kMap).body_->keys; }

const Items& Datum::parts() const {
  static const Items none;
  return body_ ? body_->parts : none;
}

Datum Datum::field(std::string_view key) const {
  const std::vector<std::string>& names = keys();
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i] == key) return body_->parts[i];
  }
  return {};
}

Entries Datum::entries() const {
  Entries result;
  for (std::size_t i = 0; i < keys().size(); ++i) result.emplace_back(keys()[i], parts()[i]);
  return result;
}

Datum Datum::doubted(Doubts doubts) const {
  Datum result = *this;
  result.doubts_ |= doubts;
  return result;
}

bool Datum::unordered() const { return body_ && body_->unordered; }
std::size_t Datum::weight() const { return body_ ? body_->weight : 1; }
Doubts Datum::deep_doubts() const { return body_ ? doubts_ | body_->deep_doubts : doubts_; }

Doubts Datum::exact_doubts() const {
  if (slack_ != 0) return doubts_ | Doubt::kRounding;
  return body_ ? doubts_ | body_->exact_doubts : doubts_;
}

std::string name_of(Kind kind) {
  static constexpr std::array kNames = {"MAP",        "NODE",           "RELATIONSHIP",   "LIST",
                                        "PATH",       "ZONED DATETIME", "LOCAL DATETIME", "DATE",
                                        "ZONED TIME", "LOCAL TIME",     "DURATION",       "STRING",
                                        "BOOLEAN",    "INTEGER",        "FLOAT",          "NULL",
                                        "ANY"};
  return kNames[static_cast<std::size_t>(kind)];
}

bool has_foreign_part(const Datum& list_or_map) {
  return std::ranges::count(list_or_map.parts(), Kind::kForeign, &Datum::kind) > 0;
}

bool identical(const Datum& left, const Datum& right) {
  if (left.kind() != right.kind()) return false;
  if (left.is_moment()) return left.moment() == right.moment();
  switch (left.kind()) {
    case Kind::kDuration: return left.span() == right.span();
    case Kind::kForeign: return left.foreign() == right.foreign();
    case Kind::kNull: return true;
    case Kind::kBoolean: return left.truth() == right.truth();
    case Kind::kInteger: return left.integer() == right.integer();
    case Kind::kString: return left.text() == right.text();
    case Kind::kNode:
    case Kind::kRelationship: return left.id() == right.id();
    case Kind::kFloat:
      if (std::isnan(left.number())) return std::isnan(right.number());
      return left.number() == right.number() &&
             std::signbit(left.number()) == std::signbit(right.number());
    default:
      return (!left.is(Kind::kMap) || left.keys() == right.keys()) &&
             std::ranges::equal(left.parts(), right.parts(), identical);
  }
}

bool interchangeable(const Datum& left, const Datum& right) {
  return left.exact_doubts().empty() && right.exact_doubts().empty() && identical(left, right);
}

}  // namespace dinkel::model
