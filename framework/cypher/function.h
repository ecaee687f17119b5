#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cypher/type.h"

namespace dinkel::cypher {

// The values of its type that an argument can take without an ordinary error.
enum class Domain {
  kAll,
  kNotNull,
  kSmall,     // a small integer, so that results stay small
  kNatural,   // a small integer from 0
  kPositive,  // a small number above 0
  kFraction,  // from 0.0 to 1.0
  kSample,    // one of the argument's samples
};

struct Argument {
  Type type;
  Domain domain = Domain::kAll;
  std::vector<std::string> samples;  // Cypher expressions

  Argument(Type type, Domain domain = Domain::kAll) : type(type), domain(domain) {}
  Argument(Type type, std::vector<std::string> samples)
      : type(type), domain(Domain::kSample), samples(std::move(samples)) {}
};

// One overload of a deterministic function. kAny as an argument takes every value.
struct Function {
  std::string name;
  std::vector<Argument> arguments;
  Type result;
  bool aggregate = false;
};

// The overloads of the space-separated names, from the one table of functions that engines share.
std::vector<Function> standard_functions(std::string_view names);

// Those of the table that openCypher itself defines.
std::vector<Function> open_cypher_functions();

// Whether any known dialect has an aggregate of this name, in any case.
bool is_aggregate_name(std::string_view name);

}  // namespace dinkel::cypher
