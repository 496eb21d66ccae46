#include "sizing/public_scores.hpp"

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/source_file.hpp"
#include "sizing/catalogue.hpp"

namespace tco {

std::optional<PublicScores> PublicScores::of(const std::vector<std::string>& models) {
  if (models.size() < 2) return std::nullopt;
  const auto bare = map_each(models, [](const std::string& model) { return bare_model_name(model); });
  std::vector<PublicScores> tables;
  for (const std::string& line : split(builtin_source("models/quality.csv")->text, '\n')) {
    const auto cells = split(line, ',');
    const auto score = line.starts_with('#') || cells.size() < 4 ? std::nullopt : to_number(cells[3]);
    if (!score) continue;
    if (tables.empty() || tables.back().benchmark != cells[0]) tables.push_back({cells[0], Date::parse(cells[1])});
    if (const std::size_t i = index_of(bare, bare_model_name(cells[2])); i < models.size())
      tables.back().by_model[models[i]] = *score;
  }
  const auto best =
      std::ranges::max_element(tables, {}, [](const PublicScores& table) { return table.by_model.size(); });
  return best->by_model.size() < 2 ? std::nullopt : std::optional(*best);
}

}  // namespace tco
