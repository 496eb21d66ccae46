#pragma once

#include <cstddef>
#include <map>
#include <utility>

namespace tco {

/// Which break-evens the trials collect. With many options they take much of the time, and most are never shown. The
/// base case always has them all.
class BreakEvens {
 public:
  enum class Depth {
    none,
    relapses,  ///< Only how often it breaks even and falls behind again.
    months
  };

  static BreakEvens all() { return BreakEvens(Depth::months); }
  static BreakEvens none() { return BreakEvens(Depth::none); }

  /// Options go by their places in the scenario.
  [[nodiscard]] Depth of(std::size_t option, std::size_t against) const {
    const auto found = added_.find({option, against});
    return found == added_.end() ? usual_ : found->second;
  }
  void add(std::size_t option, std::size_t against, Depth depth = Depth::months) {
    if (depth > of(option, against)) added_[{option, against}] = depth;
  }
  [[nodiscard]] bool any() const { return usual_ != Depth::none || !added_.empty(); }

  bool operator==(const BreakEvens&) const = default;

 private:
  explicit BreakEvens(Depth usual) : usual_(usual) {}

  Depth usual_;
  std::map<std::pair<std::size_t, std::size_t>, Depth> added_;
};

}  // namespace tco
