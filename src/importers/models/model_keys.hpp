#pragma once

#include <initializer_list>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "input/node.hpp"

namespace tco {

/// The keys that describe a model. It notes which are read, so that none that bears on the cache is passed over.
/// Everything here throws InputError.
class ModelKeys {
 public:
  explicit ModelKeys(const Node& keys) : keys_(keys) {}

  const Node& operator[](std::string_view key) const;

  /// Whether it is there, and is not null, false, 0 or empty. This does not count as reading it.
  [[nodiscard]] bool is_set(std::string_view key) const;
  [[nodiscard]] bool flag(std::string_view key) const { return (*this)[key].text == "true"; }

  /// The first of these keys that has a number; `fallback` if none has.
  [[nodiscard]] double number(std::initializer_list<std::string_view> keys, double fallback = 0) const;
  [[nodiscard]] double needed(std::string_view key, double fallback = 0) const;

  /// A count of layers, held to its limit.
  [[nodiscard]] std::size_t layer_count(std::string_view key, double fallback = 0) const;

  /// The first `layers` entries of a list; nothing if the key is no list. Any more are those of draft layers.
  [[nodiscard]] std::vector<NodePtr> by_layer(std::string_view key, std::size_t layers) const;

  /// The same as numbers, with a flag as 0 or 1. One number stands for every layer, and `fallback` for none.
  [[nodiscard]] std::vector<double> numbers_by_layer(std::string_view key, std::size_t layers,
                                                     double fallback = 0) const;

  /// Counts as reading keys that only repeat others, or that do not matter here.
  void pass_over(std::initializer_list<std::string_view> keys) const;

  [[noreturn]] void refuse(std::string_view key) const;
  void refuse_unread(std::size_t layers) const;

 private:
  const Node& keys_;
  mutable std::set<std::string, std::less<>> read_;
};

}  // namespace tco
