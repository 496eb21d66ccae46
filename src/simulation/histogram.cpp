#include "simulation/histogram.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <stdexcept>

namespace tco {

Histogram::Page& Histogram::Side::new_page(std::size_t page) {
  if (pages_.empty()) first_page_ = page;
  if (page < first_page_) {
    const std::size_t more = first_page_ - page;
    pages_.resize(pages_.size() + more);
    std::rotate(pages_.begin(), pages_.end() - static_cast<std::ptrdiff_t>(more), pages_.end());
    first_page_ = page;
  }
  if (page - first_page_ >= pages_.size()) pages_.resize(page - first_page_ + 1);
  return *(pages_[page - first_page_] = std::make_unique<Page>());
}

inline Histogram::Bucket& Histogram::Side::bucket_at(std::size_t index) {
  const std::size_t page = index / kBucketsPerPage;
  const std::size_t slot = page - first_page_;
  ++count;
  return (slot < pages_.size() && pages_[slot] ? *pages_[slot] : new_page(page))[index % kBucketsPerPage];
}

void Histogram::Side::add(const Side& other) {
  const std::uint64_t total = count + other.count;
  for (std::size_t page = 0; page < other.pages_.size(); ++page) {
    for (std::size_t i = 0; other.pages_[page] && i < kBucketsPerPage; ++i) {
      const Bucket& more = (*other.pages_[page])[i];
      Bucket& bucket = bucket_at((other.first_page_ + page) * kBucketsPerPage + i);
      bucket = {std::min(bucket.lowest, more.lowest), std::max(bucket.highest, more.highest),
                bucket.count + more.count};
    }
  }
  count = total;
}

double Histogram::Side::at_rank(std::uint64_t rank, double leeway) const {
  for (const auto& page : pages_) {
    if (!page) continue;
    for (const Bucket& bucket : *page) {
      if (rank > bucket.count) {
        rank -= bucket.count;
        continue;
      }
      if (rank == 1) return bucket.lowest;
      if (rank == bucket.count) return bucket.highest;
      const double share = static_cast<double>(rank - 1) / static_cast<double>(bucket.count - 1);
      return std::clamp(bucket.lowest + share * (bucket.highest - bucket.lowest), bucket.highest * (1 - leeway),
                        bucket.lowest * (1 + leeway));
    }
  }
  throw std::logic_error("a rank is beyond its histogram");
}

void Histogram::add(std::span<const double> numbers) {
  count_ += numbers.size();
  // Most pairs of options never change places.
  const bool is_uniform =
      !numbers.empty() && std::memcmp(numbers.data(), numbers.data() + 1, numbers.size_bytes() - sizeof(double)) == 0;
  if (is_uniform && numbers.front() == 0) return;
  if (is_uniform && numbers.front() == std::numeric_limits<double>::infinity()) {
    nevers_ += numbers.size();
    return;
  }

  // Most break-evens are 0 or never, in no order that a branch could foresee, so they are sifted out without one.
  std::array<double, 256> others;
  std::array<Bucket*, others.size()> buckets;
  for (std::size_t start = 0; start < numbers.size(); start += others.size()) {
    std::size_t kept = 0;
    std::uint64_t nevers = 0;
    for (const double number : numbers.subspan(start, std::min(others.size(), numbers.size() - start))) {
      const auto bits = std::bit_cast<std::uint64_t>(number);
      const auto is_never =
          static_cast<std::size_t>(bits == std::bit_cast<std::uint64_t>(std::numeric_limits<double>::infinity()));
      others[kept] = number;
      kept += static_cast<std::size_t>(bits << 1U != 0) - is_never;
      nevers += is_never;
    }
    nevers_ += nevers;
    for (std::size_t i = 0; i < kept; ++i) {
      buckets[i] = &(others[i] > 0 ? positive_ : negative_)
                        .bucket_at(std::bit_cast<std::uint64_t>(std::abs(others[i]) + offset_) >> dropped_bits_);
      __builtin_prefetch(buckets[i], 1);
    }
    for (std::size_t i = 0; i < kept; ++i) {
      buckets[i]->lowest = std::min(buckets[i]->lowest, std::abs(others[i]));
      buckets[i]->highest = std::max(buckets[i]->highest, std::abs(others[i]));
      ++buckets[i]->count;
    }
  }
}

void Histogram::add(const Histogram& other) {
  negative_.add(other.negative_);
  positive_.add(other.positive_);
  nevers_ += other.nevers_;
  count_ += other.count_;
}

std::optional<double> Histogram::percentile(unsigned percent) const {
  const std::uint64_t rank = std::max<std::uint64_t>(1, (count_ * percent + 99) / 100);
  if (rank > finite_count()) return std::nullopt;
  // No amount is further than this from the true percentile.
  const double leeway = offset_ == 0 ? 1.9e-4 : 1;
  if (rank <= negative_.count) return -negative_.at_rank(negative_.count - rank + 1, leeway);
  const std::uint64_t not_positive = finite_count() - positive_.count;
  return rank <= not_positive ? 0 : positive_.at_rank(rank - not_positive, leeway);
}

}  // namespace tco
