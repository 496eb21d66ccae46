#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "core/quantity.hpp"

namespace tco {

inline constexpr double kGB = 1e9;
inline constexpr double kGiB = 1 << 30;

/// Of a card or of RAM, whose makers write GB for GiB.
inline double memory_bytes(const Quantity& memory) {
  return memory.value * (memory.unit.text == "GB" ? kGiB : memory.unit.text == "TB" ? 1.024 * kGiB : kGB);
}

/// How the cards of one machine talk to each other.
struct GpuLink {
  std::string name{};
  double bytes_per_second = 0;  ///< In one direction.
  bool is_pcie = false;
  bool is_narrow = false;  ///< Fewer than 16 lanes, of which the speed model has no measurements.

  /// `pcie4-x16`, `pcie3`, or a bridge's speed such as `56 GB/s`. Throws TextError.
  static GpuLink parse(std::string_view text);
};

struct Gpu {
  enum class Host { desktop, server, unified };

  std::string id{};
  std::string name{};
  std::vector<std::string> aliases{};
  std::string architecture{};
  Host host = Host::desktop;
  double memory = 0;     ///< Bytes, as sold.
  double usable = 0;     ///< Bytes that a program can have.
  double bandwidth = 0;  ///< Bytes a second.
  bool has_hbm = false;

  /// Dense operations a second; 0 where the card lacks that arithmetic.
  double fp16 = 0;
  double fp16_acc16 = 0;  ///< With 16-bit sums, which llama.cpp uses.
  double fp8 = 0;
  double fp4 = 0;

  double watts = 0;
  GpuLink link{};
  std::optional<GpuLink> bridge{};  ///< NVLink between two cards in PCIe slots.
  std::string source{};
  std::string note{};

  void set_memory(double bytes) { usable *= bytes / std::exchange(memory, bytes); }
  /// `nvidia`, `amd`, `intel` or `apple`, by its architecture.
  [[nodiscard]] std::string_view maker() const;
};

}  // namespace tco
