#include <fmt/format.h>

#include "core/number.hpp"
#include "importers/prices/feed.hpp"
#include "importers/usage/focus.hpp"

namespace tco {

Import read_focus_rates(const Source& source, std::optional<Date>) {
  LineReader lines(source);
  const FocusExport bill = FocusExport::read(lines);
  Import import;
  for (const auto& [reason, cost] : bill.others)
    import.skip(verbatim(reason), fmt::format("{} {}", plain_number(cost), bill.currency));
  for (const FocusExport::Rental& rental : bill.rentals) {
    import.add({.id = "paid/" + rental.name(),
                .value = rental.cost / rental.hours / rental.gpus,
                .unit = Unit::parse(bill.currency + "/GPU/h"),
                .date = bill.last,
                .source = std::filesystem::path(source->name).filename().string(),
                .price_class = rental.pricing == "dynamic" ? "gpu-spot" : "gpu-rental",
                .gpu = rental.card,
                .gpus = plain_number(rental.gpus),
                .note = fmt::format("the mean of {} h{}", plain_number(rental.hours),
                                    rental.lacks_host ? "; the card without its machine" : "")});
  }
  return import;
}

}  // namespace tco
