#pragma once

#include "core/date.hpp"
#include "scenario/document.hpp"
#include "scenario/scenario.hpp"

namespace tco {

/// `today` stands in for a missing `as_of`. Throws InputError with every error in the document.
Scenario read_scenario(const Document& document, const PriceBook& prices, Date today, Catalogue catalogue = {});

}  // namespace tco
