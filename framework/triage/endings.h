#pragma once

// Reads the evidence of classify.h off two verdicts on one script.

#include <optional>

#include "cypher/dialect.h"
#include "execution/player.h"
#include "triage/classify.h"

namespace dinkel::triage {

// The first step that the two end differently, or at which either is stopped by a bug.
std::optional<std::size_t> parting_of(const execution::Verdict& one,
                                      const execution::Verdict& other);

Ending ending_of(const execution::Verdict& verdict, std::optional<std::size_t> parting);

// Of two errors at one step. A message that no rule knows may be the other one, reworded.
bool errors_differ(const execution::Verdict& one, const execution::Verdict& other,
                   std::size_t step);

// Whether `passing` passed the check that found the wrong result in `failing`.
bool passes_check(const execution::Verdict& passing, const execution::Verdict& failing);

// Of one step, after those that ran before it.
Prediction predict(const cypher::Script& steps, const execution::Verdict& verdict, std::size_t step,
                   const cypher::Dialect& dialect);

}  // namespace dinkel::triage
