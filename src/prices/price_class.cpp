#include "prices/price_class.hpp"

#include <cmath>

#include "core/calendar.hpp"
#include "core/quantity.hpp"
#include "core/ranges.hpp"
#include "input/yaml.hpp"

namespace tco {
namespace {

const std::vector<PriceClass>& price_classes() {
  static const std::vector<PriceClass> classes = [] {
    std::vector<PriceClass> all;
    const NodePtr file = builtin_yaml("models/movements.yaml");
    for (const Member& entry : file->members) {
      const Node& fields = *entry.value;
      PriceClass& one = all.emplace_back(PriceClass{entry.key, fields.find("movement")->value});
      one.market = fields.find("market") != nullptr ? fields["market"].text : one.name;
      if (fields.find("market_share") != nullptr)
        one.market_share = parse_quantity(fields["market_share"].text).low.value;
      if (fields.find("max_age") != nullptr) {
        one.max_age_days =
            static_cast<int>(std::lround(parse_quantity(fields["max_age"].text).low.value / kHoursPerDay));
      }
    }
    return all;
  }();
  return classes;
}

}  // namespace

const PriceClass* find_price_class(std::string_view name) {
  for (const PriceClass& one : price_classes()) {
    if (one.name == name) return &one;
  }
  return nullptr;
}

std::vector<std::string> price_class_names() { return map_each(price_classes(), &PriceClass::name); }

int max_age_days_of(std::string_view price_class) {
  const PriceClass* found = find_price_class(price_class);
  return found != nullptr ? found->max_age_days : kUsualMaxAgeDays;
}

}  // namespace tco
