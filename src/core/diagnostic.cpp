#include "core/diagnostic.hpp"

#include <fmt/format.h>

#include <string_view>
#include <tuple>
#include <utility>

#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/unicode.hpp"
#include "messages/core.hpp"

namespace tco {
namespace {

constexpr std::size_t kMostDiagnostics = 100;

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

std::string_view text_before(const Position& where) {
  return std::string_view(where.source->text).substr(0, where.offset);
}

std::string_view line_before(const Position& where) {
  const std::string_view before = text_before(where);
  return before.substr(before.rfind('\n') + 1);
}

std::string location(const Position& where) {
  if (!where.source) return "";
  return fmt::format("{}:{}:{}: ", printable(where.source->name), where.line(), where.column());
}

/// The line around the position, cut to a terminal's width, and a caret under it.
std::string excerpt(const Position& where) {
  constexpr std::size_t kColumns = 70;
  constexpr std::size_t kMostBefore = 56;
  std::string_view before = line_before(where);
  std::string_view after = std::string_view(where.source->text).substr(text_before(where).size());
  after = after.substr(0, after.find('\n'));
  std::string start;
  if (before.size() > kMostBefore) {
    before.remove_prefix(before.size() - kMostBefore / 2);
    while (!before.empty() && !starts_character(before.front())) before.remove_prefix(1);
    start = "…";
  }
  start += printable(before);
  const std::size_t indent = display_width(start);
  return fmt::format("{:>5} | {}{}\n      | {:{}}^\n", where.line(), start,
                     printable(shortened(after, kColumns - indent)), "", indent);
}

std::vector<Diagnostic> in_file_order(std::vector<Diagnostic> all) {
  const auto place = [](const Diagnostic& one) {
    const auto& source = one.where.source;
    return std::tuple(source ? std::string_view(source->name) : "", source ? source->first_line : 0, one.where.offset);
  };
  sort_stably(all, [&](const auto& a, const auto& b) { return place(a) < place(b); });
  return all;
}

}  // namespace

std::size_t Position::line() const {
  const std::string_view before = text_before(*this);
  return source->first_line + static_cast<std::size_t>(std::ranges::count(before, '\n'));
}

std::size_t Position::column() const {
  const std::string_view before = line_before(*this);
  return 1 + static_cast<std::size_t>(std::ranges::count_if(before, starts_character));
}

std::string Diagnostic::in_words(const Wording& say) const { return location(where) + printable(say(message)); }

std::string Diagnostic::as_error(const Wording& say) const {
  return fmt::format("{}{}\n{}", location(where), printable(say(msg::error_line(message))),
                     where.source && shows_line ? excerpt(where) : "");
}

InputError::InputError(std::vector<Diagnostic> errors) : errors_(std::move(errors)) {
  for (const auto& error : errors_) text_ += error.as_error();
}

InputError::InputError(Position where, Message message)
    : InputError(std::vector<Diagnostic>{{std::move(where), std::move(message)}}) {}

void Diagnostics::error(Position where, Message message, bool shows_line) {
  ++error_count_;
  add_once(errors_, {std::move(where), std::move(message), shows_line});
  if (errors_.size() < kMostDiagnostics) return;
  auto all = in_file_order(errors_);
  all.emplace_back().message = msg::too_many_errors(kMostDiagnostics);
  throw InputError(std::move(all));
}

void Diagnostics::warn(Position where, Message message) {
  if (warnings_.size() < kMostDiagnostics) {
    add_once(warnings_, {std::move(where), std::move(message)});
  } else if (warnings_.size() == kMostDiagnostics) {
    warnings_.emplace_back().message = msg::too_many_warnings(kMostDiagnostics);
  }
}

void Diagnostics::throw_if_errors() const {
  if (!errors_.empty()) throw InputError(in_file_order(errors_));
}

}  // namespace tco
