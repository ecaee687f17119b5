#include "engine/store_folder.h"

#include <thread>

#include "engine/sockets.h"

namespace dinkel::engine {

StoreFolder::StoreFolder()
    : folder_(folder_for_socket()), last_will_([path = folder_.path()] {
        // The engine ends at the same time, and may still add a file.
        for (std::error_code error; fs::remove_all(path, error), error;)
          std::this_thread::sleep_for(std::chrono::milliseconds(50));
      }) {}

void StoreFolder::clear() const {
  for (const fs::directory_entry& entry : fs::directory_iterator(path())) fs::remove_all(entry);
}

}  // namespace dinkel::engine
