#include "support/folders.h"

#include <algorithm>

#include "support/error.h"

namespace dinkel {

std::vector<fs::path> files_below(const fs::path& folder) {
  std::vector<fs::path> files;
  try {
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
      std::error_code broken_link;
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file(broken_link)) {
        files.push_back(entry->path());
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError(folder.string() + ": cannot list: " + error.code().message());
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace dinkel
