#pragma once

#include "scenario/read/fields.hpp"
#include "scenario/read/reading.hpp"

// The keys that say what is served on which cards, and what every option must meet.
namespace tco {

/// `model`, `quantization` and `context`.
ModelChoice read_model_choice(Reading& reading, const Fields& fields);

/// `gpu` and the keys that go with it.
void read_hardware(Reading& reading, const Fields& option, Machines& machines);
void read_api_service(Reading& reading, const Fields& option, Api& api);
/// For `Option::model`, once the rest of the option is read.
std::optional<std::string> model_served(const Reading& reading, const Fields& fields, const Option& option);
std::optional<FineTuning> read_fine_tuning(Reading& reading, const Fields& job);

std::optional<LatencyTarget> read_latency(const Fields& fields);
std::optional<Quantity> read_quality(Reading& reading, const Fields& fields);
std::vector<std::string> read_conditions(Reading& reading, const Fields& fields, std::string_view key);

/// A value at this path under the option, which the plan will estimate. Until then it is the factor on that estimate.
ValueId add_estimate(Reading& reading, const Fields& option, const std::string& path, std::string_view unit);

}  // namespace tco
