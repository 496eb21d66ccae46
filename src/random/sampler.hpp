#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/lanes.hpp"
#include "core/value_id.hpp"
#include "random/process.hpp"
#include "random/streams.hpp"

namespace tco::inline TCO_CPU {

/// Every value of a model for one block of trials, a month at a time.
class Sampler {
 public:
  /// Without a seed it gives the base case in every lane: medians, no shocks, and events at their expected effect.
  /// Only the values in `order`, which is the model's or a part of it, are drawn.
  Sampler(const RandomModel& model, const std::vector<ValueId>& order, std::size_t months, std::optional<Seed> seed);

  /// Draws a block and goes to t = 0.
  void start(std::uint64_t first_trial);

  /// Goes one month on, at most `months` times.
  void advance();

  [[nodiscard]] std::size_t t() const { return t_; }
  const Lanes& operator[](ValueId id) const { return now_[id.index]; }
  [[nodiscard]] bool varies_by_month(ValueId id) const { return model_.processes[id.index].varies_by_month; }

  /// How many events happen in the month that starts now. Those of each `kind` are independent.
  [[nodiscard]] Lanes events(std::size_t stream, std::size_t kind, const Lanes& mean) const;

 private:
  /// The state of a value that changes with time.
  struct Path {
    Lanes level{};  ///< The draw, with the trend so far and, in the base case, the expected jumps.
    Floats walk{};  ///< In octaves, as are the deviation and the half variance.
    Floats log_jumps{};
    std::vector<std::size_t> jump_streams;  ///< Into `jumps_`.
    bool is_random = false;
    ValueId id;
    bool can_leave_bounds = false;
    float persistence = 1;
    float monthly_deviation = 0;
    std::vector<float> half_variance;  ///< By t.
  };

  /// A stream of monthly shocks. If stratified, a Brownian bridge takes them to given sums over each quarter of the
  /// horizon.
  struct Shocks {
    std::array<Floats, Streams::kShocks> ahead{};
    std::array<Floats, 4> still_due{};  ///< By quarter.
    bool is_used = false;
  };

  struct JumpStream {
    StreamKey key;
    Jumps jumps;
    std::vector<Floats> by_month;  ///< In octaves.
  };

  void add_path(ValueId id, const Process& process);
  void start_bridges();
  void follow_bridges();
  [[nodiscard]] Lanes draw(const Process& process) const;
  [[nodiscard]] Floats shocked(const Process& process, Path& path) const;
  [[nodiscard]] Lanes move(const Process& process, Path& path) const;
  [[nodiscard]] Lanes scaled(const Process& process, const Lanes& own) const;

  Streams streams_;
  const RandomModel& model_;
  std::optional<Seed> seed_;
  std::size_t months_;
  std::array<std::size_t, 5> quarters_{};  ///< The times at which they start, and the horizon.
  std::size_t t_ = 0;
  std::vector<Lanes> now_;
  std::vector<ValueId> drawn_once_;
  std::vector<Path> paths_;
  std::vector<Lanes> draws_;  ///< By draw stream.
  std::vector<std::size_t> used_draws_;
  std::vector<Shocks> shocks_;  ///< By shock stream.
  std::vector<JumpStream> jumps_;
};

}  // namespace tco::inline TCO_CPU
