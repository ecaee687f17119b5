#pragma once

#include <array>
#include <functional>
#include <string>

#include "cypher/statement.h"

namespace dinkel::cypher::edit {

// Labels, relationship types and tables are one kind, since some engines keep them in one
// namespace.
enum class NameKind { kVariable, kParameter, kLabel, kKey, kIndex };

inline constexpr std::array kNameKinds = {NameKind::kVariable, NameKind::kParameter,
                                          NameKind::kLabel, NameKind::kKey, NameKind::kIndex};

// a to z, then a1 to z1, and so on; labels in capitals.
std::string canonical_name(NameKind kind, std::size_t number);

void visit_names(Statement& statement, NameKind kind,
                 const std::function<void(std::string&)>& visit);

// Numbers names by first occurrence: variables and parameters in each statement, others in the
// script.
void rename_canonically(Script& script, NameKind kind);

// The first canonical name that the query does not use as a variable.
std::string fresh_variable(const Query& query);

}  // namespace dinkel::cypher::edit
