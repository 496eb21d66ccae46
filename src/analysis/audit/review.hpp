#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/audit/audit.hpp"
#include "analysis/audit/record.hpp"
#include "importers/usage/actuals.hpp"

namespace tco {

/// What was paid, against what a record foresaw. Amounts are as invoiced, in the record's currency.
struct Variance {
  struct Figures {
    double spent = 0;
    double forecast = 0;
    Bounds band{0, 0};  ///< It holds 90 % of the futures that were foreseen.

    /// By more than rounding.
    [[nodiscard]] bool is_outside_band() const {
      const double margin = 0.005 * std::abs(forecast);
      return spent < band.low - margin || spent > band.high + margin;
    }
  };
  /// Of the calendar.
  struct Month : Figures {
    std::size_t index = 0;  ///< From 0, for that of the decision.
    Span span{};
    double share = 1;                ///< Of its days, those that count.
    double running = 0;              ///< What was spent, without what was foreseen to be paid on one day.
    std::optional<double> volume{};  ///< The work that was done, over that foreseen.
    std::vector<std::optional<double>> volume_by_stream{};
  };
  /// A group's latest bill, if it stands out, alone or after one that is unlike it. The levels are like `recent_level`.
  struct Jump {
    std::size_t month = 0;  ///< Its index.
    double level_before = 1;
    double level = 1;
  };
  /// The rows of one supplier or one stream.
  struct Group {
    std::string supplier{};
    std::string stream{};
    double spent = 0;
    double foreseen = 0;             ///< In the base case.
    std::optional<double> volume{};  ///< These two are parts of the difference.
    std::optional<double> price{};
    std::vector<std::size_t> providers{};
    std::vector<std::size_t> streams{};
    /// Of late: the work over that foreseen, and the running costs over what that work should have cost.
    std::optional<double> recent_volume{};
    double recent_level = 1;
    std::optional<Jump> jump{};
    bool goes_by_use = false;  ///< Most of its running costs follow the work.
    double covered_share = 0;  ///< Under a plan: its use at list prices, over its running costs.
    std::string assumed{};     ///< Those of its suppliers that are only taken to be paid for the machines.

    /// The work, over that foreseen, that would give its level at the prices foreseen. Nothing if its usage is known,
    /// or its bill hardly follows the work.
    [[nodiscard]] std::optional<double> work_for_its_level() const;
  };
  /// The column that would tell more.
  enum class Lacks { nothing, usage, supplier, stream };

  std::vector<Month> months{};
  Figures all{};
  std::vector<Group> groups{};
  std::map<std::string, std::pair<double, double>> lines{};  ///< Spent and foreseen, if the actuals name their lines.
  bool is_estimate = false;                                  ///< A log was priced, as it holds no payments.
  bool counts_staff = false;
  std::vector<std::size_t> steps_taken{};  ///< The `t` of each step of a mix that the payments show to have been taken.
  Lacks lacks = Lacks::nothing;
  std::vector<std::string> unpaid{};        ///< Members of the plan that should have sent bills, and have no row.
  std::optional<std::string> still_paid{};  ///< The supplier that the plan was to replace, if its bills go on.
  std::optional<std::string> stranger{};    ///< The same for one that the plan does not know.
  double recent_running = 0;                ///< What the running costs have been a month, of late.
  /// A month's index, and a sum like a machine's price that was paid in it and not foreseen.
  std::optional<std::pair<std::size_t, double>> surplus{};
  /// Of the last month's bill, what the next step would have saved.
  double next_step_saves = 0;

  // The parts of the difference. Each is absent where the actuals cannot show it.
  std::optional<double> volume{};
  std::optional<double> price{};
  std::optional<double> exchange{};
  double allowance = 0;  ///< The base case less the forecast, which is an average over good and bad futures.
  double unexplained = 0;

  /// The latest months, if two or more, that all lie above their bands. A purchase's wide band can hide them in the
  /// sum.
  [[nodiscard]] std::span<const Month> overrun() const;

  /// `plan` is the record's, and `book` has the newest prices on the day `on`. Throws InputError.
  static Variance of(const Record& record, const Plan& plan, const Actuals& actuals, const PriceBook& book, Date on,
                     std::vector<Diagnostic>& warnings);
};

/// The next step of the plan, whose rule has been met or whose day has come.
struct DueStep {
  std::size_t step = 0;  ///< From 0.
  Date month{};          ///< In which that was first so.
  double delay_per_month = 0;

  /// Nothing if there is none.
  static std::optional<DueStep> of(const Plan& plan, const Record& record, const Variance& variance,
                                   const Audit& audit);
};

/// Stay or switch: what each option costs from now on, in present values of now. What has been paid is left out.
struct FromToday {
  struct Choice {
    std::string name;
    double cost = 0;
    double chance_cheaper = 0;  ///< Than staying.
  };
  /// How a bill that differs from the forecast is read, where the actuals show no usage.
  enum class Reading { as_prices, as_work };

  std::size_t elapsed = 0;                                     ///< Months.
  Choice stay{};                                               ///< With any step that is due.
  std::vector<Choice> switches{};                              ///< The cheapest first.
  double worth = 0;                                            ///< Of the machines, which a switch sells.
  double owed = 0;                                             ///< On terms and loans, which a switch pays.
  std::optional<double> demand{};                              ///< Of late, over that foreseen, for the largest bill.
  std::optional<double> prices{};                              ///< The same for what its seller charges.
  std::vector<std::pair<std::string, double>> other_prices{};  ///< And for what the others do, by their names.

  /// Whether a switch saves more than 2 %, and does so in most futures.
  [[nodiscard]] bool should_switch() const {
    return !switches.empty() && stay.cost - switches.front().cost > 0.02 * std::abs(stay.cost) &&
           switches.front().chance_cheaper > 0.5;
  }

  /// `worth` is what the machines would fetch now, if that is known. Nothing once the horizon has passed.
  static std::optional<FromToday> of(ScenarioFile file, const std::string& name, const Audit& audit,
                                     const Variance& variance, const std::optional<DueStep>& due, Reading reading,
                                     std::optional<double> worth, const Execution& execution);
};

struct Review {
  enum class Advice { stay, take_step, switch_over, ask };
  /// A month's bill that may or may not recur.
  struct OpenBill {
    std::size_t month = 0;  ///< Its index.
    FromToday if_it_recurs;
    FromToday if_not;
  };

  Findings findings;  ///< Before any trial, for the options' titles and routes.
  std::string chosen;
  Variance variance;
  double sum_approved = 0;
  std::optional<DueStep> due_step{};
  std::optional<FromToday> from_today{};
  /// If the bill's difference may as well be more or less work, and that reading advises otherwise.
  std::optional<FromToday> if_it_is_work{};
  std::optional<OpenBill> open_bill{};  ///< If the advice turns on it.

  /// A member has no bills while the others cost more than their share, as if its work had never been moved.
  [[nodiscard]] bool may_not_have_moved() const;
  /// The suppliers whose high bills call for a switch, if they are only taken to be paid for the machines.
  [[nodiscard]] std::optional<std::string> doubtful_suppliers() const;
  [[nodiscard]] Advice advice() const;
  /// When the approved sum is spent, at the recent running costs. Nothing if it lasts to the end.
  [[nodiscard]] std::optional<Date> runs_out() const;
  [[nodiscard]] bool passes() const {
    return !variance.all.is_outside_band() && variance.overrun().empty() && advice() == Advice::stay;
  }

  /// `study` is the record's. Throws InputError.
  static Review of(const Study& study, const Record& record, const Audit& audit, const Actuals& actuals,
                   const PriceBook& book, std::optional<double> worth, std::vector<Diagnostic>& warnings,
                   const Execution& execution);
};

/// From the month that starts at `t`, the value is `factor` times what it was taken to be, and no longer in doubt.
void rescale_from(Value& value, std::size_t t, double factor, std::size_t months);

/// The mix with these of its steps taken at those times, and without the others.
Mix with_steps_taken(Mix mix, const std::vector<std::size_t>& times);

}  // namespace tco
