#pragma once

#include <optional>
#include <string>
#include <vector>

#include "costs/base_case.hpp"
#include "findings/terms.hpp"

namespace tco {

/// What an option consists of, and how firm its total is.
struct Arrangement {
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
    subscribed,
    mixed
  };

  /// What one member does in one stage of a mix.
  struct Assignment {
    std::size_t member = 0;  ///< Its place among the mix's members.
    /// Each stream or job by name, with the median share of it.
    std::vector<std::pair<std::string, double>> work{};
    bool is_all = false;
    std::vector<std::string> failed_work{};  ///< The streams of which it gets the tasks that another fails.

    bool operator==(const Assignment&) const = default;
  };

  /// The step that leads to it is a default one in the first stage.
  struct Stage {
    std::vector<Assignment> assignments{};
    std::optional<std::size_t> at{};
    std::optional<Quantity> limit{};  ///< Of its rule.
    std::size_t months_above = 0;     ///< Of a rule on spending.
    std::optional<KeyPath> watched{};
    bool is_above = true;
  };

  Deal deal = Deal::metered;
  std::string label{};
  std::optional<double> max_machines{};  ///< Apart from spares.
  double spares = 0;
  std::vector<Stage> stages{};  ///< Of a mix.
  double gpus = 0;              ///< In one machine; 0 for an API.
  std::optional<std::string> card{};
  std::optional<std::string> price_list{};  ///< The snapshot that an API's prices come from.
  std::optional<std::string> overflow{};
  std::optional<std::string> jobs_on{};
  std::optional<std::string> supplier{};  ///< As it is written, or else the seller of its rent or its tokens.
  std::vector<Input> prices{};            ///< Those that an order would name, after any discount and fee.
  double share_of_invoices = 0;           ///< In the base case of the option that it works for.
  bool runs_jobs_alone = false;           ///< Of a helper.
  std::vector<Arrangement>
      helpers{};         ///< The options that it sends jobs or peaks to, with the terms of an order alone.
  std::size_t term = 0;  ///< The months for which it binds.
  std::optional<Date>
      retires{};  ///< The first day on which something that it pays for is no longer sold, and has no successor.

  /// The share of the base case's costs that is staff time, or has a range for a price, and no source.
  double assumed_share = 0;
  std::vector<std::string> assumed_lines{};  ///< Those that matter, the largest first.

  /// Of an option by itself: its deal, its machine and the terms of an order.
  static Arrangement of_order(const Plan& plan, std::size_t option);
  static Arrangement of(const Plan& plan, const Levelizer& level, const BaseOption& base);
  /// Its line `overflow` holds nothing else.
  [[nodiscard]] bool sends_only_jobs() const { return jobs_on && !overflow; }
};

}  // namespace tco
