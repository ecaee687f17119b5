#pragma once

#include <optional>
#include <string>

#include "campaign/summary.h"

// A campaign's folder holds summary.json, findings/ID.yaml, and in known/ID.yaml a copy of each
// known bug that was hit, so that the folder can be merged and reported on any machine.
namespace dinkel::campaign {

fs::path summary_path(const fs::path& folder);
fs::path finding_path(const fs::path& folder, const std::string& id, Status status);
fs::path finding_path(const fs::path& folder, const Listed& listed);

std::string to_json(const Summary& summary);

// The engine and the runs, without findings. None if the folder has no summary.
// Throws InputError for a damaged or newer one.
std::optional<Summary> read_runs(const fs::path& folder);

// With the findings. Throws InputError, also if there is no summary.
Summary read_summary(const fs::path& folder);

// Keeps other campaigns and merges out of the folder. Throws InputError if one is in it.
FileLock lock_folder(const fs::path& folder);

}  // namespace dinkel::campaign
