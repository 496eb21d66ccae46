#include "importers/usage/focus.hpp"

#include "core/limits.hpp"
#include "core/pattern.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "importers/usage/log_records.hpp"
#include "input/csv.hpp"
#include "input/yaml.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

/// The table's entry for a row's description, and the instance's name; null if it is no GPU instance.
std::pair<const Node*, std::string> instance_in(const std::string& description) {
  static const NodePtr table = builtin_yaml("models/instances.yaml");
  static const auto patterns =
      map_each(table->items, [](const NodePtr& entry) { return Pattern((*entry)["pattern"].text); });
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    if (const auto found = patterns[i].find(description))
      return {table->items[i].get(), std::string(trim(found->front()))};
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
    add_unused_and_prepaid();
    found_.first = found_.billed_by_day.begin()->first;
    found_.last = found_.billed_by_day.rbegin()->first;
    sort_stably(found_.rentals, std::greater(), &FocusExport::Rental::cost);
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

  /// Hours that were paid in advance are billed as nothing, and their share of what was paid is the effective cost.
  [[nodiscard]] double cost_of_usage() const {
    const double billed = figure_in("billedcost");
    const double effective = figure_in("effectivecost");
    return billed == 0 || (lower(cell("pricingcategory")) == "committed" && effective != 0) ? effective : billed;
  }

  /// The rental that the row's description names. If it names none, `reason` says why.
  std::optional<FocusExport::Rental> rental_named(Message& reason) {
    const std::string description = lower(cell("chargedescription") + " " + cell("skumeter") + " ");
    const auto& [entry, instance] =
        known_.contains(description) ? known_[description] : known_[description] = instance_in(description);
    if (entry == nullptr) return std::nullopt;
    if (entry->find("gpus") == nullptr) {
      reason = msg::instance_unknown(ticked(instance));
      return std::nullopt;
    }
    return FocusExport::Rental{squashed(cell("providername") + cell("serviceprovidername")),
                               instance,
                               lower(cell("pricingcategory")),
                               (*entry)["card"].text,
                               (*entry)["gpus"].number().value(),
                               entry->find("alone") != nullptr};
  }

  void add_row() {
    const std::string category = lower(cell("chargecategory"));
    const std::string commitment = cell("commitmentdiscountid") + cell("capacityreservationid");
    const bool is_unused = lower(cell("commitmentdiscountstatus")) == "unused" ||
                           lower(cell("capacityreservationstatus")) == "unused" ||
                           lower(cell("chargedescription")).find("unused") != std::string::npos;
    const std::string unit = lower(cell("consumedunit"));
    const bool is_in_hours = unit.find("hour") != std::string::npos || unit == "hrs";
    Message reason = msg::not_gpu_hours();
    if (category == "purchase" || (category == "usage" && is_unused)) {
      const bool is_purchase = category == "purchase";
      extras_.push_back(
          {rental_named(reason), commitment, is_purchase ? figure_in("billedcost") : cost_of_usage(), is_purchase});
      return;
    }
    const auto kind = category == "usage" && is_in_hours ? rental_named(reason) : std::nullopt;
    if (category == "usage" && !commitment.empty()) used_[commitment][kind ? kind->name() : ""] += cost_of_usage();
    if (!kind) {
      found_.others[reason.english()] += figure_in("billedcost");
      return;
    }
    auto rental = std::ranges::find(found_.rentals, kind->name(), &FocusExport::Rental::name);
    if (rental == found_.rentals.end()) rental = found_.rentals.insert(rental, *kind);
    // A `ConsumedUnit` such as Azure's `100 Hours` is that many.
    const double hours = figure_in("consumedquantity") * to_number(split(unit, ' ').front()).value_or(1);
    rental->hours += hours;
    rental->cost += cost_of_usage();
    found_.hours_by_day[Date::parse(cell("chargeperiodstart"))] += hours;
  }

  /// What was paid for without being an hour of use.
  struct Extra {
    std::optional<FocusExport::Rental> rental;
    std::string commitment;
    double cost = 0;
    bool is_purchase = false;
  };

  /// The rentals that bear it, with their shares: those that used its commitment, or else the one that it names.
  [[nodiscard]] std::map<std::string, double> bearers_of(const Extra& extra) const {
    std::map<std::string, double> shares;
    if (const auto used = used_.find(extra.commitment); used != used_.end()) {
      double all = 0;
      for (const auto& entry : used->second) all += entry.second;
      for (const auto& [name, cost] : used->second)
        shares[name] = all > 0 ? cost / all : 1.0 / static_cast<double>(used->second.size());
      return shares;
    }
    const FocusExport::Rental* likeliest = nullptr;
    for (const FocusExport::Rental& rental : found_.rentals) {
      if (!extra.rental || rental.provider != extra.rental->provider || rental.instance != extra.rental->instance)
        continue;
      if (likeliest == nullptr || rental.pricing == extra.rental->pricing) likeliest = &rental;
    }
    return {{likeliest != nullptr ? likeliest->name() : "", 1}};
  }

  void add_unused_and_prepaid() {
    const std::vector<FocusExport::Rental> as_used = found_.rentals;
    const auto names = map_each(as_used, &FocusExport::Rental::name);
    for (const Extra& extra : extras_) {
      for (const auto& [name, share] : bearers_of(extra)) {
        const std::size_t place = index_of(names, name);
        const bool is_known = place < names.size();
        // Hours that have a cost carry their share of a purchase already.
        if (is_known && (!extra.is_purchase || as_used[place].cost == 0)) {
          found_.rentals[place].cost += extra.cost * share;
        } else {
          const Message reason = !extra.is_purchase ? msg::unused_by_any_gpu()
                                 : is_known         ? msg::paid_in_advance()
                                                    : msg::not_gpu_hours();
          found_.others[reason.english()] += extra.cost * share;
        }
      }
    }
    std::erase_if(found_.rentals, [&](const FocusExport::Rental& rental) {
      const bool has_rate = rental.hours > 0 && rental.cost > 0;
      if (!has_rate)
        found_.others[msg::hours_without_rate(rental.hours, ticked(rental.instance)).english()] += rental.cost;
      return !has_rate;
    });
  }

  CsvReader table_;
  FocusExport found_;
  std::vector<Extra> extras_;
  std::map<std::string, std::map<std::string, double>> used_;  ///< The cost of each commitment's use, by rental.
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
    if (looks_like_json(line)) return false;
    if (line.find("billedcost") != std::string::npos && line.find("chargeperiodstart") != std::string::npos)
      return true;
  }
  return false;
}

FocusExport FocusExport::read(LineReader& lines) { return FocusRows(lines).read(); }

}  // namespace tco
