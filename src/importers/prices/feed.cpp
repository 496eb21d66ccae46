#include "importers/prices/feed.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/importers.hpp"
#include "prices/price_book.hpp"
#include "prices/snapshot_file.hpp"

namespace tco {
namespace {

Import read_quote_sheet(const Source& source, std::optional<Date> date) {
  Diagnostics diagnostics;
  Import import;
  for (Price& price : read_snapshot(source, diagnostics, date)) {
    if (const Price* first = import.find(price.key()); first != nullptr && !same_amount(*first, price)) {
      diagnostics.error(price.where,
                        msg::quote_repeated(price.id, price.date.iso(), first->with_its_unit(), first->where.line()));
    }
    import.add(std::move(price));
  }
  diagnostics.throw_if_errors();
  import.warnings = diagnostics.warnings();
  return import;
}

}  // namespace

const Price* Import::find(const Price::Key& key) const {
  const auto found = index_.find(key);
  return found == index_.end() ? nullptr : &prices[found->second];
}

void Import::add(Price price) {
  if (!is_price_id(price.id)) return skip(msg::name_makes_no_id(), price.id);
  if (!(price.value >= 0 && price.value <= limits::kMagnitude)) return skip(msg::price_is_absurd(), price.id);
  if (const Price* first = find(price.key())) {
    return skip(same_amount(*first, price) ? msg::entry_repeated() : msg::second_price(),
                price.id + " at " + price.with_its_unit());
  }
  price.value = without_noise(price.value);
  index_.emplace(price.key(), prices.size());
  prices.push_back(std::move(price));
}

const std::vector<Feed>& all_feeds() {
  static const std::vector<Feed> feeds = {
      {"gpurentalprices", "https://raw.githubusercontent.com/adriannutiu/gpu-rental-prices/main/data/latest.json",
       false, read_gpurentalprices},
      {"genai-prices", "https://raw.githubusercontent.com/pydantic/genai-prices/main/prices/new_data/v2/data.json",
       true, read_genai_prices},
      {"litellm", "https://raw.githubusercontent.com/BerriAI/litellm/main/model_prices_and_context_window.json", true,
       read_litellm},
      {"openrouter", "https://openrouter.ai/api/v1/models", true, read_openrouter},
      {"ecb", "https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml", false, read_ecb},
      {"eurostat",
       "https://ec.europa.eu/eurostat/api/dissemination/statistics/1.0/data/nrg_pc_204"
       "?lang=en&lastTimePeriod=1&nrg_cons=KWH2500-4999&tax=I_TAX&currency=EUR",
       false, read_eurostat},
      {"eurostat-business",
       "https://ec.europa.eu/eurostat/api/dissemination/statistics/1.0/data/nrg_pc_205"
       "?lang=en&lastTimePeriod=1&nrg_cons=MWH500-1999&tax=X_VAT&currency=EUR",
       false, read_eurostat},
      {"focus", "", false, read_focus_rates},
      {"csv", "", false, read_quote_sheet}};
  return feeds;
}

InputError not_this_feed(const Source& source, const Message& expected) {
  return {{source, 0}, msg::not_this_feed(expected)};
}

Import import_feed(const Feed& feed, const Source& source, std::optional<Date> date) {
  const std::string start = lower(trim(source->text).substr(0, 20));
  if (start.starts_with("<!doctype html") || start.starts_with("<html"))
    throw InputError({source, 0}, msg::file_is_a_web_page());
  Import import = feed.read(source, date);
  if (import.prices.empty()) {
    if (import.skipped.empty()) throw InputError({source, 0}, msg::feed_is_empty(feed.name));
    throw InputError({source, 0}, msg::feed_is_all_skipped(feed.name, import.skipped.begin()->first));
  }
  return import;
}

std::string file_name_for(const Feed& feed, const Import& import) {
  // A feed may announce a few prices for later dates, so the middle one names the file.
  auto dates = map_each(import.prices, &Price::date);
  std::ranges::sort(dates);
  return fmt::format("{}-{}.csv", feed.name == "csv" ? "quotes" : feed.name,
                     (feed.needs_date ? dates[dates.size() / 2] : dates.back()).iso());
}

}  // namespace tco
