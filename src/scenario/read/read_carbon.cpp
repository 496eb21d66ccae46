#include "scenario/read/read_carbon.hpp"

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"
#include "scenario/read/read_value.hpp"

namespace tco {
namespace {

/// The country's figure with its date and source, as a user would write it; null if there is none.
NodePtr grid_of_country(const Node& written) {
  const std::string wanted = squashed(written.text.substr(written.text.rfind('/') + 1));
  const auto member = [&](const char* key, const std::string& text) {
    return Member{key, written.where, scalar_at(written.where, text)};
  };
  for (const std::string& line : split(builtin_source("models/carbon.csv")->text, '\n')) {
    const auto cells = split(line, ',');
    if (cells.size() != 5 || !to_number(cells[3]) ||
        !contains(std::array{cells[0], cells[1], squashed(cells[2])}, wanted == "uk" ? "gb" : wanted))
      continue;
    return share(
        {.kind = Node::Kind::map,
         .where = written.where,
         .members = {member("value", fmt::format("{:.0f} g/kWh", *to_number(cells[3]))),
                     member("date", cells[4] + "-12-31"), member("source", "Ember's yearly average for " + cells[2])}});
  }
  return nullptr;
}

}  // namespace

std::optional<Carbon> read_carbon(Reading& reading, const Fields& option) {
  const auto fields = option.section("carbon");
  auto grid = fields ? fields->at("grid") : std::nullopt;
  if (!grid) return std::nullopt;
  const bool is_rented = option.has("rate");
  if (!option.has(is_rented ? "gpu" : "electricity"))
    reading.error(option.where("carbon"),
                  msg::carbon_needs_energy(is_rented ? "`gpu`" : "`electricity`, with `power` or `gpu`"));
  if (const std::string text = grid->node->text; !text.empty() && is_letter(text.front())) {
    grid->node = grid_of_country(*grid->node);
    if (!grid->node) {
      reading.error(fields->at("grid")->where(), msg::grid_unknown(ticked(text)));
      return std::nullopt;
    }
  }
  return Carbon{read_value(reading, *grid, kinds::kGridCarbon), fields->optional_value("embodied")};
}

}  // namespace tco
