#pragma once

#include <map>
#include <vector>

#include "findings/findings.hpp"
#include "simulation/result.hpp"

namespace tco {

/// How the postings of the base case respond to each input, as formulas that a spreadsheet can hold. They are fitted to
/// the cost model by trying each input at other values, so that there is no second model to keep in step.
struct Responses {
  /// A factor that is 1 while the input `x` is at its own value `x0`.
  struct Term {
    enum class Form {
      power,     ///< (x / x0)^a
      compound,  ///< ((1 + x) / (1 + x0))^a
      curve      ///< 1 + a d + b d², where d is x − x0
    };

    std::size_t input = 0;  ///< Among the findings'.
    Form form = Form::power;
    double a = 0;
    double b = 0;

    [[nodiscard]] double at(double x, double x0) const;
  };

  /// `price` is that of the amount, for a posting whose price is a share of money.
  struct OfPosting {
    std::vector<Term> quantity{};
    std::vector<Term> price{};
    std::vector<Term> exchange_rate{};
  };

  struct OfOption {
    std::vector<OfPosting> postings{};
    /// By input: the values within which the formulas hold, where they do not hold for all.
    std::map<std::size_t, Bounds> limits{};
  };

  std::vector<double> values{};     ///< By input, in base units: its median, or its schedule's average.
  std::vector<OfOption> options{};  ///< By option; blank for one that is not feasible.

  std::vector<bool> is_shared{};  ///< By input: it is a later use of an assumption, and follows the first.

  static Responses of(const Result& result, const Execution& execution);
};

}  // namespace tco
