#pragma once

#include <string>
#include <vector>

#include "core/quantity.hpp"
#include "scenario/document.hpp"
#include "scenario/scenario.hpp"

namespace tco {

/// One key of a scenario that a what-if turns. Turning it is `--set`, except that a number keeps its movement and its
/// timing, and an estimate the estimates beside it.
class Knob {
 public:
  /// `scenario` is the document's, after planning. `path` may leave out `options.`.
  Knob(const Document& document, const Scenario& scenario, const std::string& path);
  /// The same, but it throws TextError, with the nearest paths, if the scenario has no quantity there.
  static Knob for_quantity(const Document& document, const Scenario& scenario, const std::string& path);

  [[nodiscard]] const std::string& path() const { return path_; }
  /// As the scenario has it; nothing for a word, or a key that is not there yet.
  [[nodiscard]] const std::optional<Value>& value() const { return value_; }
  void turn(Document& document, const std::string& text) const;

  /// `0.5` and `2 USD/h`: both in one unit, which is the scenario's if neither has one. Throws TextError.
  [[nodiscard]] std::pair<Quantity, Quantity> read_range(std::string_view from, std::string_view to) const;
  /// As the scenario would write it.
  [[nodiscard]] std::string text_of(const Quantity& quantity, int digits = 10) const;
  /// The nearest number that the key takes.
  [[nodiscard]] double snapped(double number) const;

 private:
  std::string path_;
  std::optional<Value> value_;
  std::vector<Value> estimates_beside_;
  DecimalMark mark_;
};

}  // namespace tco
