#include "system/scratch_folder.hpp"

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "core/diagnostic.hpp"
#include "messages/system.hpp"

namespace tco {

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::absolute(std::filesystem::temp_directory_path() / "tco-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw SystemError(msg::no_temporary_folder());
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::bytes_of(const std::string& name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(path_ / name, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace tco
