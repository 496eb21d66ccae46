#pragma once

#include <memory>
#include <optional>

#include "prices/price_book.hpp"
#include "scenario/edit/edit.hpp"
#include "sizing/catalogue.hpp"

namespace tco {

/// A scenario's tree with all that it takes to read it, so that a what-if can edit it and read it again.
struct Study {
  ScenarioTree tree;
  std::shared_ptr<const PriceBook> prices;
  Catalogue catalogue;
  Date today;                             ///< Stands in for a missing `as_of`.
  std::optional<std::uint64_t> trials{};  ///< In place of the scenario's own, as is `seed`.
  std::optional<std::uint64_t> seed{};
  bool trials_are_a_cap = false;  ///< A what-if may take fewer than `trials`.

  /// Throws InputError.
  [[nodiscard]] Scenario read(const Edits& edits = {}) const;
  /// `trials` if it is set; or else the scenario's, cut so that all of `runs` take a few seconds.
  [[nodiscard]] std::uint64_t trials_for(const Scenario& scenario, std::size_t runs) const;
};

}  // namespace tco
