#include "report/pdf.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "core/atomic_file.hpp"
#include "core/diagnostic.hpp"
#include "core/scratch_folder.hpp"
#include "core/text.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): not every system's headers have it.

namespace tco {
namespace {

bool is_program(const std::filesystem::path& path) {
  std::error_code unreadable;
  return std::filesystem::is_regular_file(path, unreadable) && access(path.c_str(), X_OK) == 0;
}

/// Runs the program to its end, or for two minutes, with its output in `log`.
void run_program(std::vector<std::string> words, const std::string& log) {
  constexpr auto kPause = std::chrono::milliseconds(20);
  constexpr int kMostPauses = 6000;
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  const int error = posix_spawn(&child, arguments.front(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  for (int pauses = 0; error == 0 && waitpid(child, nullptr, WNOHANG) == 0; ++pauses) {
    if (pauses == kMostPauses) kill(child, SIGKILL);
    std::this_thread::sleep_for(kPause);
  }
}

}  // namespace

std::filesystem::path find_browser(const std::string& chosen, const std::string& search_path) {
  const std::vector<std::string> usual = {"chromium", "chromium-browser", "google-chrome", "google-chrome-stable",
                                          "chrome"};
  if (chosen.find('/') != std::string::npos && is_program(chosen)) return chosen;
  for (const std::string& name : chosen.empty() ? usual : std::vector{chosen}) {
    for (const std::string& folder : split(search_path, ':')) {
      if (!folder.empty() && is_program(std::filesystem::path(folder) / name))
        return std::filesystem::path(folder) / name;
    }
  }
  if (!chosen.empty())
    throw TextError(fmt::format("{} is not a program; correct `--browser` or `TCO_BROWSER`", ticked(chosen)));
  throw std::runtime_error(
      "a PDF needs Chromium or Chrome, and PATH has neither; install one, name it in `--browser` or `TCO_BROWSER`, or "
      "write `.html` and print that");
}

std::string to_pdf(const std::string& html, const std::filesystem::path& browser) {
  const ScratchFolder folder;
  write_atomically(folder / "report.html", html);
  std::vector<std::string> words = {browser.string(),
                                    "--headless",
                                    "--disable-gpu",
                                    "--no-first-run",
                                    "--disable-background-networking",
                                    "--disable-component-update",
                                    "--no-pdf-header-footer",
                                    "--print-to-pdf-no-header",
                                    "--user-data-dir=" + folder / "profile",
                                    "--print-to-pdf=" + folder / "report.pdf"};
  // Chromium refuses to start its sandbox for root. The page is our own, and has no script.
  if (geteuid() == 0) words.emplace_back("--no-sandbox");
  words.push_back(folder / "report.html");
  run_program(words, folder / "log");
  std::string pdf = folder.bytes_of("report.pdf");
  if (pdf.starts_with("%PDF") && trim(pdf).ends_with("%%EOF")) return pdf;
  throw std::runtime_error(
      fmt::format("`{}` printed no PDF (its last words: {}); name another in `--browser`, set TMPDIR to a folder that "
                  "it can read, or write `.html` and print that",
                  browser.string(), ticked(split(trim(folder.bytes_of("log")), '\n').back())));
}

}  // namespace tco
