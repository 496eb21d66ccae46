#include "prices/product_lines.hpp"

#include "core/ranges.hpp"
#include "input/builtin_table.hpp"

namespace tco {

const Successors& Successors::builtin() {
  static const Successors successors = [] {
    Successors found;
    const auto rows = builtin_table("models/product-lines.csv");
    for (std::size_t i = 1; i < rows.size(); ++i) {
      if (rows[i].at("line") == rows[i - 1].at("line")) found.next[rows[i - 1].at("model")] = rows[i].at("model");
    }
    return found;
  }();
  return successors;
}

std::vector<std::string> Successors::after(const std::string& model) const {
  std::vector<std::string> later;
  for (auto step = next.find(model); step != next.end() && !contains(later, step->second);
       step = next.find(step->second))
    later.push_back(step->second);
  return later;
}

std::vector<std::string> Successors::before(const std::string& model) const {
  std::vector<std::string> line;
  for (const std::string* later = &model;;) {
    const auto link = std::find_if(next.rbegin(), next.rend(), [&](const auto& one) { return one.second == *later; });
    if (link == next.rend() || link->first == model || contains(line, link->first)) return line;
    line.push_back(link->first);
    later = &link->first;
  }
}

Successors Successors::lines_of(const std::vector<std::string>& models) const {
  Successors some;
  for (const std::string& model : models) {
    auto line = before(model);
    line.push_back(model);
    append(line, after(model));
    for (const std::string& one : line) {
      if (next.contains(one)) some.next[one] = next.at(one);
    }
  }
  return some;
}

std::vector<Price> prices_of_product_lines() {
  const Date last_checked(2026, 10, 15);
  const auto rows = builtin_table("models/product-lines.csv");
  std::vector<Price> prices;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const TableRow& row = rows[i];
    const bool is_newest = i + 1 == rows.size() || rows[i + 1].at("line") != row.at("line");
    const Date released = Date::parse(row.at("released"));
    const Date end = is_newest ? last_checked : Date::parse(rows[i + 1].at("released"));
    const double blend = (3 * to_number(row.at("input")).value() + to_number(row.at("output")).value()) / 4;
    for (Date day = released.first_of_month(); day < end; day = day.plus_months(1)) {
      if (day < released) continue;
      prices.push_back({.id = row.at("maker") + "/" + row.at("line"),
                        .value = blend,
                        .unit = Unit::parse("USD/Mtok"),
                        .date = day,
                        .price_class = "api"});
    }
  }
  return prices;
}

}  // namespace tco
