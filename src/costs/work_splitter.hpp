#pragma once

#include <memory>
#include <vector>

#include "costs/machine_load.hpp"

namespace tco::inline TCO_CPU {

/// Shares out what reaches an option: some stays, and some goes to its `jobs_on`, `meanwhile` and `overflow`.
class WorkSplitter {
 public:
  WorkSplitter(const Context& context, const Supply& supply);

  /// Starts with all of it kept. What the calls below return lasts until the next month.
  void start_month(const MonthOfWork& arriving);

  /// Each of these sends work on in the given trials only; in all, without them.
  const MonthOfWork& send_jobs(const Lanes* ones);
  const MonthOfWork& send_copy(const Lanes* ones);
  /// What is beyond `max_machines`.
  const MonthOfWork& send_overflow(const Lanes* ones);

  [[nodiscard]] const MonthOfWork& kept() const { return kept_.work; }

 private:
  struct Portions {
    std::vector<Portion> owned;
    MonthOfWork work;

    void copy(const MonthOfWork& from);
  };

  void copy_kept(Portions& to, const Lanes* ones) const;
  void find_shares_kept();

  Lanes batch_share_{};
  const Context& context_;
  const Workload& workload_;
  double most_machines_;
  bool has_batch_;
  std::unique_ptr<MachineLoad> full_load_;  ///< Of all that is kept so far, where there is `overflow`.
  std::vector<Lanes> live_share_;           ///< By level of the week.
  Portions kept_;
  Portions jobs_;
  Portions copy_;
  Portions overflow_;
};

}  // namespace tco::inline TCO_CPU
