#pragma once

#include "costs/base_case.hpp"
#include "document/document.hpp"
#include "scenario/model/scenario.hpp"

namespace tco {

/// What `tco check` prints: how each value was read.
Document check_view(const Plan& plan, const BaseCase& base);

/// The 90 % range, without its unit; empty if the value is known.
std::string interval_text(const Value& value);

}  // namespace tco
