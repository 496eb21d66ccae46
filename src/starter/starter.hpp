#pragma once

#include <string>
#include <vector>

#include "analysis/study.hpp"

namespace tco {

/// What a newcomer knows. Whatever is absent is assumed, and marked so.
struct Needs {
  Llm llm;
  std::string model;  ///< As the scenario will name it: an id, or the absolute path of a `config.json`.
  std::optional<std::uint64_t> users{};
  std::optional<std::string> country{};
  std::optional<std::string> currency{};
  std::optional<std::string> quantization{};
  std::optional<std::string> requests{};  ///< For each user and day; a number or a range, as are the next two.
  std::optional<std::string> input{};
  std::optional<std::string> output{};
  std::optional<std::string> horizon{};
};

/// In lower case: `es`, `us-ca`. Throws TextError.
std::string country_code(const std::string& written);

/// One way to serve the work, in the sizes in which it comes.
struct Offer {
  struct Size {
    std::string name;
    std::string yaml;  ///< An entry of `options`, with comments.
  };

  std::string_view kind;
  std::string family;       ///< Of each family, a shortlist takes only the cheapest.
  std::vector<Size> sizes;  ///< The smallest first.
};

/// The pieces of a first scenario, as commented YAML, from the catalogue and the dated prices.
struct Starter {
  std::string heading;  ///< All but `options`.
  std::vector<Offer> offers{};
  std::vector<Message> notes{};  ///< What could not be found, each a sentence.

  /// Throws TextError.
  static Starter of(const Needs& needs, const PriceBook& prices, const Catalogue& catalogue, Date day);
};

}  // namespace tco
