#pragma once

// The forms of a saved script, and what their readers share. Others use cypher/script_reader.h.

#include <set>
#include <string>
#include <string_view>

#include "import/script_reader.h"
#include "import/source.h"

namespace dinkel::cypher::reading {

// Gathers the statements of all blocks. An offset is where the text starts in the source.
class Collector {
 public:
  explicit Collector(const Source& source) : source_(source) {}

  // What does not parse is Verbatim, and is noted.
  Statement parse(std::string_view text, std::size_t offset);
  // A map of literals, in Cypher or JSON. Anything else is an error.
  Map parse_parameters(std::string_view text, std::size_t offset) const;

  // Scripts have one graph, so going on to another is a reset, and coming back is an error.
  void use_graph(const std::string& name, std::size_t offset);
  // A reset, unless this graph has not been used.
  void clear_graph(const std::string& name);
  void clear_all_graphs() { clear_graph(graph_); }

  // For a line that the block's form takes for a reply.
  void refuse_bare_cypher(const Line& line, std::string_view wrapper) const;

  ReadScript result;
  Map shell_parameters;  // from `:param`

 private:
  const Source& source_;
  std::string graph_;
  std::set<std::string> left_graphs_;
};

// GRAPH.QUERY g "..."
bool is_redis_shell(const Block& block);
void read_redis_shell(const Block& block, Collector& collector);

// SELECT * FROM cypher('g', $$ ... $$) AS (...)
bool is_sql_wrapper(const Block& block);
void read_sql_wrapper(const Block& block, Collector& collector);

// Statements as they are, with `:param` and other commands between them.
void read_plain_text(const Block& block, Collector& collector);

}  // namespace dinkel::cypher::reading
