#include "importers/usage/focus.hpp"

#include <regex>

#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/csv.hpp"
#include "input/yaml.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

/// The table's entry for a row's description, and the instance's name; null if it is no GPU instance.
std::pair<const Node*, std::string> instance_in(const std::string& description) {
  static const NodePtr table = builtin_yaml("models/instances.yaml");
  static const auto patterns =
      map_each(table->items, [](const NodePtr& entry) { return std::regex((*entry)["pattern"].text); });
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    if (std::smatch found; std::regex_search(description, found, patterns[i]))
      return {table->items[i].get(), std::string(trim(found.str()))};
  }
  return {nullptr, ""};
}

class FocusRows {
 public:
  explicit FocusRows(LineReader& lines)
      : table_(
            lines, [](const CsvReader& row) { return row.column({"billedcost"}) && row.column({"chargeperiodstart"}); },
            msg::focus_columns()) {}

  FocusExport read() {
    while (table_.next()) {
      const std::string currency = upper(cell("billingcurrency"));
      if (found_.currency.empty()) found_.currency = currency;
      if (currency != found_.currency || currency.empty())
        throw InputError(where("billingcurrency"), msg::focus_currencies_differ());
      try {
        found_.billed_by_day[Date::parse(cell("chargeperiodstart"))] += figure_in("billedcost");
      } catch (const TextError& problem) {
        throw InputError(where("chargeperiodstart"), problem.message);
      }
      add_row();
    }
    if (found_.billed_by_day.empty()) throw InputError(table_.where(), msg::focus_is_empty());
    found_.first = found_.billed_by_day.begin()->first;
    found_.last = found_.billed_by_day.rbegin()->first;
    std::ranges::stable_sort(found_.rentals, std::greater(), &FocusExport::Rental::cost);
    return found_;
  }

 private:
  [[nodiscard]] std::string cell(std::string_view title) const {
    const std::string_view text = table_.cell(table_.column({title}));
    return text == "NULL" ? "" : std::string(text.substr(0, 300));
  }
  [[nodiscard]] Position where(std::string_view title) const { return table_.where(table_.column({title})); }

  [[nodiscard]] double figure_in(std::string_view title) const {
    const auto number = cell(title).empty() ? 0 : to_number(replace_all(cell(title), ",", "."));
    if (!number || std::abs(*number) > limits::kMagnitude)
      throw InputError(where(title), msg::focus_figure_invalid(ticked(title)));
    return *number;
  }

  /// Hours under a commitment are billed as nothing, and their share of what it cost is the effective cost.
  void add_row() {
    const std::string pricing = lower(cell("pricingcategory"));
    const double cost = figure_in(pricing == "committed" ? "effectivecost" : "billedcost");
    const bool is_in_hours =
        lower(cell("consumedunit")).find("hour") != std::string::npos && lower(cell("chargecategory")) == "usage";
    const std::string description = is_in_hours ? lower(cell("chargedescription") + " " + cell("skumeter") + " ") : "";
    const auto& [entry, instance] =
        known_.contains(description) ? known_[description] : known_[description] = instance_in(description);
    if (entry == nullptr || entry->find("gpus") == nullptr) {
      found_.others[entry == nullptr ? msg::not_gpu_hours().english()
                                     : msg::instance_unknown(ticked(instance)).english()] += figure_in("billedcost");
      return;
    }
    const FocusExport::Rental kind{squashed(cell("providername") + cell("serviceprovidername")),
                                   instance,
                                   pricing,
                                   (*entry)["card"].text,
                                   (*entry)["gpus"].number().value(),
                                   entry->find("alone") != nullptr};
    auto rental = std::ranges::find(found_.rentals, kind.name(), &FocusExport::Rental::name);
    if (rental == found_.rentals.end()) rental = found_.rentals.insert(rental, kind);
    rental->hours += figure_in("consumedquantity");
    rental->cost += cost;
    found_.hours_by_day[Date::parse(cell("chargeperiodstart"))] += figure_in("consumedquantity");
  }

  CsvReader table_;
  FocusExport found_;
  std::map<std::string, std::pair<const Node*, std::string>> known_;
};

}  // namespace

std::string FocusExport::Rental::name() const {
  std::string name = (provider.empty() ? "" : provider + "-") + instance +
                     (pricing == "dynamic"     ? "-spot"
                      : pricing == "committed" ? "-committed"
                                               : "");
  std::ranges::replace_if(
      name, [](char letter) { return !is_letter(letter) && !is_digit(letter); }, '-');
  return name;
}

bool FocusExport::is_one(const Files& files, const std::filesystem::path& path) {
  if (!files.is_regular(path)) return false;
  LineReader lines(files, path);
  lines.longest_line = limits::kLogLineBytes;
  for (int row = 0; row < 10; ++row) {
    const std::string line = lower(lines.next().value_or(""));
    if (line.starts_with('{') || line.starts_with('[')) return false;
    if (line.find("billedcost") != std::string::npos && line.find("chargeperiodstart") != std::string::npos)
      return true;
  }
  return false;
}

FocusExport FocusExport::read(LineReader& lines) { return FocusRows(lines).read(); }

}  // namespace tco
