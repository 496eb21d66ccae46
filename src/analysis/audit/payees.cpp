#include "analysis/audit/payees.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "findings/arrangement.hpp"
#include "messages/analysis.hpp"

namespace tco {
namespace {

/// A ledger writes `Scaleway SAS` for `Scaleway`, or the option's own name.
bool names_supplier(const std::string& written, const Plan& plan, std::size_t provider) {
  constexpr std::size_t kShortest = 3;
  const Option& option = plan.scenario.options[provider];
  const std::string text = squashed(written);
  const std::string seller = squashed(Arrangement::of_order(plan, provider).supplier.value_or(""));
  const bool is_its_seller = std::min(text.size(), seller.size()) >= kShortest &&
                             (text.find(seller) != std::string::npos || seller.find(text) != std::string::npos);
  return is_its_seller || contains(std::array{seller, squashed(option.name), squashed(option.label),
                                              squashed(option.title.value_or(""))},
                                   text);
}

class PayeeFinder {
  using Part = BaseInvoices::Part;

 public:
  PayeeFinder(const Plan& plan, std::size_t option, const BaseInvoices& foreseen)
      : plan_(plan), option_(option), foreseen_(foreseen) {}

  std::vector<Payee> find(const std::vector<Actuals::Row>& rows, std::vector<Diagnostic>& warnings) {
    for (const Actuals::Row& row : rows) {
      if (!row.supplier.empty()) suppliers_.insert(row.supplier);
    }
    std::map<std::tuple<std::string, std::string, std::string>, Payee> named;
    for (const Actuals::Row& row : rows) {
      const auto [known, is_new] = named.try_emplace({row.supplier, row.stream, row.line});
      if (is_new)
        known->second = pays_status_quo(row) ? Payee{.is_status_quo = true} : Payee{parts_named(row, warnings)};
    }
    return map_each(rows, [&](const Actuals::Row& row) {
      const Payee& payee = named.at({row.supplier, row.stream, row.line});
      return Payee{pooled(payee.parts, row), payee.is_status_quo, assumed_.contains(row.supplier)};
    });
  }

 private:
  /// Whether the row names the supplier of what the plan was to replace, and none of the plan's own.
  [[nodiscard]] bool pays_status_quo(const Actuals::Row& row) const {
    const auto names = [&](const Supply& supply) { return names_supplier(row.supplier, plan_, supply.provider); };
    const auto today = plan_.scenario.status_quo;
    return today && !row.supplier.empty() && std::ranges::any_of(plan_.sourcing[*today].supplies, names) &&
           std::ranges::none_of(plan_.sourcing[option_].supplies, names);
  }

  [[nodiscard]] std::vector<Part> owned_parts() const {
    auto parts = foreseen_.parts;
    std::erase_if(parts, [&](const Part& part) { return plan_.scenario.options[part.provider].on_prem() == nullptr; });
    return parts;
  }

  /// One utility bills for all machines, so beside such a supplier their dealers' rows count for all of them too.
  [[nodiscard]] std::vector<Part> pooled(const std::vector<Part>& parts, const Actuals::Row& row) const {
    const bool is_of_a_machine = !parts.empty() && std::ranges::all_of(parts, [&](const Part& part) {
      return plan_.scenario.options[part.provider].on_prem() != nullptr;
    });
    return pools_machines_ && is_of_a_machine && row.stream.empty() ? owned_parts() : parts;
  }

  [[nodiscard]] bool names_any_option(const std::string& supplier) const {
    for (std::size_t i = 0; i < plan_.scenario.options.size(); ++i) {
      if (plan_.scenario.options[i].mix() == nullptr && names_supplier(supplier, plan_, i)) return true;
    }
    return false;
  }

  /// What those parts are to invoice on the row's line. Nothing if the plan has no such line.
  [[nodiscard]] std::optional<double> foreseen_on_line(const Actuals::Row& row, const std::vector<Part>& parts) const {
    for (const auto& [line, amount] : foreseen_.in({0, static_cast<double>(plan_.scenario.months)}, &parts).lines) {
      if (lower(line) == row.line) return amount;
    }
    return std::nullopt;
  }

  /// If so, a supplier that the plan does not know cannot be a reseller of one of them.
  [[nodiscard]] bool names_every_service() const {
    return std::ranges::all_of(plan_.sourcing[option_].supplies, [&](const Supply& supply) {
      return plan_.scenario.options[supply.provider].on_prem() != nullptr ||
             std::ranges::any_of(suppliers_,
                                 [&](const std::string& name) { return names_supplier(name, plan_, supply.provider); });
    });
  }

  /// A machine's power, housing and upkeep are not paid to its dealer, but to suppliers that the plan does not know.
  std::vector<Part> parts_of_a_stranger(const Actuals::Row& row, std::vector<Diagnostic>& warnings) {
    auto owned = owned_parts();
    const auto on_its_line = foreseen_on_line(row, owned);
    if (on_its_line.value_or(0) != 0) {
      pools_machines_ = true;
      return owned;
    }
    const bool is_taken_so = !owned.empty() && names_every_service() && !on_its_line && !names_any_option(row.supplier);
    if (is_taken_so) assumed_.insert(row.supplier);
    pools_machines_ = pools_machines_ || is_taken_so;
    if (warned_of_.insert(row.supplier).second)
      warnings.push_back({row.where, (is_taken_so ? msg::supplier_taken_for_machines
                                                  : msg::actuals_name_no_supplier)(ticked(row.supplier))});
    return is_taken_so ? owned : std::vector<Part>();
  }

  std::vector<Part> parts_named(const Actuals::Row& row, std::vector<Diagnostic>& warnings) {
    const auto streams = map_each(plan_.scenario.workload.traffic, &Stream::name);
    const std::size_t stream =
        index_of(map_each(streams, [](const std::string& name) { return squashed(name); }), squashed(row.stream));
    const bool is_job =
        contains(map_each(plan_.scenario.workload.jobs, [](const Job& job) { return squashed(job.name); }),
                 squashed(row.stream));
    if (!row.stream.empty() && stream == streams.size() && !is_job)
      throw InputError(row.where, msg::actuals_name_no_stream(ticked(row.stream), suggestion(row.stream, streams)));
    auto parts = foreseen_.parts;
    const auto& supplies = plan_.sourcing[option_].supplies;
    // Where the plan has one supplier and does not say who, any name is that one's.
    const bool may_be_any = supplies.size() == 1 && !Arrangement::of_order(plan_, supplies.front().provider).supplier;
    std::erase_if(parts, [&](const Part& part) {
      return !row.supplier.empty() && !may_be_any && !names_supplier(row.supplier, plan_, part.provider);
    });
    if (parts.empty()) parts = parts_of_a_stranger(row, warnings);
    std::erase_if(
        parts, [&](const Part& part) { return !row.stream.empty() && part.stream.value_or(streams.size()) != stream; });
    return parts;
  }

  const Plan& plan_;
  std::size_t option_;
  const BaseInvoices& foreseen_;
  std::set<std::string> suppliers_;  ///< As the rows name them.
  std::set<std::string> warned_of_;
  std::set<std::string> assumed_;  ///< To be paid for the machines.
  bool pools_machines_ = false;
};

}  // namespace

std::vector<Payee> payees_of(const std::vector<Actuals::Row>& rows, const Plan& plan, std::size_t option,
                             const BaseInvoices& foreseen, std::vector<Diagnostic>& warnings) {
  return PayeeFinder(plan, option, foreseen).find(rows, warnings);
}

}  // namespace tco
