#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <type_traits>
#include <vector>

// What the standard algorithms lack. Whoever includes this has those too.
namespace tco {

/// What `make` gives for each item. It may be a pointer to a member.
template <class Range, class Make>
auto map_each(const Range& items, const Make& make) {
  std::vector<std::decay_t<decltype(std::invoke(make, *std::begin(items)))>> made;
  made.reserve(std::size(items));
  for (const auto& item : items) made.push_back(std::invoke(make, item));
  return made;
}

/// The size of the range if the item is not in it.
template <class Range, class Item>
std::size_t index_of(const Range& items, const Item& item) {
  return static_cast<std::size_t>(std::find(std::begin(items), std::end(items), item) - std::begin(items));
}

template <class Range, class Item>
bool contains(const Range& items, const Item& item) {
  return index_of(items, item) < std::size(items);
}

/// Appends the item unless it is there, and returns its index.
template <class T>
std::size_t add_once(std::vector<T>& items, const std::type_identity_t<T>& item) {
  const std::size_t index = index_of(items, item);
  if (index == items.size()) items.push_back(item);
  return index;
}

template <class T>
void append(std::vector<T>& items, const std::type_identity_t<std::vector<T>>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

}  // namespace tco
