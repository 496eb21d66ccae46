#pragma once

#include <string_view>
#include <vector>

#include "scenario/value_kinds.hpp"

// The one table of keys. The reader, its errors, `--set`, `solve` and the reference page all come from it.
namespace tco {

struct Section;

/// The kinds of option that take a key, as bits in the order of `Option::kKinds`.
namespace takes {
inline constexpr unsigned kOnPrem = 1;
inline constexpr unsigned kCloud = 2;
inline constexpr unsigned kApi = 4;
inline constexpr unsigned kMix = 8;
inline constexpr unsigned kSuppliers = kOnPrem | kCloud | kApi;
inline constexpr unsigned kAll = kSuppliers | kMix;
}  // namespace takes

struct Key {
  enum class Type {
    value,  ///< May be uncertain, and may move.
    known,  ///< A quantity that is neither.
    text,   ///< One of `words`, if there are any.
    date,
    flag,
    curve,
    list,
    section,
    named_sections,  ///< The user's names, each over a `section`.
    named_values,    ///< The user's names, each over a value of `kind`.
    routes,          ///< A member or shares, for all the work or under each name of it.
    changes,         ///< The user's names, each over paths and what `--set` would put there.
  };

  /// How `solve` looks for the value at which the answer flips.
  enum class Search {
    if_asked,  ///< It is no main input, so only `--for` searches it.
    usual,
    from_zero,       ///< A rate that is not searched below 0.
    share_of_price,  ///< From nothing to the whole price.
  };

  std::string_view name{};
  Type type = Type::value;
  const ValueKind* kind = nullptr;
  const Section* section = nullptr;
  std::vector<std::string_view> words{};
  bool is_required = false;
  std::string_view default_text{};  ///< Read as if the user had written it.
  unsigned option_kinds = takes::kAll;
  std::string_view help{};
  Search search = Search::if_asked;
  bool takes_vat = true;          ///< Whether `tax.vat` comes on top, if it is an option's price.
  bool is_in_label = true;        ///< Whether a report names it: `chat · requests` leaves out `traffic`.
  bool may_be_one_value = false;  ///< In place of its named values.
  bool holds_quantity = false;    ///< A text that is read as one.
  bool is_threshold = false;      ///< An amount that a rule compares with, and nobody pays.
  bool is_trend = false;          ///< It is how the value above it moves, not an input of its own.

  [[nodiscard]] bool holds_names() const { return type >= Type::named_sections; }
};

struct Section {
  std::string_view example{};
  std::string_view plain_key{};  ///< The key that a plain value stands for, if one may stand for the section.
  std::vector<Key> keys{};

  [[nodiscard]] const Key* find(std::string_view name) const;
};

namespace sections {

const Section& scenario();

/// The keys of a value's mapping form; those of a cost, which adds its timing; and those of a job, which adds its
/// model.
const Section& value();
const Section& own_cost();
const Section& job();

const Section& week_curve();

}  // namespace sections

/// Whether the key says which form a value has, as `uniform` and `use` do.
bool is_form_key(std::string_view name);

}  // namespace tco
