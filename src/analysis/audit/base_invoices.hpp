#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/report/payment_days.hpp"
#include "costs/base_case.hpp"

namespace tco {

/// What one option's base case is invoiced: by whom, for which stream, and when.
class BaseInvoices {
 public:
  /// A supplier's work on one stream or, without one, what it charges for no stream.
  struct Part {
    std::size_t provider = 0;
    std::optional<std::size_t> stream{};

    auto operator<=>(const Part&) const = default;
  };
  struct Sums {
    double all = 0;
    double once = 0;       ///< What is paid on one day, as a machine is.
    double purchases = 0;  ///< Of that, machines.
    double by_use = 0;     ///< What follows the work: tokens, rent by the hour, and electricity.
    double covered = 0;    ///< The use that a plan's allowance pays for, at list prices.
    double rent = 0;
    std::map<std::string, std::pair<double, double>> foreign{};  ///< By currency: in that, and in the scenario's.
    std::map<std::string, double> lines{};
  };

  BaseInvoices(const Plan& plan, std::size_t option);

  /// Of those parts or, without any list, of all.
  [[nodiscard]] Sums in(const Span& span, const std::vector<Part>* some = nullptr) const;
  /// Of each stream, or else of all.
  [[nodiscard]] MonthOfDemand demand_in(const Span& span, std::optional<std::size_t> stream = {}) const;
  [[nodiscard]] double rented_hours_in(const Span& span, const std::vector<Part>& some) const;

  BaseCase base;
  std::vector<Part> parts;  ///< All that it has work or invoices for.

 private:
  [[nodiscard]] double share_of(const Posting& posting, const std::vector<Part>& some) const;

  const std::size_t option_;
  std::vector<bool> is_by_use_;  ///< By item of the journal.
  /// By provider and month, what each stream weighs in the charges that name none.
  std::map<std::pair<std::size_t, std::size_t>, std::vector<double>> weights_;
};

}  // namespace tco
