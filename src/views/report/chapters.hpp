#pragma once

#include <string>
#include <vector>

#include "analysis/report/base_formulas.hpp"
#include "document/sheet.hpp"
#include "views/report/wording.hpp"

namespace tco {

/// What reproduces a report.
struct Recipe {
  std::string version;
  std::string command;
  std::string inputs_hash;    ///< SHA-256 of `resolved_inputs_text`.
  std::vector<Source> files;  ///< The scenario, then those that it extends.
  std::string record_hash{};  ///< Of the record that was written beside it, if one was.
};

/// The procurement report: the request on one page, a body that defends it, and an appendix.
Document decision_report(const ReportData& data, const Recipe& recipe, const Language& say);

// Its parts, without their titles. All but `options_part` and the last two need a feasible option.
Document request_part(const ReportData& data, const BuyerWords& words);
Document options_part(const BuyerWords& words);
Document saving_part(const BuyerWords& words);
Document plan_part(const BuyerWords& words);
Document cash_part(const Outlook& outlook, const BuyerWords& words);
Document budget_part(const ReportData& data, const BuyerWords& words);
Document risk_part(const ReportData& data, const BuyerWords& words);
Document cases_part(const ReportData& data, const BuyerWords& words);
Document footprint_part(const BuyerWords& words);
Document register_part(const ReportData& data, const BuyerWords& words);
Document method_part(const Recipe& recipe, const BuyerWords& words);

/// The sum of its rounded parts, so that the budget adds up as it is printed.
double invoiced_as_shown(const Forecast::Period& period, const BuyerWords& words);
/// It takes up the years' rounding if it is large enough, so that the sum to approve is the record's.
double contingency_as_shown(const ReportData& data, const BuyerWords& words);
/// Where most of the saving against today comes from, and each change of model. Empty if there is no such saving.
std::string reason_of_saving(const BuyerWords& words);
std::vector<std::string> changes_of_model(const BuyerWords& words);
/// A row for each supplier of the best option, with what it will be paid.
Table order_table(const BuyerWords& words);
/// How sure the choice is.
std::string confidence_text(const BuyerWords& words);
/// The three that matter most, or fewer if there are not so many.
std::vector<std::string> main_risks(const ReportData& data, const BuyerWords& words);
std::string reversal_text(const Flip& flip, const BuyerWords& words);
/// What the comparison does not show: other models, kinds without a price.
std::vector<std::string> caveats(const BuyerWords& words);
/// Empty if no purchase can pay for itself.
Document payback_chances(const Outlook& outlook, const BuyerWords& words);

/// The base case as formulas of the assumptions.
std::vector<Sheet> decision_workbook(const ReportData& data, const BaseFormulas& formulas, const Recipe& recipe,
                                     const Language& say);

}  // namespace tco
