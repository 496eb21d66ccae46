#pragma once

#include <optional>
#include <string>
#include <vector>

#include "costs/base_case.hpp"

namespace tco {

/// What an option consists of, and how firm its total is.
struct Makeup {
  enum class Deal {
    bought,
    on_loan,
    leased,
    already_owned,
    hourly,
    always_on,
    reserved,
    serverless,
    metered,
    subscribed
  };

  Deal deal = Deal::metered;
  double gpus = 0;  ///< In one machine; 0 for an API.
  std::optional<std::string> card{};
  std::optional<std::string> price_list{};  ///< The snapshot that an API's prices come from.
  std::optional<std::size_t> overflow{};    ///< Another option's index, as is `jobs_on`.
  std::optional<std::size_t> jobs_on{};
  std::optional<Date> retires{};  ///< The first day on which something that it pays for is no longer sold.

  /// The share of the base case's costs that is staff time, or has a range for a price, and no source.
  double assumed_share = 0;
  std::vector<std::string> assumed_lines{};  ///< Those that matter, the largest first.

  static Makeup of(const Plan& plan, const BaseCase& base, std::size_t option);
  /// Its line `overflow` holds nothing else.
  [[nodiscard]] bool sends_only_jobs() const { return jobs_on && !overflow; }
};

}  // namespace tco
