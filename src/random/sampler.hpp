#pragma once

#include <optional>
#include <vector>

#include "core/lanes.hpp"
#include "random/process.hpp"
#include "random/streams.hpp"

namespace tco::inline TCO_CPU {

/// Every value of a model for one block of trials. It draws their whole paths at once, and then shows them a month at a
/// time, as often as it is asked to.
class Sampler {
 public:
  /// Without a seed it gives the base case in every lane: medians, no shocks, and events at their expected effect.
  /// Only the values in `order`, which is the model's or a part of it, are drawn.
  Sampler(const RandomModel& model, const std::vector<ValueId>& order, std::size_t months, std::optional<Seed> seed);

  /// Draws a block and goes to t = 0.
  void start(std::uint64_t first_trial);
  void rewind() { t_ = 0; }
  /// Goes one month on, at most `months` times.
  void advance() { ++t_; }

  [[nodiscard]] std::size_t t() const { return t_; }
  const Lanes& operator[](ValueId id) const { return at(id, t_); }
  [[nodiscard]] bool varies_by_month(ValueId id) const { return model_.processes[id.index].varies_by_month; }

  /// How many events happen in the month that starts now. Those of each `kind` are independent.
  [[nodiscard]] Lanes events(std::size_t stream, std::size_t kind, const Lanes& mean) const;

 private:
  /// Where a value stands in `cells_`.
  struct Place {
    std::uint32_t first = 0;
    std::uint32_t of_time = 0;  ///< A mask: all ones if it has a cell for each t.
  };

  /// A value that changes with time.
  struct Path {
    ValueId id;
    bool can_leave_bounds = false;
    bool is_random = false;
    std::vector<std::size_t> jump_streams{};  ///< Into `jumps_`.
    float persistence = 1;
    float monthly_deviation = 0;         ///< In octaves, as is the next.
    std::vector<float> half_variance{};  ///< By t.
  };

  struct JumpStream {
    StreamKey key;
    Jumps jumps;
    std::vector<Floats> by_month;  ///< In octaves.
  };

  [[nodiscard]] const Lanes& at(ValueId id, std::size_t t) const {
    return cells_[places_[id.index].first + (t & places_[id.index].of_time)];
  }
  [[nodiscard]] Path path_of(ValueId id, const Process& process);
  [[nodiscard]] Lanes draw(const Process& process) const;
  void draw_shocks(std::size_t stream);
  void follow_outline(StreamKey key, std::vector<Floats>& shocks) const;
  void find_factors(const Process& process, const Path& path);
  void draw_path(const Path& path);
  void draw_once(ValueId id);
  TCO_INLINE void scale(const Process& process, std::size_t t, Lanes& value) const;

  Streams streams_;
  const RandomModel& model_;
  std::optional<Seed> seed_;
  std::size_t months_;
  std::size_t t_ = 0;
  std::vector<Place> places_;  ///< By ValueId.
  std::vector<Lanes> cells_;
  std::vector<ValueId> drawn_once_;
  std::vector<Path> paths_;
  std::vector<Lanes> draws_;  ///< By draw stream.
  std::vector<std::size_t> used_draws_;
  std::vector<std::vector<Floats>> shocks_;  ///< By shock stream and month; empty if it is not used.
  std::vector<JumpStream> jumps_;
  std::vector<Floats> factors_;  ///< By t: what its shocks and jumps have made of the path being drawn.
};

}  // namespace tco::inline TCO_CPU
