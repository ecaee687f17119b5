#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "model/execution.h"

namespace dinkel::model {

// A function that is no aggregate. One that the model lacks is unsupported.
Datum call_function(Execution& run, const std::string& name, const Items& arguments);

// An aggregate over one group's rows.
Datum aggregate(Execution& run, const cypher::Expr& call, const std::vector<Row>& group);

// `value IS :: type`
bool has_type(Execution& run, const Datum& value, std::string_view type);

std::string text_of(Execution& run, const Datum& scalar);  // toString()
bool is_ascii(std::string_view text);

// ---- For the files that define functions

struct Builtin {
  std::size_t least_arguments;
  std::size_t most_arguments;
  std::function<Datum(Execution&, const Items&)> compute;
  bool sees_null = false;  // else a null as first argument gives null
};
using Builtins = std::map<std::string, Builtin>;  // by name in lower case

void add_numeric_functions(Builtins& table);
void add_text_functions(Builtins& table);
void add_conversions(Builtins& table);
void add_type_functions(Builtins& table);
void add_temporal_functions(Builtins& table);

// Shared by strings and lists.
std::vector<std::string_view> characters_of(std::string_view text);

}  // namespace dinkel::model
