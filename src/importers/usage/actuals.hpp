#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "importers/usage/request_log.hpp"
#include "input/files.hpp"

namespace tco {

/// What was really paid or used, by calendar month.
struct Actuals {
  struct Month {
    double share = 1;  ///< Of its days, those that the file covers.
    /// By line, which may have no name, and then by currency, which is empty for the decision's own.
    std::map<std::string, std::map<std::string, double>> paid{};
    std::optional<double> requests{};
    std::optional<double> tokens{};
    std::optional<double> hours{};
    std::optional<double> usage{};  ///< Without a unit.
    Position where{};
  };

  std::map<Date, Month> months{};  ///< By their first days.
  std::optional<Tokens> logged{};  ///< All of a usage log, which holds no payments.
  std::vector<Diagnostic> warnings{};

  /// Of a sheet with `month` and `amount`, a FOCUS export, or a usage log. Month 1 of a sheet starts on `first_month`.
  /// Throws InputError.
  static Actuals read(const Files& files, const std::filesystem::path& path, Date first_month,
                      const LogSettings& settings);
};

}  // namespace tco
