#include "prices/history.hpp"
#include "core/ranges.hpp"

#include <cmath>
#include <utility>
#include "core/sorting.hpp"

namespace tco {
namespace {

/// The newest word on it counts, as feeds go on listing a retired model without one. `rows` are in order of date.
std::string retirement_among(const std::vector<Price>& rows) {
  const Price* newest = nullptr;
  for (const Price& row : rows) {
    if (row.retires.empty() || (newest != nullptr && row.date == newest->date)) continue;
    const bool says_less = newest != nullptr && newest->retirement_date() && row.retires == Price::kDeprecated;
    if (!says_less) newest = &row;
  }
  return newest != nullptr ? newest->retires : "";
}

/// A web page or a feed that repeats either figure settles nothing. A source of the user's own does.
void carry_dispute(const Price& disputed, Price& later) {
  if (later.date < disputed.date || later.disputed || !later.source.starts_with("http")) return;
  Price other = disputed;
  other.value = *disputed.disputed;
  if (same_amount(later, disputed)) later.disputed = later.unit.from_base(other.base_value());
  if (same_amount(later, other)) later.disputed = later.unit.from_base(disputed.base_value());
}

}  // namespace

bool same_amount(const Price& a, const Price& b) {
  return a.is_like(b) && std::abs(a.base_value() - b.base_value()) <= 1e-9 * a.base_value();
}

PriceRows PriceRows::of(std::vector<Price> rows) {
  for (std::size_t i = 0, written = rows.size(); i < written; ++i) {
    for (const Date day : std::exchange(rows[i].seen, {})) {
      Price sighting = rows[i];
      sighting.date = day;
      rows.push_back(std::move(sighting));
    }
  }
  PriceRows found;
  sort_stably(rows, {}, &Price::date);
  std::ranges::copy_if(rows, std::back_inserter(found.withdrawn), &Price::is_withdrawn);
  std::erase_if(rows, [&](const Price& row) {
    return std::ranges::any_of(found.withdrawn,
                               [&](const Price& one) { return one.date == row.date && same_amount(one, row); });
  });

  const std::string retires = retirement_among(rows);
  const Price* before = nullptr;
  std::string price_class;
  std::string max_gpus;
  for (const Price& row : rows) {
    if (!row.price_class.empty()) price_class = row.price_class;
    if (!row.max_gpus.empty()) max_gpus = row.max_gpus;
    if (before == nullptr || before->date != row.date) found.history.push_back(row);
    before = &row;
    Price& price = found.history.back();
    if (price.price_class.empty()) price.price_class = price_class;
    if (price.max_gpus.empty()) price.max_gpus = max_gpus;
    price.retires = retires;
  }
  for (const Price& row : rows) {
    for (std::size_t i = 0; row.disputed && i < found.history.size(); ++i) carry_dispute(row, found.history[i]);
  }
  return found;
}

}  // namespace tco
