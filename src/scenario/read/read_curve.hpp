#pragma once

#include <optional>
#include <string_view>

#include "scenario/model/workload.hpp"
#include "scenario/read/fields.hpp"

namespace tco {

/// A name under `models/`, 24 or 168 weights, `{weekday, weekend}` or `{file}`. Nothing if it is absent or after an
/// error.
std::optional<Curve> read_curve(Reading& reading, const Fields& fields, std::string_view name);

}  // namespace tco
