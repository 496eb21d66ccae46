#include "scenario/read/read_value.hpp"

#include <cmath>

#include "core/calendar.hpp"
#include "core/limits.hpp"
#include "core/pattern.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"
#include "scenario/read/read_quantity.hpp"
#include "scenario/read/read_snapshot_price.hpp"

namespace tco {
namespace {

using Role = ValueKind::Role;

/// What a value's form says, before its movement.
struct Form {
  Unit unit;
  Distribution distribution;
  Schedule schedule{};
  std::optional<Price> price{};
};

/// `31 of 50`, with every share alike likely before the count.
std::optional<Form> read_count_of_tasks(Reading& reading, const Cursor& cursor, const Pattern::Groups& count) {
  const double finished = to_number(count[1]).value();
  const double tried = to_number(count[2]).value();
  if (tried > 0 && finished <= tried)
    return Form{Unit::parse("%"), Distribution::beta(finished + 1, tried - finished + 1)};
  reading.error(cursor.where(), msg::count_of_tasks_invalid(ticked(cursor.key)));
  return std::nullopt;
}

std::optional<Form> read_plain_form(Reading& reading, const Cursor& cursor, const ValueKind& kind) {
  if (&kind == &kinds::kSuccess && cursor.node->text.size() < 40) {
    static const Pattern count_of_tasks(R"(\s*(\d{1,7})\s*(?:of|out of|/|de)\s*(\d{1,7})(?: tasks)?\s*)");
    if (const auto count = count_of_tasks.match(lower(cursor.node->text)))
      return read_count_of_tasks(reading, cursor, *count);
  }
  const auto read = read_quantity_or_range(reading, cursor, kind);
  if (!read) return std::nullopt;
  if (!read->high) return Form{read->low.unit, Distribution::known(read->low.value)};
  const bool is_lognormal = read->low.value > 0 && kind.role != Role::change && !read->is_symmetric;
  const auto between = is_lognormal ? Distribution::lognormal_between : Distribution::normal_between;
  return Form{read->high->unit, between(read->low.value, read->high->value)};
}

std::optional<Distribution> read_choice(Reading& reading, const Fields& fields, const std::vector<double>& values) {
  const auto list = fields.at("weights");
  if (!list) return Distribution::choice(values, std::vector<double>(values.size(), 1));
  const auto weights = read_weights(reading, *list, {values.size()});
  if (!weights || !has_weight(reading, *list, *weights)) return std::nullopt;
  return Distribution::choice(values, *weights);
}

std::optional<Distribution> named_distribution(Reading& reading, const Cursor& list, const std::string& name,
                                               const std::vector<double>& p) {
  const bool has_mode = name == "triangular" || name == "pert";
  const bool in_order = name == "normal" || std::ranges::is_sorted(p);
  if (p.size() != (has_mode ? 3U : 2U) || !in_order) {
    const char* shape = has_mode ? "`[min, mode, max]`" : name == "normal" ? "`[mean, sd]`" : "`[min, max]`";
    reading.error(list.where(),
                  (in_order ? msg::distribution_miscounted : msg::distribution_out_of_order)(name, shape));
    return std::nullopt;
  }
  if (name == "uniform") return Distribution::uniform(p[0], p[1]);
  if (name == "triangular") return Distribution::triangular(p[0], p[1], p[2]);
  if (name == "pert") return Distribution::pert(p[0], p[1], p[2]);
  return Distribution::normal(p[0], p[1]);
}

/// A standard deviation has its key's unit, but not its range.
std::optional<std::vector<Quantity>> read_normal_parameters(Reading& reading, const Cursor& list,
                                                            const ValueKind& kind) {
  ValueKind unbounded = kind;
  unbounded.low = -ValueKind::kUnbounded;
  unbounded.high = ValueKind::kUnbounded;
  auto parameters = read_quantities(reading, list, unbounded);
  if (!parameters || !read_quantity_or_range(reading, list.item(0), kind)) return std::nullopt;
  if (parameters->size() < 2 || (*parameters)[1].value >= 0) return parameters;
  reading.error(list.item(1).where(), msg::deviation_negative());
  return std::nullopt;
}

std::optional<Form> read_listed_form(Reading& reading, const Fields& fields, const std::string& name,
                                     const Cursor& list, const ValueKind& kind) {
  const auto quantities =
      name == "normal" ? read_normal_parameters(reading, list, kind) : read_quantities(reading, list, kind);
  if (!quantities) return std::nullopt;
  const auto numbers = map_each(*quantities, &Quantity::value);
  const auto with_a_unit =
      std::find_if(quantities->begin(), quantities->end() - 1, [](const Quantity& one) { return !one.unit.is_bare(); });
  const Unit& unit = with_a_unit->unit;
  if (name.starts_with("by_"))
    return Form{unit, Distribution::known(numbers.front()), {numbers, name == "by_year" ? std::size_t{12} : 1}};
  const auto distribution =
      name == "choice" ? read_choice(reading, fields, numbers) : named_distribution(reading, list, name, numbers);
  return distribution ? std::optional(Form{unit, *distribution}) : std::nullopt;
}

std::optional<Form> read_mapping_form(Reading& reading, const Fields& fields, const ValueKind& kind) {
  const Cursor& cursor = fields.cursor();
  std::vector<std::string> forms;
  for (const Member& member : cursor.node->members) {
    if (is_form_key(member.key) && fields.has(member.key)) forms.push_back(member.key);
  }
  if (forms.size() > 1) {
    reading.error(fields.where(forms[1]), msg::two_forms(ticked(cursor.key), forms[0], forms[1]));
    return std::nullopt;
  }
  if (forms.empty()) {
    reading.error(cursor.where(), msg::value_lacks_number(ticked(cursor.key), kind.example));
    return std::nullopt;
  }
  if (forms[0] != "choice") fields.refuse("weights", msg::weights_without_choice);
  Cursor inner = *fields.at(forms[0]);
  inner.key = cursor.key;
  if (forms[0] == "snapshot") {
    const auto id = fields.text("snapshot");
    const auto price = id ? look_up_price(reading, inner, *id, kind) : std::nullopt;
    if (!price) return std::nullopt;
    // A rate between two currencies is no row of the book.
    const auto ahead = kind.role == Role::exchange_rate ? std::vector<double>() : reading.foresight().by_month(*price);
    return Form{price->unit, Distribution::known(price->base_value()), {ahead}, price};
  }
  return forms[0] == "value" ? read_plain_form(reading, inner, kind)
                             : read_listed_form(reading, fields, forms[0], inner, kind);
}

void apply_form(const Reading& reading, Value& value, Form form, const ValueKind& kind) {
  constexpr double kFloorOfDivisors = 0.01;
  constexpr double kSteepestFall = -1 + 1e-9;
  value.gpus_in_machine = reading.gpus.value_or(1);
  if (form.unit.is_per(per::kGpu & kind.scales)) value.gpus = value.gpus_in_machine;
  value.unit = std::move(form.unit);
  value.distribution = std::move(form.distribution);
  value.schedule = std::move(form.schedule);
  value.draw_bounds = value.bounds = {kind.low, kind.high};
  if (kind.is_divisor()) value.draw_bounds.low = kFloorOfDivisors * value.distribution.median();
  if (kind.role == Role::change) {
    value.draw_bounds.low = kSteepestFall;
    value.compounding_months = value.unit.period_hours == kHoursPerMonth ? 1 : kMonthsPerYear;
  }
  value.is_valid = true;
}

/// A rate of change is one draw a trial, and a known number does not change at all.
void refuse_movement(const Fields& fields) {
  for (const char* key : {"by_month", "by_year", "trend", "volatility", "half_life", "jumps", "moves", "tracks"})
    fields.refuse(key, msg::cannot_move, ticked(fields.cursor().key));
}

void read_mapping(Reading& reading, const Fields& fields, ValueId id, const ValueKind& kind, bool may_move) {
  reading[id].provenance = read_provenance(fields);
  if (auto form = read_mapping_form(reading, fields, kind)) {
    if (form->price) adopt_price(reading[id], *form->price);
    if (form->price && !form->schedule.values.empty())
      reading[id].provenance.note = msg::follows_announcements().english();
    apply_form(reading, reading[id], std::move(*form), kind);
  }
  if (!may_move) return refuse_movement(fields);
  if (const Price* model = price_moved_with(reading, fields)) move_with_price(reading[id], *model, kind);
  const Value value = reading[id];
  const Movement movement = read_movement(reading, fields, value.stream, value.provenance.price_class);
  reading[id].movement = movement;
  if (const auto tracked = fields.text("tracks"); tracked && value.is_valid)
    reading[id].provenance.tracks = read_tracked_id(reading, *fields.at("tracks"), *tracked, value);
}

ValueId read_any_value(Reading& reading, const Cursor& written, const ValueKind& kind, bool may_move) {
  const auto cursor = reading.follow_use(written);
  const ValueId id = reading.add_value(cursor.value_or(written));
  if (!cursor) return id;
  if (cursor->node->is_map()) {
    read_mapping(reading, Fields(reading, *cursor, sections::value()), id, kind, may_move);
  } else if (auto form = read_plain_form(reading, *cursor, kind)) {
    apply_form(reading, reading[id], std::move(*form), kind);
  }
  reading.scale(id, *cursor);
  return id;
}

Cursor keeping(Cursor cursor, bool value_keys) {
  Node part =
      value_keys || cursor.node->is_map() ? *cursor.node : Node{.kind = Node::Kind::map, .where = cursor.where()};
  std::erase_if(part.members,
                [&](const Member& member) { return (sections::value().find(member.key) != nullptr) != value_keys; });
  cursor.node = share(std::move(part));
  return cursor;
}

}  // namespace

Cursor value_part(const Cursor& cursor) { return keeping(cursor, true); }
Cursor other_part(const Cursor& cursor) { return keeping(cursor, false); }

ValueId read_value(Reading& reading, const Cursor& cursor, const ValueKind& kind) {
  return read_any_value(reading, cursor, kind, kind.role != Role::change);
}

ValueId read_draw(Reading& reading, const Cursor& cursor, const ValueKind& kind) {
  return read_any_value(reading, cursor, kind, false);
}

std::optional<std::size_t> read_months(Reading& reading, const Cursor& cursor, std::size_t fewest) {
  const auto hours = read_known(reading, cursor, kinds::kPeriod);
  if (!hours) return std::nullopt;
  reading.scenario.values.back().step = kHoursPerMonth;
  const double exact = *hours / kHoursPerMonth;
  const double whole = std::round(exact);
  if (whole > limits::kMonths) {
    reading.error(cursor.where(), msg::period_over_limit(cursor.key, limits::kMonths));
    return std::nullopt;
  }
  if (std::abs(exact - whole) <= 1e-9 && whole >= static_cast<double>(fewest)) return static_cast<std::size_t>(whole);
  const auto problem = fewest > 0 ? msg::period_not_whole_or_zero : msg::period_not_whole;
  reading.error(cursor.where(), problem(cursor.key, figure(plain_number(exact, 4)),
                                        counted(std::max(fewest, static_cast<std::size_t>(whole)), "month")));
  return std::nullopt;
}

std::optional<double> read_known(Reading& reading, const Cursor& cursor, const ValueKind& kind) {
  const Value& value = reading[read_any_value(reading, cursor, kind, false)];
  if (!value.is_valid) return std::nullopt;
  if (!value.distribution.is_known()) {
    reading.error(value.where, msg::must_be_known(ticked(cursor.key), kind.example));
    return std::nullopt;
  }
  const bool is_monthly_volatility = kind.role == Role::volatility && value.unit.period_hours == kHoursPerMonth;
  return value.median() * (is_monthly_volatility ? std::sqrt(kMonthsPerYear) : 1);
}

Provenance read_provenance(const Fields& fields) {
  if (fields.has("snapshot")) {
    for (const char* key : {"date", "source", "tracks", "valid_until"}) fields.refuse(key, msg::beside_snapshot);
  }
  Provenance origin{fields.date("date"), fields.text("source"), fields.text("note")};
  origin.valid_until = fields.date("valid_until");
  if (origin.valid_until && origin.valid_until < origin.date) fields.refuse("valid_until", msg::valid_before_date);
  if (const auto vat = fields.word("vat")) origin.vat = static_cast<Vat>(*vat);
  return origin;
}

}  // namespace tco
