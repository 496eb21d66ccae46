#include "system/recorded_files.hpp"

#include "core/text.hpp"
#include "messages/system.hpp"

namespace tco {

ByteReader RecordedFiles::open(const Path& path, const Position& asked_at) const {
  const std::lock_guard lock(mutex_);
  opened_.insert(path);
  return disk().open(path, asked_at);
}

void RecordedFiles::refuse_to_overwrite(const Path& target) const {
  const std::lock_guard lock(mutex_);
  for (const Path& input : opened_) {
    std::error_code missing;
    if (std::filesystem::equivalent(input, target, missing))
      throw TextError(msg::target_is_an_input(ticked(target.string())));
  }
}

}  // namespace tco
