#include "starter/machines.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/pattern.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/starter.hpp"
#include "starter/market.hpp"

namespace tco {
namespace {

/// What was typed, taken apart.
struct MachineWords {
  std::string what{};
  int count = 1;
  std::string condition{};  ///< `new`, `used` or empty.
  std::string price{};
};

MachineWords machine_words(const std::string& typed) {
  constexpr std::size_t kLongest = 200;
  static const Pattern with_price(R"((.*?)(?: at | for |@)(.*?)(?: each)?)");
  static const Pattern count_first(R"((\d{1,2})(?: ?[x*] ?| )(.*))");
  static const Pattern count_last(R"((.*[\d ])[x*] ?(\d{1,2}))");
  constexpr std::array kCounts = {"one", "two", "three", "four", "five", "six", "seven", "eight"};
  MachineWords found{replace_all(trim(typed.substr(0, kLongest)), "×", "x")};
  if (const auto match = with_price.match(found.what)) found = {match->at(1), 1, "", std::string(trim(match->at(2)))};
  std::vector<std::string> kept;
  for (const std::string& word : split(lower(found.what), ' ')) {
    if (contains(kCounts, word) || word == "dual" || word == "pair" || word == "quad") {
      found.count = word == "quad" ? 4 : contains(kCounts, word) ? static_cast<int>(index_of(kCounts, word)) + 1 : 2;
    } else if (word == "used" || word == "second-hand" || word == "new") {
      found.condition = word == "new" ? word : "used";
    } else if (!contains(std::array{"", "a", "an", "my", "of", "the", "card", "cards", "gpu", "gpus"}, word)) {
      kept.push_back(word);
    }
  }
  const std::string rest = found.what = replace_all(join(kept, " "), " gb", "gb");
  if (const auto match = count_first.match(rest))
    return {match->at(2), std::stoi(match->at(1)), found.condition, found.price};
  if (const auto match = count_last.match(rest))
    return {std::string(trim(match->at(1))), std::stoi(match->at(2)), found.condition, found.price};
  return found;
}

/// The computers with a price whose name has all those words.
std::vector<Machine> boxes_named(const StartingPoint& start, const std::string& what) {
  const auto gpus = start.catalogue.gpus();
  std::vector<Machine> boxes;
  for (const Price* price : usual_purchases(start)) {
    const Gpu* gpu = card_of(*price, gpus);
    if (gpu == nullptr || gpu->host != Gpu::Host::unified) continue;
    const std::string known = squashed(price->id.without_part() + gpu->id + gpu->name);
    const auto is_in_it = [&](const std::string& word) {
      return word.size() > 1 && known.find(squashed(word)) != std::string::npos;
    };
    if (std::ranges::all_of(split(what, ' '), is_in_it)) boxes.push_back({*gpu, 1, price->memory, price});
  }
  return boxes;
}

/// `a100 80GB` names a card, and `m4-max 64GB` a computer's memory. Throws TextError.
Machine card_named(const StartingPoint& start, const std::string& what) {
  const std::size_t space = what.rfind(' ');
  const auto is_its_chip = [&](const Gpu& one) {
    return one.host == Gpu::Host::unified && squashed(one.id).ends_with(squashed(what.substr(0, space)));
  };
  if (what.ends_with("gb") && space != std::string::npos && std::ranges::any_of(start.catalogue.gpus(), is_its_chip))
    return {start.catalogue.gpu(what.substr(0, space)), 1, to_number(what.substr(space + 1, what.size() - space - 3))};
  return {start.catalogue.gpu(what)};
}

std::vector<Machine> machines_meant(const StartingPoint& start, const std::string& what) {
  if (auto boxes = boxes_named(start, what); !boxes.empty()) return boxes;
  static const Pattern computer("(?:apple )?(?:mac ?book|i?mac)(?: (?:pro|air|mini|studio))? (m\\d.*)");
  if (const auto chip = computer.match(what)) return machines_meant(start, chip->at(1));
  try {
    return {card_named(start, what)};
  } catch (const TextError&) {
    if (!what.ends_with('s')) throw;
    return machines_meant(start, what.substr(0, what.size() - (what.ends_with("'s") ? 2 : 1)));
  }
}

/// The lowest for such cards, or for a whole machine of so many.
const Price* price_of_cards(const StartingPoint& start, const Machine& machine, const std::string& condition) {
  const auto gpus = start.catalogue.gpus();
  const Price* lowest = nullptr;
  for (const Price* price : usual_purchases(start)) {
    const Gpu* gpu = card_of(*price, gpus);
    const bool is_by_card = price->unit.is_per(per::kGpu);
    if (gpu == nullptr || gpu->id != machine.gpu.id || !price->id.part().starts_with(condition)) continue;
    if (is_by_card ? !gpu->link.is_pcie : to_number(price->gpus) != machine.count) continue;
    if (lowest == nullptr || price->value < lowest->value) lowest = price;
  }
  return lowest;
}

/// A bare number is in the scenario's currency.
std::string price_as_typed(const StartingPoint& start, const std::string& text, bool is_of_a_card) {
  const Quantity read = parse_quantity(text).low;
  if (!read.unit.is_bare() && read.unit.measure != Measure::money) throw TextError(msg::not_a_price(ticked(text)));
  const std::string amount = read.unit.is_bare() ? text + " " + start.currency : text;
  return is_of_a_card && !read.unit.is_per(per::kGpu | per::kMachine) ? amount + "/GPU" : amount;
}

}  // namespace

std::string Machine::title() const {
  std::string name = replace_all(replace_all(gpu.name, "GeForce ", ""), " Blackwell Workstation", "");
  if (is_a_box() && memory)
    name = price != nullptr ? id_in_words(price->id.item()) : fmt::format("{} {}GB", id_in_words(gpu.id), *memory);
  return count > 1 ? fmt::format("{} × {}", count, name) : name;
}

std::vector<Machine> Machine::named(const StartingPoint& start, const std::string& words) {
  constexpr int kMostCards = 16;
  const MachineWords read = machine_words(words);
  if (read.count < 1 || read.count > kMostCards)
    throw TextError(msg::count_of_cards_invalid(ticked(words), kMostCards));
  auto machines = machines_meant(start, read.what);
  for (Machine& machine : machines) {
    machine.count = read.count;
    machine.asked_as = words;
    if (!machine.is_a_box()) machine.price = price_of_cards(start, machine, read.condition);
    if (!read.price.empty()) machine.typed_price = price_as_typed(start, read.price, !machine.is_a_box());
  }
  return machines;
}

std::vector<Machine> machines_at(const Price& price, const std::vector<Gpu>& gpus) {
  const Gpu* gpu = card_of(price, gpus);
  if (gpu == nullptr) return {};
  const auto quoted = static_cast<int>(to_number(price.gpus).value_or(1));
  if (!price.unit.is_per(per::kGpu)) return {{*gpu, quoted, price.memory, &price}};
  // A rent that is quoted for one size of machine says nothing of other sizes.
  const double most =
      to_number(price.max_gpus).value_or(price.unit.is_per(per::kTime) && !price.gpus.empty() ? quoted : 8);
  std::vector<Machine> machines;
  for (const int count : {1, 2, 4, 8}) {
    if (count >= quoted && count <= most) machines.push_back({*gpu, count, {}, &price});
  }
  return machines;
}

}  // namespace tco
