#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/message.hpp"

// Times are in seconds, and speeds in tokens a second.
namespace tco {

struct LatencyTarget {
  std::optional<double> first_token{};
  std::optional<double> speed{};
  double percentile = 0.95;
};

/// What a share of the requests does at least as well as.
struct Latency {
  double wait = 0;  ///< For a place in the batch.
  double first_token = 0;
  double speed = 0;
};

/// One replica. Requests arrive at random, up to a batch of them are served together, and the rest wait in order.
/// A request is slower the more there are beside it; where it is not, this is Erlang's C. With `people`, each of them
/// waits for an answer before asking again.
struct Queue {
  std::vector<double> steps;  ///< For each request to gain a token, in a batch of 1, 2, … up to the largest.
  double output = 1;          ///< Tokens in the average request.
  double prompt = 0;          ///< What the average prompt adds to a batch's work.
  double lone_first_token = 0;
  std::optional<std::size_t> people{};

  [[nodiscard]] std::size_t batch() const { return steps.size(); }

  /// Requests finished in a second, and the speed that each sees, while so many are served.
  [[nodiscard]] double rate(std::size_t served) const;
  [[nodiscard]] double speed(std::size_t served) const;

  // `load` is the arrival rate over the rate at full batch, and is under 1.
  [[nodiscard]] double chance_of_waiting(double load) const;
  [[nodiscard]] double mean_wait(double load) const;
  [[nodiscard]] Latency latency(double load, double percentile) const;

  /// Why even a lone request misses the target, with the cure.
  [[nodiscard]] std::optional<Message> why_too_slow(const LatencyTarget& target) const;

  /// Cuts the batch to the largest that is fast enough.
  void keep_speed(double speed);

  /// The highest load at which the first token is in time.
  [[nodiscard]] double max_load(double first_token, double percentile) const;
};

/// `0.35 s`, `12 s`.
std::string seconds_text(double seconds);

}  // namespace tco
