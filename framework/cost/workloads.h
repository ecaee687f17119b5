#pragma once

// What is measured: graphs that can be scaled, and statements for them. workloads/mesh.txt has the
// notation.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cypher/dialect.h"
#include "cypher/statement.h"

namespace dinkel::cost {

struct Shape {
  std::string name;          // empty in a user's script
  cypher::Script spellings;  // statements with one meaning
  int degree = 0;            // work may grow as this power of the size. 0: any growth
};

struct Workload {
  cypher::Script setup;
  std::vector<Shape> shapes;
  bool repeats_writes = true;  // to find their leaks, which takes a new graph each time
  cypher::Script sequence;     // from an empty graph. It is only repeated as a whole, for a leak
};

// One seed in this many has a workload, and the seeds of a default gate have every shape.
inline constexpr std::uint64_t kSeedsPerWorkload = 20;

// A pure function. It comes on top of the seed's ordinary case.
std::optional<Workload> workload_for(std::uint64_t seed, const cypher::Dialect& dialect);

// Plain statements of all sorts. Their work says how fast a build and its machine are overall.
Workload yardstick(const cypher::Dialect& dialect);

// The length of the longest `range(a, b)`, or 0 if none is long enough to stand for a size.
double size_of(const cypher::Script& script);

// With each such range longer or shorter by this factor.
cypher::Script scaled(cypher::Script script, double factor);

cypher::Script followed_by(cypher::Script script, cypher::Statement last);

}  // namespace dinkel::cost
