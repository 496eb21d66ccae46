#include "requests/dropped_logs.hpp"

#include <fmt/format.h>

#include "core/ranges.hpp"
#include "input/memory_files.hpp"

namespace tco {

DroppedLogs::DroppedLogs(const PageRequest& request) : request_(request) {
  const auto& logs = request.body["log"].items;
  for (const NodePtr& log : logs) {
    const std::string name = Path((*log)["name"].text).filename().string();
    places_.emplace(logs.size() == 1 ? name : fmt::format("{}/{}-{}", kFolder, places_.size() + 1, name),
                    places_.size());
  }
}

ByteReader DroppedLogs::open(const Path& path, const Position& asked_at) const {
  if (!places_.contains(path)) return MemoryFiles().open(path, asked_at);
  if (request_.host.dropped_log) return request_.host.dropped_log(places_.at(path));
  const std::string& text = (*request_.body["log"].items[places_.at(path)])["text"].text;
  return [rest = std::string_view(text)](std::string& bytes) mutable {
    const std::string_view piece = rest.substr(0, std::size_t{1} << 16U);
    bytes += piece;
    rest.remove_prefix(piece.size());
    return !piece.empty();
  };
}

std::vector<DroppedLogs::Path> DroppedLogs::list(const Path& folder) const {
  return is_folder(folder) ? map_each(places_, [](const auto& entry) { return entry.first; }) : std::vector<Path>();
}

}  // namespace tco
