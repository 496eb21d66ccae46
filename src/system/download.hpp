#pragma once

#include <chrono>
#include <cstddef>
#include <string>

#include "core/limits.hpp"

namespace tco {

struct DownloadLimits {
  std::chrono::milliseconds timeout = std::chrono::seconds(60);  ///< For each attempt.
  std::size_t most_bytes = limits::kPriceFileBytes;
  int attempts = 3;
  std::chrono::milliseconds first_pause = std::chrono::milliseconds(500);  ///< It doubles with each attempt.
  std::chrono::seconds longest_pause{60};  ///< If `Retry-After` asks for more, there is no further attempt.
};

/// The whole body at an http or https address. What may pass (a time-out, a cut-off reply, status 429 or 5xx) is tried
/// again, no sooner than `Retry-After` says. Throws SystemError with the reason.
std::string download(const std::string& address, const DownloadLimits& limits);

}  // namespace tco
