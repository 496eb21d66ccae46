#pragma once

#include <functional>
#include <string>

#include "server/workspace.hpp"

namespace tco {

struct ServerSettings {
  int port = 0;  ///< 0 takes a free one.
  std::size_t threads = 1;
  std::string browser{};  ///< For PDFs, as `find_browser` takes it, with the next.
  std::string program_path{};
};

/// Serves the page on the loopback until the process ends. Once it listens, it calls `on_ready` with its address, which
/// holds the token. Throws SystemError if it cannot listen.
void serve_page(Workspace& workspace, const ServerSettings& settings,
                const std::function<void(const std::string&)>& on_ready);

}  // namespace tco
