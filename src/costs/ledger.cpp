#include "costs/ledger.hpp"

namespace tco::inline TCO_CPU {

Ledger::Ledger(const Sampler& values, std::size_t months, Journal* journal)
    : values_(values),
      journal_(journal),
      cash_(months + 1),
      position_(months + 1),
      spent_by_year_((months + 11) / 12 + 1) {}

void Ledger::start() {
  is_open_ = {};
  has_exit_value_ = false;
  paid_ = exempt_ = {};
  spent_ = {};
  assets = {};
}

void Ledger::record(Timing timing, ItemId item, double quantity, double price) {
  const std::size_t t = values_.t();
  if (quantity * price == 0 || (timing == Timing::exit && t + 1 < cash_.size())) return;
  const Item& what = journal_->items[item.index];
  const double exchange_rate = what.exchange_rate ? values_[*what.exchange_rate][0] : 1;
  const bool belongs_to_next = timing == Timing::running || (timing == Timing::upfront && t > 0);
  journal_->postings.push_back({item.index, timing, belongs_to_next ? t + 1 : t, timing == Timing::running ? t + 1 : t,
                                quantity / what.unit_size, price * what.unit_size / exchange_rate, exchange_rate,
                                quantity * price});
}

}  // namespace tco::inline TCO_CPU
