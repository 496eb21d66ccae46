#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string_view>
#include <thread>

#include <csignal>
#include "cli/cli.hpp"
#include "system/clock.hpp"

namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): no other thread exists yet.
  return value != nullptr ? value : "";
}

std::filesystem::path data_folder() {
  if (variable("XDG_DATA_HOME").starts_with('/')) return std::filesystem::path(variable("XDG_DATA_HOME")) / "tco";
  return variable("HOME").empty() ? "" : std::filesystem::path(variable("HOME")) / ".local/share/tco";
}

std::string program_path() {
  std::string folders(variable("PATH"));
#ifdef __APPLE__
  folders += ":/Applications:" + std::string(variable("HOME")) + "/Applications";
#endif
  return folders;
}

}  // namespace

int main(int argc, char** argv) {
  // A write past the limit on a file's size then fails as any other does, with a message.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  const bool wants_colour = variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  const tco::Environment environment{
      .out = std::cout,
      .err = std::cerr,
      .today = tco::today_in_utc(),
      .cores = std::max(1U, std::thread::hardware_concurrency()),
      .out_in_colour = wants_colour && isatty(STDOUT_FILENO) == 1,
      .err_is_terminal = isatty(STDERR_FILENO) == 1,
      .keyboard = isatty(STDIN_FILENO) == 1 && isatty(STDERR_FILENO) == 1 ? &std::cin : nullptr,
      .data_folder = data_folder(),
      .snapshot_path = std::string(variable("TCO_SNAPSHOTS")),
      .program_path = program_path(),
      .browser = std::string(variable("TCO_BROWSER"))};
  return static_cast<int>(tco::run_cli({argv + 1, argv + argc}, environment));
}
