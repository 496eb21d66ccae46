#include <fmt/format.h>

#include <ostream>
#include <span>

#include "cli/command.hpp"
#include "cli/shared_flags.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/cli.hpp"
#include "messages/prices.hpp"
#include "prices/price_class.hpp"
#include "prices/snapshot_file.hpp"
#include "views/prices_view.hpp"

// The commands that read the price book.
namespace tco {
namespace {

bool matches(const Price& price, std::span<const std::string> words) {
  const auto squeezed = [](const std::string& text) { return replace_all(replace_all(lower(text), " ", ""), "-", ""); };
  const std::string text = squeezed(join({price.id, price.price_class, price.billing, price.model, price.gpu}, "/"));
  return std::ranges::all_of(words, [&](const std::string& word) {
    // Two letters are a country, and would otherwise match inside many names.
    const bool is_country = word.size() == 2 && is_letter(word[0]) && is_letter(word[1]);
    return is_country ? upper(price.country).starts_with(upper(word)) : text.find(squeezed(word)) != std::string::npos;
  });
}

/// Prints the output, and then what reading the user's files gave cause for.
ExitStatus finish(const Output& output, const PriceBook& book, const Arguments& arguments,
                  const Environment& environment) {
  print(output, arguments.choice("format"), environment);
  print_warnings(book.warnings(), environment);
  return ExitStatus::done;
}

ExitStatus list_prices(const Arguments& arguments, const Environment& environment) {
  const Date day = arguments.date("as-of").value_or(environment.today);
  const PriceBook book(disk(), snapshot_folders(arguments, environment));
  std::vector<Price> prices;
  for (const auto& entry : book.all()) {
    const Price* price = newest_in(entry.second, day);
    if (price != nullptr && matches(*price, arguments.operands())) prices.push_back(*price);
  }
  const Document none = {Paragraph{fmt::format("No price as of {} has all of those words; try fewer.", day.iso())}};
  const Document document = prices.empty() ? none : price_list_view(prices, day);
  return finish({document, prices_json(prices), snapshot_text(prices)}, book, arguments, environment);
}

ExitStatus show_price(const Arguments& arguments, const Environment& environment) {
  const PriceBook book(disk(), snapshot_folders(arguments, environment));
  const std::string& id = arguments.operands().front();
  std::vector<std::string> ids;
  for (const char* part : {"/input", "/cached", "/cache-write", "/output", "/request", "/audio"}) {
    if (book.all().contains(lower(id) + part)) ids.push_back(id + part);
  }
  if (ids.empty()) ids.push_back(id);
  std::vector<Price> prices;
  Document document;
  for (const std::string& one : ids) {
    const auto& history = book.history(one);
    append(prices, history);
    append(document, price_history_view(history, book.withdrawn(one)));
  }
  return finish({document, prices_json(prices), snapshot_text(prices)}, book, arguments, environment);
}

ExitStatus diff_prices(const Arguments& arguments, const Environment& environment) {
  const Date from = Date::parse(arguments.operands()[0]);
  const Date to = Date::parse(arguments.operands()[1]);
  if (to < from) throw UsageError(msg::dates_reversed());
  const PriceBook book(disk(), snapshot_folders(arguments, environment));
  std::vector<PriceChange> changes;
  for (const auto& entry : book.all()) {
    const PriceChange change{newest_in(entry.second, from), newest_in(entry.second, to)};
    if (change.after == nullptr || !matches(*change.after, std::span(arguments.operands()).subspan(2))) continue;
    if (change.before == nullptr || !same_amount(*change.before, *change.after)) changes.push_back(change);
  }
  return finish(price_changes_output(changes, from, to), book, arguments, environment);
}

ExitStatus calibrate_price(const Arguments& arguments, const Environment& environment) {
  const PriceBook book(disk(), snapshot_folders(arguments, environment));
  const auto& history = book.history(arguments.operands().front());
  return finish(calibration_output(history.back(), calibrate(history)), book, arguments, environment);
}

ExitStatus backtest_classes(const Arguments& arguments, const Environment& environment) {
  const Study study = empty_study(arguments, environment);
  const bool is_one = !arguments.operands().empty();
  const auto classes = is_one ? std::vector{lower(arguments.operands().front())} : price_class_names();
  if (find_price_class(classes.front()) == nullptr)
    throw UsageError(
        msg::unknown_price_class(ticked(classes.front()), suggestion(classes.front(), price_class_names())));
  return finish(backtest_output(Backtest::of(study, classes), is_one), *study.prices, arguments, environment);
}

}  // namespace

std::vector<Command> price_reading_commands() {
  const Flag any_format = {"format", "text|json|csv", "What to print (default text)."};
  const Flag text_or_json = {"format", "text|json", "What to print (default text)."};
  return {{"prices list",
           "[WORD...]",
           "List the newest price of each id",
           "Only prices that have all the words in their id, class, billing or country are listed.",
           {{"as-of", "DATE", "Leave out later prices (default today)."}, any_format, kSnapshotsFlag},
           {"tco prices list runpod a100"},
           list_prices},
          {"prices show",
           "ID",
           "Show a price's history and its sources",
           "An API's model shows all its prices.",
           {any_format, kSnapshotsFlag},
           {"tco prices show gpupoet/rtx3090/used"},
           show_price},
          {"prices diff",
           "DATE DATE [WORD...]",
           "Show the prices that changed between two days",
           "Words narrow it, as for `list`.",
           {text_or_json, kSnapshotsFlag},
           {"tco prices diff 2026-07-31 2026-10-31 runpod"},
           diff_prices},
          {"prices calibrate",
           "ID",
           "Estimate a price's trend and volatility from its history",
           "It needs nine prices, four weeks or more apart, over a year.",
           {text_or_json, kSnapshotsFlag},
           {"tco prices calibrate electricity/es/household"},
           calibrate_price},
          {"prices backtest",
           "[CLASS]",
           "Show how often each class's 90 % band has held",
           "It tries the band on all price history, yours too, after 6, 12 and 24 months. With CLASS it shows each "
           "provider.",
           {any_format, kSnapshotsFlag},
           {"tco prices backtest gpu-rental"},
           backtest_classes}};
}

}  // namespace tco
