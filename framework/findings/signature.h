#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cypher/statement.h"
#include "findings/failure.h"

namespace dinkel::findings {

// Raise it whenever a failure may get another signature: stored ones are then recomputed by replay.
inline constexpr int kSignerVersion = 4;

// A statement's variables, labels and keys, which messages may repeat without quotes.
using Names = std::set<std::string>;
Names names_in(const cypher::Statement& statement);

// The start of a message, with `_` for names, numbers, types, and quoted or bracketed text.
std::string mask(std::string_view message, const Names& names = {});

// The innermost frame that is neither of the C or C++ library, nor an allocator, nor one of
// `helpers` (see Driver::helper_frames). Empty if there is none.
std::string top_frame(const std::vector<std::string>& frames, const std::string& helpers = "");

// Signs a wrong result by its kind of difference and the constructs of the script that shows it.
void sign_wrong_result(Failure& failure, std::string_view difference, const cypher::Script& script);

// Two builds' answers to one step of the script.
Failure change_of(const cypher::Script& script, std::string_view difference, std::string before,
                  std::string after);

// Sets the signature: the top frame, or else the masked message, which is vague.
void sign(Failure& failure, const Names& names = {}, const std::string& helpers = "");

}  // namespace dinkel::findings
