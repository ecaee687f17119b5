// Asks a real planner what it makes of the sweeps.

#include <gtest/gtest.h>

#include <set>

#include "engine/registry.h"
#include "generators/generator.h"
#include "generators/sweeps/sweeps.h"
#include "support/text.h"

namespace dinkel::generators {
namespace {

struct Operators {
  std::set<std::string> anywhere;
  std::set<std::string> in_subquery;  // so they are reset and run again

  void add(const std::string& plan, bool is_subquery) {
    for (const std::string& line : split_lines(plan)) {
      const std::string name(trim(line.substr(0, line.find('|'))));
      anywhere.insert(name);
      if (is_subquery) in_subquery.insert(name);
    }
  }
};

TEST(SweepPlans, HaveEveryOperatorOfFalkorDbAloneAndInASubquery) {
  const engine::EngineSpec spec = engine::parse_engine_spec("falkordb@4.16.3");
  const engine::Driver& driver = engine::driver_named(spec.name);
  const auto server = driver.open(spec);
  const auto source = make_generator(driver.dialect(spec.version), {});
  Operators seen;
  for (int seed = 1; seed <= 600; ++seed) {
    if (!sweep_number(seed)) continue;
    const Case sweep = source->generate(seed);
    if (sweep.wild || sweep.provokes_error) continue;
    server->reset();
    for (const Statement& step : sweep.setup) server->execute(step, driver.statement_deadline());
    for (const Statement& step : sweep.statements) {
      if (step.query() == nullptr) continue;
      const std::vector<Clause>& clauses = step.query()->branches.front().clauses;
      const bool is_subquery = clauses.size() > 2 && clauses[clauses.size() - 2].is<CallSubquery>();
      if (clauses.size() > 1) seen.add(server->explain(step).value_or(""), is_subquery);
    }
  }
  // All that the module has, but Load CSV.
  const std::vector<std::string> all = split(
      "AND Apply Multiplexer,Aggregate,All Node Scan,Anti Semi Apply,Apply,Argument,Argument List,"
      "Cartesian Product,Conditional Traverse,Conditional Variable Length Traverse,"
      "Conditional Variable Length Traverse (Expand Into),Create,Delete,Distinct,Eager,"
      "Edge By Index Scan,EmptyRow,Expand Into,Filter,Foreach,Join,Limit,Merge,MergeCreate,"
      "Node By Index Scan,Node By Label Scan,Node By Label and ID Scan,NodeByIdSeek,"
      "OR Apply Multiplexer,Optional,Optional Conditional Traverse,ProcedureCall,Project,Results,"
      "Semi Apply,Skip,Sort,SubqueryForeach,Unwind,Update,Value Hash Join",
      ',');
  for (const std::string& name : all) {
    EXPECT_TRUE(seen.anywhere.contains(name)) << name;
    EXPECT_TRUE(seen.in_subquery.contains(name)) << name << ", in a subquery";
  }
}

}  // namespace
}  // namespace dinkel::generators
