#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "costs/machine_load.hpp"
#include "costs/overheads.hpp"
#include "costs/rules.hpp"
#include "costs/tax_account.hpp"

namespace tco::inline TCO_CPU {

/// All of one option's costs: its own rules, those of the options that it sends work to, and its overheads.
class OptionModel {
 public:
  OptionModel(const Plan& plan, const Sampler& values, const Demand& demand, const Option& option, bool keeps_postings);

  /// Posts the month that starts now, and pays what is due at its start.
  void start_month(const Lanes& discount_factor);

  /// Pays what falls due now, and notes the cash and the position. At t = 0 it comes after `start_month`; at any
  /// other time, before.
  void close(const Lanes& discount_factor);

  void keep_books() { ledger_.keeps_books = true; }

  [[nodiscard]] const Ledger& ledger() const { return ledger_; }
  [[nodiscard]] const Journal& journal() const { return journal_; }
  [[nodiscard]] const Usage& usage() const { return rules_->usage; }

  /// The most machines that any month so far has needed: the option's own, and those of any set of rules.
  Lanes most_needed{};
  [[nodiscard]] TCO_INLINE Lanes most_needed_anywhere() const { return max(most_needed_by_helpers_, most_needed); }

 private:
  struct Helper {
    std::unique_ptr<Rules> rules;
    Work work;
  };

  void add_helper(std::size_t option, Work work);
  void split_overflow();

  Ledger ledger_;
  Lanes most_needed_by_helpers_{};
  Journal journal_;
  Context context_;
  const Option& option_;
  std::unique_ptr<Rules> rules_;
  Overheads overheads_;
  Work all_work_;
  Work own_work_;
  std::unique_ptr<TaxAccount> tax_;
  std::vector<Helper> helpers_;             ///< The one for `overflow` comes first.
  std::unique_ptr<MachineLoad> full_load_;  ///< Before `overflow` takes its part.
};

}  // namespace tco::inline TCO_CPU
