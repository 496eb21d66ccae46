#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/date.hpp"
#include "core/diagnostic.hpp"
#include "importers/usage/request_log.hpp"

namespace tco {

/// What was really paid or used.
struct Actuals {
  /// A payment, some use, or both.
  struct Row {
    Date first{};  ///< The days that it covers, all in one calendar month.
    Date last{};
    std::optional<double> amount{};
    std::string currency{};  ///< Empty for the decision's own. Each of the next four is empty if the file has none.
    std::string supplier{};
    std::string stream{};
    std::string line{};
    std::string invoice{};
    std::optional<double> requests{};
    std::optional<double> tokens{};
    std::optional<double> hours{};
    std::optional<double> usage{};  ///< Without a unit.
    Position where{};

    [[nodiscard]] Date month() const { return first.first_of_month(); }
  };

  std::vector<Row> rows{};
  std::optional<Tokens> logged{};  ///< All of the usage logs, which hold no payments.
  std::vector<Diagnostic> warnings{};

  /// Of sheets of dates and amounts, FOCUS exports and usage logs, for a decision that runs between those days. Throws
  /// InputError.
  static Actuals read(const Files& files, const std::vector<std::string>& paths, Date first, Date last,
                      const LogSettings& settings);
};

}  // namespace tco
