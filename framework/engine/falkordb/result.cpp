#include "engine/falkordb/result.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "model/stop.h"
#include "model/temporal/iso_text.h"
#include "support/text.h"

namespace dinkel::engine::falkordb {
namespace {

// Rounded to its 15 digits, the largest float is out of range.
double float_of(const std::string& text) {
  const double number = std::strtod(text.c_str(), nullptr);
  const bool overflowed = std::isinf(number) && text.find("inf") == std::string::npos;
  return overflowed ? std::copysign(std::numeric_limits<double>::max(), number) : number;
}

enum class CellTag : std::int64_t {
  kNull = 1,
  kString,
  kInteger,
  kBoolean,
  kFloat,
  kList,
  kRelationship,
  kNode,
  kPath,
  kMap,
  kPoint,
  kVector,
  kDateTime,
  kDate,
  kTime,
  kDuration,
};

// Every temporal value is a count of seconds since 1970. A duration is the way there.
cypher::Opaque temporal(CellTag tag, std::int64_t seconds) {
  using namespace dinkel::model;
  try {
    const Moment moment = local_datetime_at(Nanos{seconds} * kSecond);
    if (tag == CellTag::kDate) return {"date", iso_text(Moment{.date = moment.date})};
    if (tag == CellTag::kTime) return {"localtime", iso_text(Moment{.time = moment.time})};
    if (tag == CellTag::kDateTime) return {"localdatetime", iso_text(moment)};
    return {"duration", iso_text(between(local_datetime_at(0), moment))};
  } catch (const Stop&) {
    return {"seconds since 1970", std::to_string(seconds)};  // beyond the calendar
  }
}

cypher::Opaque numbers(const char* type, const Reply& payload) {
  Words texts;
  for (const Reply& number : payload.items) texts.push_back(number.text);
  return {type, fmt::format("[{}]", join(texts, ", "))};
}

class CellDecoder {
 public:
  explicit CellDecoder(const NameOf& name_of) : name_of_(name_of) {}

  cypher::List list(const Reply& cells) const {
    cypher::List values;
    values.reserve(cells.items.size());
    for (const Reply& cell : cells.items) values.push_back(value(cell[0], cell[1]));
    return values;
  }

 private:
  cypher::Value value(const Reply& tag, const Reply& payload) const {
    if (payload.kind == Reply::Kind::kTooDeep) return cypher::Opaque{"too deep", ""};
    switch (static_cast<CellTag>(tag.integer)) {
      case CellTag::kNull: return {};
      case CellTag::kString: return payload.text;
      case CellTag::kInteger: return payload.integer;
      case CellTag::kBoolean: return payload.text == "true";
      case CellTag::kFloat: return float_of(payload.text);
      case CellTag::kList: return list(payload);
      case CellTag::kRelationship: return relationship(payload);
      case CellTag::kNode: return node(payload);
      case CellTag::kPath: return path(payload);
      case CellTag::kMap: return map(payload);
      case CellTag::kPoint: return numbers("point", payload);
      case CellTag::kVector: return numbers("vector", payload);
      case CellTag::kDateTime:
      case CellTag::kDate:
      case CellTag::kTime:
      case CellTag::kDuration: return temporal(static_cast<CellTag>(tag.integer), payload.integer);
    }
    return cypher::Opaque{fmt::format("type {}", tag.integer), payload.text};
  }

  cypher::Map map(const Reply& payload) const {
    cypher::Map fields;
    for (std::size_t i = 0; i < payload.items.size(); i += 2) {
      put(fields, payload[i].text, value(payload[i + 1][0], payload[i + 1][1]));
    }
    return fields;
  }

  cypher::Map properties(const Reply& triples) const {
    cypher::Map fields;
    for (const Reply& triple : triples.items) {
      put(fields, name_of_(NameKind::kPropertyKey, triple[0].integer), value(triple[1], triple[2]));
    }
    return fields;
  }

  cypher::Node node(const Reply& payload) const {
    cypher::Node node{.id = payload[0].integer, .properties = properties(payload[2])};
    for (const Reply& label : payload[1].items) {
      node.labels.push_back(name_of_(NameKind::kLabel, label.integer));
    }
    std::ranges::sort(node.labels);
    return node;
  }

  cypher::Relationship relationship(const Reply& payload) const {
    return {.id = payload[0].integer,
            .type = name_of_(NameKind::kRelationshipType, payload[1].integer),
            .source = payload[2].integer,
            .target = payload[3].integer,
            .properties = properties(payload[4])};
  }

  cypher::Path path(const Reply& payload) const {
    cypher::Path path;
    for (const Reply& cell : payload[0][1].items) path.nodes.push_back(node(cell[1]));
    for (const Reply& cell : payload[1][1].items)
      path.relationships.push_back(relationship(cell[1]));
    return path;
  }

  const NameOf& name_of_;
};

}  // namespace

cypher::Table decode_table(const Reply& reply, const NameOf& name_of) {
  cypher::Table table;
  if (reply.items.size() == 1) return table;  // statistics only
  for (const Reply& column : reply[0].items) table.columns.push_back(column[1].text);
  const CellDecoder decoder(name_of);
  for (const Reply& row : reply[1].items) table.rows.push_back(decoder.list(row));
  return table;
}

}  // namespace dinkel::engine::falkordb
