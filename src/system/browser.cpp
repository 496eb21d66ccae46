#include "system/browser.hpp"

#include <unistd.h>

// Boost 1.86 moved the first version of Process into a folder of its own.
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/io.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/io.hpp>
namespace process = boost::process;
#endif

#include <chrono>
#include <thread>

#include "core/diagnostic.hpp"
#include "core/text.hpp"
#include "messages/system.hpp"
#include "system/disk.hpp"
#include "system/scratch_folder.hpp"

namespace tco {
namespace {

bool is_program(const std::filesystem::path& path) {
  std::error_code unreadable;
  return std::filesystem::is_regular_file(path, unreadable) && access(path.c_str(), X_OK) == 0;
}

/// On a Mac, `NAME.app` is a folder that holds its program.
std::filesystem::path program_in(const std::filesystem::path& path) {
  const auto whole = path.has_filename() ? path : path.parent_path();
  return whole.extension() == ".app" ? whole / "Contents/MacOS" / whole.stem() : path;
}

/// Runs the program to its end, or for two minutes, with its output in `log`.
void run_program(const std::string& program, const std::vector<std::string>& arguments, const std::string& log) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  std::error_code failure;  // The caller judges by what the program wrote.
  process::child child(program, process::args(arguments),
                       process::std_in<process::null, (process::std_out & process::std_err)> log, failure);
  // Boost 1.74's `wait_for` can miss the child's end. The destructor kills a child that still runs.
  while (!failure && child.running(failure) && std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
}

}  // namespace

std::filesystem::path find_browser(const std::string& chosen, const std::string& search_path) {
  const std::vector<std::string> usual = {"chromium", "chromium-browser",  "google-chrome", "google-chrome-stable",
                                          "chrome",   "Google Chrome.app", "Chromium.app"};
  if (chosen.find('/') != std::string::npos && is_program(program_in(chosen))) return program_in(chosen);
  for (const std::string& name : chosen.empty() ? usual : std::vector{chosen}) {
    for (const std::string& folder : split(search_path, ':')) {
      auto program = program_in(std::filesystem::path(folder) / name);
      if (!folder.empty() && is_program(program)) return program;
    }
  }
  if (!chosen.empty()) throw TextError(msg::not_a_browser(ticked(chosen)));
  throw SystemError(msg::browser_missing());
}

void open_in_browser(const std::string& address, const std::string& search_path) {
#ifdef __APPLE__
  const char* opener = "open";
#else
  const char* opener = "xdg-open";
#endif
  for (const std::string& folder : split(search_path, ':')) {
    const auto program = std::filesystem::path(folder) / opener;
    if (folder.empty() || !is_program(program)) continue;
    std::error_code failure;  // The address has been printed too.
    process::child(program.string(), address,
                   process::std_in<process::null, (process::std_out & process::std_err)> process::null, failure)
        .detach();
    return;
  }
}

std::string to_pdf(const std::string& html, const std::filesystem::path& browser) {
  const ScratchFolder folder;
  write_atomically(folder / "report.html", html);
  std::vector<std::string> words = {"--headless",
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
  run_program(browser.string(), words, folder / "log");
  std::string pdf = folder.bytes_of("report.pdf");
  if (pdf.starts_with("%PDF") && trim(pdf).ends_with("%%EOF")) return pdf;
  throw SystemError(
      msg::browser_printed_nothing(browser.string(), ticked(split(trim(folder.bytes_of("log")), '\n').back())));
}

}  // namespace tco
