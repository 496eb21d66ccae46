#pragma once

#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

// The standard's stable sort is compiled anew for each call, which is slow. These share one, by sorting indices.
namespace tco {

/// The indices below `count` in the order that `comes_before` gives. Equals keep their order.
std::vector<std::size_t> stable_order(std::size_t count,
                                      const std::function<bool(std::size_t, std::size_t)>& comes_before);

template <class T>
void reorder(std::vector<T>& items, const std::vector<std::size_t>& order) {
  std::vector<T> ordered;
  ordered.reserve(items.size());
  for (const std::size_t i : order) ordered.push_back(std::move(items[i]));
  items = std::move(ordered);
}

/// As `std::ranges::stable_sort`.
template <class T, class Less = std::less<>, class Key = std::identity>
void sort_stably(std::vector<T>& items, const Less& less = {}, const Key& key = {}) {
  reorder(items, stable_order(items.size(), [&](std::size_t a, std::size_t b) {
            return less(std::invoke(key, items[a]), std::invoke(key, items[b]));
          }));
}

/// As `std::stable_partition`.
template <class T, class Test>
void move_to_front(std::vector<T>& items, const Test& belongs_in_front) {
  sort_stably(items, std::greater(), belongs_in_front);
}

}  // namespace tco
