#pragma once

// Whether a row reaches the last clause of a statement, as the engine itself shows.

#include "campaign/prepared_case.h"
#include "campaign/summary.h"
#include "execution/executor.h"

namespace dinkel::campaign {

// The statement with its last clause replaced by one that returns a row for each row that it gets.
cypher::Statement liveness_probe(cypher::Statement statement);

// Counts the live statements of a valid case. Most results show that by themselves; for the others
// the engine is asked in a sample of cases, and only the sample counts towards the share.
void count_liveness(Tally& tally, const PreparedCase& prepared, const execution::Verdict& verdict,
                    std::uint64_t first_seed, execution::Executor& executor);

}  // namespace dinkel::campaign
