#pragma once

#include <string>
#include <vector>

#include "prices/calibration.hpp"
#include "prices/feeds/feed.hpp"
#include "prices/price_book.hpp"
#include "prices/snapshot_folder.hpp"
#include "report/report.hpp"

// What the `tco prices` commands print.
namespace tco {

/// One id on two days; `before` is null if it had no price yet.
struct PriceChange {
  const Price* before;
  const Price* after;
};

Report price_list_report(const std::vector<Price>& prices, Date day);
Report price_history_report(const PriceBook::History& history);
std::string prices_json(const std::vector<Price>& prices);

Report price_changes_report(const std::vector<PriceChange>& changes, Date from, Date to);
std::string price_changes_json(const std::vector<PriceChange>& changes, Date from, Date to);

Report calibration_report(const Price& latest, const Calibration& fit);
std::string calibration_json(const Price& latest, const Calibration& fit);

/// "12 prices added, 3 already there".
std::string addition_text(const Addition& addition, OnConflict on_conflict);
Report import_report(const Import& import, const Addition& addition, OnConflict on_conflict, const std::string& folder);

}  // namespace tco
