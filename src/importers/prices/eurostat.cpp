#include <map>

#include "core/text.hpp"
#include "importers/prices/feed.hpp"
#include "input/json.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

using Coordinates = std::map<std::string, std::string>;

/// JSON-stat numbers its cells row by row over all dimensions, the last changing fastest.
class Cube {
 public:
  Cube(const Node& dataset, const Source& source) {
    const auto& names = dataset["id"].items;
    if (names.empty() || names.size() != dataset["size"].items.size())
      throw not_this_feed(source, msg::json_stat_dataset());
    for (std::size_t i = 0; i < names.size(); ++i) {
      Dimension& dimension =
          dimensions_.emplace_back(Dimension{names[i]->text, whole(dataset["size"].items[i]->text), {}});
      if (dimension.size == 0) throw not_this_feed(source, msg::json_stat_dataset());
      const Node& index = dataset["dimension"][dimension.name]["category"]["index"];
      for (const Member& member : index.members) dimension.codes[whole(member.value->text)] = member.key;
      for (std::size_t place = 0; place < index.items.size(); ++place)
        dimension.codes[place] = index.items[place]->text;
    }
  }

  /// Empty if the cell lies outside.
  [[nodiscard]] Coordinates coordinates_of(std::size_t cell) const {
    Coordinates coordinates;
    for (std::size_t i = dimensions_.size(); i-- > 0;) {
      const auto& dimension = dimensions_[i];
      const auto code = dimension.codes.find(cell % dimension.size);
      if (code != dimension.codes.end()) coordinates[dimension.name] = code->second;
      cell /= dimension.size;
    }
    return cell == 0 ? coordinates : Coordinates{};
  }

  static std::size_t whole(std::string_view text) {
    const double number = to_number(text).value_or(0);
    return number > 0 && number < 1e15 ? static_cast<std::size_t>(number) : 0;
  }

 private:
  struct Dimension {
    std::string name;
    std::size_t size;
    std::map<std::size_t, std::string> codes;
  };
  std::vector<Dimension> dimensions_;
};

/// Eurostat's reference bands, DC and IC, have the plain names.
std::optional<std::string> customer_of(const std::string& band) {
  static const std::map<std::string, std::string> names = {
      {"KWH_LT1000", "household-da"},    {"KWH1000-2499", "household-db"},   {"KWH2500-4999", "household"},
      {"KWH5000-14999", "household-dd"}, {"KWH_GE15000", "household-de"},    {"MWH_LT20", "business-ia"},
      {"MWH20-499", "business-ib"},      {"MWH500-1999", "business"},        {"MWH2000-19999", "business-id"},
      {"MWH20000-69999", "business-ie"}, {"MWH70000-149999", "business-if"}, {"MWH_GE150000", "business-ig"}};
  const auto found = names.find(band);
  return found == names.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Date> end_of_half_year(const std::string& period) {
  const std::size_t year = Cube::whole(period.substr(0, 4));
  if (year < 1900 || !(period.ends_with("S1") || period.ends_with("S2"))) return std::nullopt;
  return period.ends_with("S1") ? Date(static_cast<int>(year), 6, 30) : Date(static_cast<int>(year), 12, 31);
}

void add_cell(Import& import, Coordinates at, const Node& value) {
  const std::string entry = join({at["geo"], at["nrg_cons"], at["tax"], at["currency"], at["time"]}, " ");
  const auto customer = customer_of(at["nrg_cons"]);
  const auto date = end_of_half_year(at["time"]);
  if (!value.number()) return import.skip(msg::cell_is_empty(), entry);
  if (!customer || !date) return import.skip(msg::band_or_period_unknown(), entry);
  if (at["currency"] != "EUR") return import.skip(msg::not_in_euros(), entry);
  if (at["geo"].size() != 2 || at["geo"] == "EA") return import.skip(msg::group_of_countries(), entry);
  // A household pays VAT; a business gets it back.
  const bool is_household = customer->starts_with("household");
  if (at["tax"] != (is_household ? "I_TAX" : "X_VAT")) return import.skip(msg::other_taxes(), entry);
  const std::string country = at["geo"] == "EL" ? "GR" : at["geo"] == "UK" ? "GB" : at["geo"];
  import.add({.id = "electricity/" + lower(country) + "/" + *customer,
              .value = *value.number(),
              .unit = Unit::parse("EUR/kWh"),
              .date = *date,
              .source = is_household ? "Eurostat, nrg_pc_204" : "Eurostat, nrg_pc_205",
              .price_class = "electricity",
              .country = country,
              .vat = is_household ? "included" : "excluded"});
}

}  // namespace

Import read_eurostat(const Source& source, std::optional<Date>) {
  const NodePtr root = parse_json(source);
  const Cube cube(*root, source);
  const Node& values = (*root)["value"];
  Import import;
  for (const Member& cell : values.members) add_cell(import, cube.coordinates_of(Cube::whole(cell.key)), *cell.value);
  for (std::size_t cell = 0; cell < values.items.size(); ++cell)
    add_cell(import, cube.coordinates_of(cell), *values.items[cell]);
  return import;
}

}  // namespace tco
