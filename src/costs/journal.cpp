#include "costs/journal.hpp"

namespace tco {

ItemList ItemList::on_behalf(const Option& helper) const {
  ItemList list = *this;
  list.helper_ = &helper;
  return list;
}

ItemList ItemList::of_member(std::size_t member) const {
  ItemList list = *this;
  list.member_ = member;
  return list;
}

ItemId ItemList::priced(std::string_view line, std::string_view label, std::string_view unit, ValueId price,
                        double unit_size) {
  const std::string with_vat = (*scenario_)[price].vat > 0 ? std::string(label.empty() ? "" : ", ") + "with VAT" : "";
  return add({std::string(line), std::string(label) + with_vat, std::string(unit), unit_size,
              (*scenario_)[price].unit.currency, scenario_->exchange_rate_of(price), price});
}

ItemId ItemList::in_money(std::string_view line, std::string_view label, std::string_view unit) {
  return add({std::string(line), std::string(label), std::string(unit), 1, scenario_->currency});
}

ItemId ItemList::share_of_money(std::string_view line, std::string_view label) {
  return add({std::string(line), std::string(label), scenario_->currency});
}

ItemId ItemList::add(Item item) {
  if (helper_ != nullptr) {
    item.label = helper_->name + " " + item.line + (item.label.empty() ? "" : ", " + item.label);
    item.line = line::kOverflow;
  } else if (member_) {
    item.label = scenario_->options[*member_].name + (item.label.empty() ? "" : ", " + item.label);
  }
  item.member = member_;
  items_->push_back(std::move(item));
  return {items_->size() - 1};
}

}  // namespace tco
