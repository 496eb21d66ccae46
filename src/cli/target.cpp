#include "cli/target.hpp"

#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/cli.hpp"
#include "server/local_host.hpp"
#include "system/browser.hpp"
#include "system/sha256.hpp"

namespace tco {

Target::Target(const Arguments& arguments, const Environment& environment, const std::vector<std::string>& endings)
    : file(arguments.text("output").value_or("")), ending(lower(file.extension().string())) {
  if (!contains(endings, ending)) throw UsageError(msg::output_ending_unknown(listed(endings, "or"), endings.front()));
  if (file.has_parent_path() && !std::filesystem::is_directory(file.parent_path()))
    throw UsageError(msg::output_folder_missing(ticked(file.parent_path().string())));
  check_writable(file);
  const std::string browser = arguments.text("browser").value_or(environment.browser);
  // A missing one is named before the work starts.
  if (ending == ".pdf") static_cast<void>(find_browser(browser, environment.program_path));
  host = local_host(browser, environment.program_path);
}

std::optional<std::string> write_keeping_earlier(FileContents files) {
  constexpr std::size_t kHashDigits = 8;
  const auto [file, bytes] = files.front();
  const bool may_be_one = is_regular_file(file) && file_size(file) <= limits::kRecordBytes;
  const std::string earlier = may_be_one ? disk().bytes(file, limits::kRecordBytes) : "";
  std::optional<std::string> kept;
  if (earlier != bytes && !earlier.empty()) {
    const std::string name = file.stem().string() + "-" + sha256(earlier).substr(0, kHashDigits);
    kept = (file.parent_path() / (name + file.extension().string())).string();
    files.emplace(files.begin(), *kept, earlier);
  }
  write_atomically(files);
  return kept;
}

}  // namespace tco
