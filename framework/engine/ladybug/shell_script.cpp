#include "engine/ladybug/shell_script.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>

#include "cypher/history.h"
#include "cypher/printer.h"
#include "engine/script_text.h"
#include "support/text.h"

namespace dinkel::engine::ladybug {
namespace {

using cypher::Control;

constexpr const char* kRunFunction = R"(
def run(query, parameters=None):
    try:
        print(connection.execute(query, parameters).get_all(), flush=True)
    except Exception as error:
        print("Error:", error, flush=True)

)";

class PythonProgram {
 public:
  PythonProgram(const cypher::Script& script, const std::vector<std::string>& needed)
      : on_disk_(cypher::is_history(script)) {
    const bool kills = cypher::controls_in(script).has(Control::kKill);
    for (const Driver::Setting& setting : settings()) {
      if (has_setting(needed, setting.name)) arguments_ += ", " + setting.name;
    }
    text_ = fmt::format("{}{}import ladybug\n{}", kills ? "import os\nimport signal\n" : "",
                        on_disk_ ? "import shutil\nimport tempfile\n" : "", kRunFunction);
    if (on_disk_) line("folder = tempfile.mkdtemp()");

    const auto is_kill = [](const cypher::Statement& step) {
      return cypher::is_step(step, Control::kKill);
    };
    auto start = script.begin();
    for (auto kill = start; (kill = std::find_if(start, script.end(), is_kill)) != script.end();
         start = kill + 1) {
      line("if os.fork() == 0:");
      indent_ = "    ";
      add_life({start, kill});
      line("os.kill(os.getpid(), signal.SIGKILL)");
      indent_.clear();
      line("\nos.wait()\n# :kill");
    }
    add_life({start, script.end()});
    if (!on_disk_) return;
    close();
    line("shutil.rmtree(folder)");
  }

  const std::string& text() const { return text_; }

 private:
  void line(const std::string& code) { text_ += indent_ + code + "\n"; }

  // What one process does.
  void add_life(std::span<const cypher::Statement> steps) {
    open();
    for (const cypher::Statement& step : steps) add(step);
  }

  void open() {
    line(fmt::format("database = ladybug.Database({}{})",
                     on_disk_ ? fmt::format("folder + \"/graph{}\"", graph_) : "\":memory:\"",
                     arguments_));
    sessions_.clear();
    connect();
  }

  void connect() {
    line(sessions_.insert(session_).second
             ? fmt::format("connection = session{} = ladybug.Connection(database)", session_)
             : fmt::format("connection = session{}", session_));
  }

  void close() {
    for (const int session : sessions_) line(fmt::format("session{}.close()", session));
    line("database.close()");
  }

  void add(cypher::Statement statement) {
    const std::optional<cypher::HistoryStep> step = cypher::control_of(statement);
    if (is_reset(statement) || cypher::is_step(statement, Control::kReopen)) {
      line("# " + written(statement));
      close();
      if (!step) ++graph_;
      open();
    } else if (!step) {
      const cypher::Map parameters = std::exchange(statement.parameters, {});
      line(fmt::format("run({}{})", python_string(written(statement)),
                       parameters.empty() ? "" : ", " + python_value(parameters)));
    } else if (step->kind == Control::kSession) {
      line("# " + written(statement));
      session_ = step->session;
      connect();
    } else if (const std::string text = statement_for(step->kind); !text.empty()) {
      line(fmt::format("run({})", python_string(text)));
    } else {
      text_ += step_by_hand(indent_ + "#", statement);
    }
  }

  std::string text_;
  std::string indent_;
  std::string arguments_;
  bool on_disk_;
  int graph_ = 1;
  int session_ = 1;
  std::set<int> sessions_;  // that are open
};

}  // namespace

std::vector<Driver::Setting> settings() {
  return {{"max_num_threads=1", "Open the database with max_num_threads=1."},
          {"buffer_pool_size=256<<20", "Open the database with a buffer pool of 256 MiB."}};
}

std::string statement_for(Control kind) {
  switch (kind) {
    case Control::kBegin: return "BEGIN TRANSACTION";
    case Control::kCommit: return "COMMIT";
    case Control::kRollback: return "ROLLBACK";
    case Control::kCheckpoint: return "CHECKPOINT";
    default: return {};
  }
}

Driver::ShellScript shell_script(const cypher::Script& script,
                                 const std::vector<std::string>& settings) {
  return {"python", PythonProgram(script, settings).text()};
}

}  // namespace dinkel::engine::ladybug
