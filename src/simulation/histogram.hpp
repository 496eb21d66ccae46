#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace tco {

/// Percentiles in memory that does not grow with the count. The order in which numbers are added changes nothing.
/// A percentile is exact where its bucket holds one distinct number, and interpolated within the bucket otherwise.
class Histogram {
 public:
  /// For amounts, with buckets that are 0.02 % wide at most.
  Histogram() = default;
  /// For break-evens, with buckets by the month plus one. Each pair of options has such histograms, so the more options
  /// there are, the wider their buckets.
  static Histogram of_months(std::size_t options) {
    Histogram histogram;
    histogram.dropped_bits_ = 52 - (options <= 6 ? 12 : options <= 16 ? 9 : 7);
    histogram.offset_ = 1;
    return histogram;
  }

  /// +infinity stands for "never". It ranks last. NaN is not allowed.
  void add(std::span<const double> numbers);
  /// The other has the same buckets.
  void add(const Histogram& other);

  [[nodiscard]] std::uint64_t count() const { return count_; }
  [[nodiscard]] std::uint64_t finite_count() const { return count_ - nevers_; }

  /// The smallest number that at least `percent` % of all are at or below; nothing if that is a "never".
  [[nodiscard]] std::optional<double> percentile(unsigned percent) const;

 private:
  struct Bucket {
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -std::numeric_limits<double>::infinity();
    std::uint64_t count = 0;
  };
  static constexpr std::size_t kBucketsPerPage = 128;
  using Page = std::array<Bucket, kBucketsPerPage>;

  /// The numbers of one sign, by magnitude.
  class Side {
   public:
    /// Counts the number in this side; the caller counts it in the bucket.
    Bucket& bucket_at(std::size_t index);
    void add(const Side& other);
    [[nodiscard]] double at_rank(std::uint64_t rank, double leeway) const;  ///< From 1.
    std::uint64_t count = 0;

   private:
    Page& new_page(std::size_t page);

    std::size_t first_page_ = 0;
    std::vector<std::unique_ptr<Page>> pages_;
  };

  unsigned dropped_bits_ = 52 - 12;
  double offset_ = 0;
  Side negative_;
  Side positive_;
  std::uint64_t nevers_ = 0;
  std::uint64_t count_ = 0;
};

}  // namespace tco
