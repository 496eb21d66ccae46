#pragma once

#include "core/date.hpp"
#include "prices/price_book.hpp"
#include "scenario/edit/scenario_tree.hpp"
#include "scenario/model/scenario.hpp"
#include "sizing/catalogue.hpp"

namespace tco {

/// `today` stands in for a missing `as_of`. Throws InputError with every error in the tree.
ScenarioFile read_scenario(const ScenarioTree& tree, const PriceBook& prices, Date today, Catalogue catalogue = {});

}  // namespace tco
