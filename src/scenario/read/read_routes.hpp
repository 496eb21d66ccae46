#pragma once

#include "scenario/read/fields.hpp"

namespace tco {

/// The key `route` of a mix or of a step. `all` has a cursor for each option.
Routes read_routes(Reading& reading, const Fields& holder, const std::vector<Cursor>& all);

}  // namespace tco
