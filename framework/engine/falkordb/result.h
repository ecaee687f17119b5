#pragma once

#include <functional>
#include <string>

#include "cypher/value.h"
#include "engine/falkordb/resp.h"

namespace dinkel::engine::falkordb {

enum class NameKind { kLabel, kRelationshipType, kPropertyKey };

// A compact reply holds numbers in place of names.
using NameOf = std::function<std::string(NameKind, std::int64_t id)>;

// From the reply to `GRAPH.QUERY --compact`. Throws MalformedReply.
cypher::Table decode_table(const Reply& reply, const NameOf& name_of);

}  // namespace dinkel::engine::falkordb
