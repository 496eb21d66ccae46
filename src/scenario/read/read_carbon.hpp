#pragma once

#include "scenario/read/fields.hpp"

namespace tco {

/// Of an on-prem or a cloud option. A country under `grid` is looked up in `models/carbon.csv`.
std::optional<Carbon> read_carbon(Reading& reading, const Fields& option);

}  // namespace tco
