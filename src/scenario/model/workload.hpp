#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/calendar.hpp"
#include "core/diagnostic.hpp"
#include "core/quantity.hpp"
#include "core/value_id.hpp"
#include "sizing/memory.hpp"
#include "sizing/queue.hpp"

namespace tco {

/// A weight for each hour of the week, Monday 00:00 first.
using Curve = std::array<double, kHoursPerWeek>;

struct NamedValue {
  std::string name;
  ValueId value;
};

struct Stream {
  std::string name;
  Position where;
  ValueId requests;
  ValueId input;
  ValueId output;
  ValueId cached;
  std::optional<Curve> curve;  ///< Flat if absent.
  bool is_batch = false;
};

struct TuningJob {
  std::string name;
  FineTuning tuning;
};

struct Workload {
  std::optional<ValueId> users;
  std::vector<Stream> traffic;
  std::vector<NamedValue> jobs;
  std::optional<ValueId> growth;
  std::vector<double> seasonality;     ///< Empty, or twelve weights with a mean of 1, January first.
  std::vector<TuningJob> tuning_jobs;  ///< Those of `jobs` that name their model.
  std::optional<LatencyTarget> latency;
  std::optional<Quantity> quality;
  std::vector<std::string> conditions;

  [[nodiscard]] double latency_percentile() const { return latency.value_or(LatencyTarget{}).percentile; }
};

}  // namespace tco
