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
  kModest,    // finite and far from overflow
  kSmall,     // a small integer, so that results stay small
  kNatural,   // a small integer from 0
  kPositive,  // a small number above 0
  kFraction,  // from 0.0 to 1.0
  kSample,    // one of the argument's samples
};

using Samples = std::vector<std::string>;  // Cypher expressions

struct Argument {
  Type type;
  Domain domain = Domain::kAll;
  Samples samples;

  Argument(Type type, Domain domain = Domain::kAll) : type(type), domain(domain) {}
  Argument(Type type, Samples samples)
      : type(type), domain(Domain::kSample), samples(std::move(samples)) {}
};

// One overload of a deterministic function. kAny as an argument takes every value.
struct Function {
  std::string name;
  std::vector<Argument> arguments;
  Type result;
  bool aggregate = false;
  bool swept_only = false;  // sweeps call it, and random expressions do not
};

// The overloads of the space-separated names, from the one table of functions that engines share.
std::vector<Function> standard_functions(std::string_view names);

// How a dialect composes its functions; `names` are space-separated too.
void add_standard(std::vector<Function>& chosen, std::string_view names);
void remove_functions(std::vector<Function>& table, std::string_view names);
void define(std::vector<Function>& table, std::string_view names,
            const std::vector<Argument>& arguments, Type result);

// Appends the rest of an engine's catalogue, which only sweeps call.
void add_swept(std::vector<Function>& table, std::vector<Function> rest);

// Those of the table that openCypher itself defines.
std::vector<Function> open_cypher_functions();

// Whether any known dialect has an aggregate of this name, in any case.
bool is_aggregate_name(std::string_view name);

}  // namespace dinkel::cypher
