#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "cypher/ast.h"

namespace dinkel::cypher {

// The properties that an index or a constraint covers: FOR (x:label) or FOR ()-[x:label]-().
struct SchemaTarget {
  bool relationship = false;
  std::string label;
  std::vector<std::string> keys;
  bool operator==(const SchemaTarget&) const = default;
};

// CREATE [kind] INDEX [name] [IF NOT EXISTS] FOR ... ON (...)
struct CreateIndex {
  enum class Kind { kDefault, kRange, kText, kPoint };
  SchemaTarget target;
  Kind kind = Kind::kDefault;
  std::string name;
  bool if_not_exists = false;
  bool operator==(const CreateIndex&) const = default;
};

// CREATE CONSTRAINT [name] [IF NOT EXISTS] FOR ... REQUIRE ... IS UNIQUE
struct CreateConstraint {
  SchemaTarget target;
  std::string name;
  bool if_not_exists = false;
  bool operator==(const CreateConstraint&) const = default;
};

struct Column {
  std::string name;
  std::string type;  // such as "INT64" or "STRING[]"
  bool primary_key = false;
  std::optional<Expr> default_value;
  bool operator==(const Column&) const = default;
};

struct Endpoints {
  std::string from;
  std::string to;
  bool operator==(const Endpoints&) const = default;
};

// CREATE NODE TABLE name(...), or with endpoints CREATE REL TABLE name(FROM a TO b, ...)
struct CreateTable {
  std::string name;
  std::vector<Endpoints> endpoints;
  std::vector<Column> columns;
  bool if_not_exists = false;
  std::string multiplicity;  // such as "MANY_ONE"
  std::string options;       // what follows WITH, as text
  bool operator==(const CreateTable&) const = default;
};

// Empties the graph, as between two cases. Written `:reset`.
struct Reset {
  bool operator==(const Reset&) const = default;
};

// Text that has no tree. It reaches the engine unchanged.
struct Verbatim {
  enum class Kind {
    kUnparsed,  // the parser does not understand it
    kCommand,   // it parses, and is no query: DROP, ALTER, COPY, SHOW, COMMIT, a vector index
    kNative,    // in the language around Cypher, such as AGE's SQL. Written `:native text`
    kControl,   // a step of a history, such as `:begin`. It never reaches Engine::execute()
  };
  std::string text;
  Kind kind = Kind::kUnparsed;
  bool operator==(const Verbatim&) const = default;
};

// What a step of a history does.
enum class Control {
  kBegin,  // an explicit transaction in the present session. An error in it rolls it back
  kCommit,
  kRollback,
  kSession,     // `:session N`: later steps use connection N. A script starts in session 1
  kCheckpoint,  // the engine's checkpoint, save or vacuum
  kReopen,      // a clean restart on the same store
  kKill,        // SIGKILL, and recovery
  kReplica,     // a replica that has followed all writes takes the server's place
  kOverlap,     // the script goes on without waiting for the answer to the next step
  kCount,
};

// How its author wrote a statement's body. It holds only while the body still prints as `printed`,
// so an edit of the tree outdates it. Read it through written_body().
struct Spelling {
  std::string text;
  std::string printed;
  bool operator==(const Spelling& /*other*/) const { return true; }  // == compares trees
};

// One step of a script. Its text carries everything: `CYPHER 25 runtime=slotted p=1 RETURN $p`.
struct Statement {
  std::variant<Query, CreateIndex, CreateConstraint, CreateTable, Reset, Verbatim> body;
  Map parameters;                    // literals, and lists and maps of them
  std::vector<std::string> options;  // "25", "runtime=slotted", "EXPLAIN", "PROFILE"
  Spelling spelling;
  // Compiled apart from its execution, where the engine's client can. `EXECUTE q` runs what this
  // connection last prepared of that text, or else prepares it first. `PREPARE q` only prepares,
  // and has the option EXPLAIN too, so that all else knows that it does not run.
  bool prepared = false;

  const Query* query() const { return std::get_if<Query>(&body); }
  Query* query() { return std::get_if<Query>(&body); }
  bool operator==(const Statement&) const = default;
};

// Steps that start on an empty graph.
using Script = std::vector<Statement>;

struct Case {
  std::uint64_t seed = 0;
  Script setup;
  Script statements;            // under test: only these are measured
  bool wild = false;            // ill-formed on purpose in one place
  bool provokes_error = false;  // well formed, but a statement may fail on purpose while it runs
  bool is_engines_own = false;  // its steps are an outline of the engine's data file
  std::string origin;           // the one of CaseSource::aims() that it tests; mostly none
  int variations = 0;           // how many of its statements are varied from a test

  Script steps() const {
    Script all = setup;
    all.insert(all.end(), statements.begin(), statements.end());
    return all;
  }
};

}  // namespace dinkel::cypher
