#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "importers/usage/general_reader.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

/// The rows that call themselves the same, and have the same fields.
struct KindOfRow {
  std::string name;
  std::string shape;
  Tokens tokens{};
  Tokens largest{};
  double rows = 0;

  [[nodiscard]] double mean() const { return tokens.size() / rows; }
  [[nodiscard]] bool is_named_as_a_sum() const { return holds_any(squashed(name), usage_fields()["kinds_of_sums"]); }
  /// All its rows together, or the last of its running sums, come to just these tokens.
  [[nodiscard]] bool repeats(const Tokens& others) const {
    const auto is_equal = [&](const Tokens& own) { return own.input == others.input && own.output == others.output; };
    return is_equal(tokens) || (rows > 1 && is_equal(largest));
  }
};

/// The one that is likeliest to be the requests comes first.
std::vector<KindOfRow> kinds_in(const RowPool& pool) {
  std::map<std::pair<std::string, std::string>, KindOfRow> by_name;
  std::map<std::uint32_t, KindOfRow*> by_origin;
  for (const PooledRow& row : pool.rows) {
    const RowOrigin& origin = pool.origin(row.origin);
    const Tokens tokens = pool.tokens_of(row);
    if (origin.shape.empty() || tokens.size() == 0) continue;
    KindOfRow*& kind = by_origin[row.origin];
    if (kind == nullptr)
      kind = &by_name.try_emplace({origin.kind, origin.shape}, KindOfRow{origin.kind, origin.shape}).first->second;
    kind->tokens += tokens;
    ++kind->rows;
    if (tokens.size() > kind->largest.size()) kind->largest = tokens;
  }
  auto kinds = map_each(by_name, [](const auto& entry) { return entry.second; });
  sort_stably(kinds, {},
              [](const KindOfRow& kind) { return std::tuple(kind.is_named_as_a_sum(), -kind.rows, kind.mean()); });
  return kinds;
}

}  // namespace

void settle_kinds_of_row(LogTally& tally) {
  constexpr double kMuchLarger = 2;
  const std::vector<KindOfRow> kinds = kinds_in(tally.pool);
  Tokens kept = kinds.empty() ? Tokens() : kinds.front().tokens;
  for (std::size_t i = 1; i < kinds.size(); ++i) {
    const KindOfRow& main = kinds.front();
    const KindOfRow& kind = kinds[i];
    const bool is_unlike = kind.shape != main.shape || kind.mean() > kMuchLarger * main.mean();
    const bool is_named_as_requests = is_listed(usage_fields()["kinds_of_requests"], log_path(kind.name));
    const bool repeats = kind.repeats(kept) || kind.repeats(main.tokens);
    const bool is_the_users = tally.settings.meanings.contains(log_path(kind.name));
    if ((kind.is_named_as_a_sum() && (repeats || !is_the_users)) ||
        (repeats && is_unlike && (kind.rows != main.rows || kind.name != main.name))) {
      const auto dropped = std::erase_if(tally.pool.rows, [&](const PooledRow& row) {
        const RowOrigin& origin = tally.pool.origin(row.origin);
        return origin.kind == kind.name && origin.shape == kind.shape;
      });
      tally.skip(msg::rows_of_sums(), static_cast<double>(dropped));
      if (!repeats)
        tally.facts.warnings.push_back(msg::log_sums_left_out(ticked(kind.name), kind.tokens.size(), kept.size()));
      continue;
    }
    kept += kind.tokens;
    if (tally.settings.wants_shape_only || kind.name == main.name || is_named_as_requests || !(is_unlike || repeats))
      continue;
    const std::string& name = kind.name.empty() ? main.name : kind.name;
    if (!tally.settings.meanings.contains(log_path(name))) throw TextError(msg::log_kind_unknown(name));
  }
}

}  // namespace tco
