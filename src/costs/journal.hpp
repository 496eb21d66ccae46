#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/value_id.hpp"
#include "scenario/model/scenario.hpp"

namespace tco {

/// Where a payment stands in a budget. The first three are invoiced, and the first two are then without VAT.
enum class Account { capital, running, vat, internal, tax, sales };
inline constexpr std::size_t kAccounts = 6;

/// The label of what a plan's allowance takes off the bill for tokens.
inline constexpr std::string_view kWithinAllowance = "within the allowance";

/// What a cost rule posts: a quantity of something, at a price.
struct Item {
  std::string line;
  std::string label;
  std::string unit;        ///< Of the quantity.
  double unit_size = 1;    ///< In the base units that the rule uses.
  std::string currency{};  ///< Of the price; empty if the price is a share of a quantity of money.
  std::optional<ValueId> exchange_rate{};
  std::optional<ValueId> price{};         ///< If it is one of the scenario's values.
  std::optional<std::size_t> member{};    ///< The option that it is a cost of, in a mix.
  std::optional<std::size_t> provider{};  ///< The member or helper whose rules post it; absent for the option's own.
  std::optional<std::size_t> stream{};    ///< If it is a price of one stream's requests.
  Account account = Account::running;     ///< Staff time, downtime, rework and upgrades are `internal`.
  double vat_share = 0;                   ///< Of its amounts.

  [[nodiscard]] bool is_invoiced() const { return account < Account::internal; }
};

enum class Timing {
  upfront,  ///< Priced and paid at the start of its month.
  running,  ///< Priced at the start of its month, and paid at its end.
  dated,    ///< Priced and paid at its own `t`.
  forgone,  ///< No cash: what is given up at t = 0 by keeping a machine.
  exit,     ///< What walking away at the horizon costs or brings.
};

struct Posting {
  std::size_t item = 0;
  Timing timing = Timing::running;
  std::size_t month = 0;  ///< The `t` that it belongs to.
  std::size_t paid_at = 0;
  double quantity = 0;
  double price = 0;  ///< In the item's currency.
  double exchange_rate = 1;
  double amount = 0;  ///< In the scenario's currency, undiscounted.

  [[nodiscard]] bool is_cash() const { return timing != Timing::exit && timing != Timing::forgone; }
  /// From 0, with what is paid at the start in the first.
  [[nodiscard]] std::size_t month_index() const { return std::max<std::size_t>(month, 1) - 1; }
};

/// One option's postings in the base case.
struct Journal {
  std::vector<Item> items;
  std::vector<Posting> postings;
};

struct ItemId {
  std::size_t index = 0;
};

/// Lists the items of a set of rules, before they run.
class ItemList {
 public:
  ItemList(const Scenario& scenario, std::vector<Item>& items) : scenario_(&scenario), items_(&items) {}

  /// For work that another option takes on: everything goes to the line `overflow`, labelled with that option.
  [[nodiscard]] ItemList on_behalf(const Option& helper) const;

  [[nodiscard]] ItemList of_member(std::size_t member) const;
  [[nodiscard]] ItemList of_stream(std::size_t stream) const;
  /// For what is borrowed or repaid, which takes no VAT.
  [[nodiscard]] ItemList of_loan(Account account) const;

  /// An item whose price is the value `price`, in that value's currency.
  ItemId priced(std::string_view line, std::string_view label, std::string_view unit, ValueId price,
                double unit_size = 1);

  /// An item whose price is in the scenario's currency.
  ItemId in_money(std::string_view line, std::string_view label, std::string_view unit);

  /// An item whose quantity is money and whose price is a share of it.
  ItemId share_of_money(std::string_view line, std::string_view label);

 private:
  ItemId add(Item item);
  [[nodiscard]] Item with_account(Item item) const;

  const Scenario* scenario_;
  std::vector<Item>* items_;
  const Option* helper_ = nullptr;
  std::optional<std::size_t> member_;
  std::optional<std::size_t> stream_;
  std::optional<Account> loan_account_;
};

}  // namespace tco
