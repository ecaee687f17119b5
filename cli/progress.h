#pragma once

#include <mutex>
#include <string>

#include "campaign/summary.h"

namespace dinkel::cli {

// On standard error: a status line that rewrites itself on a terminal, and a plain line now and
// then anywhere else.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void update(const campaign::Summary& summary);
  void note(const std::string& line);  // stays, above the status line
  void found(const campaign::Listed& listed);

 private:
  void redraw(const std::string& above);

  const bool live_;
  std::mutex mutex_;
  std::string status_;
  double last_plain_line_ = 0;
};

}  // namespace dinkel::cli
