#pragma once

#include <optional>
#include <string>

#include "importers/prices/feed.hpp"
#include "input/node.hpp"

namespace tco {

/// In USD per million tokens.
struct TokenPrices {
  std::optional<double> input{};
  std::optional<double> output{};
  std::optional<double> cached{};
  std::optional<double> cache_write{};
  std::optional<double> cache_write_1h{};  ///< For a cache that lasts an hour.
};

/// One model's prices at one API, in USD per million tokens or per request.
struct PriceList {
  std::string provider;  ///< As the feed names them.
  std::string model;
  Date date;
  std::string source;
  TokenPrices usual{};
  TokenPrices for_long{};
  std::optional<double> long_above{};  ///< The input tokens past which those apply.
  std::optional<double> batch_input{};
  std::optional<double> batch_output{};
  std::optional<double> request{};
  std::string note{};
  std::string retires{};  ///< As in a Price.
};

/// Adds `provider/model/input` and so on, or skips the whole list with the reason.
void add_price_list(Import& import, const PriceList& list);

/// What a feed's expiry date makes of `retires`. One that is no date still says that the model is going.
std::string retirement_from(const Node& expiry);

/// From USD per token.
std::optional<double> per_million(std::optional<double> per_token);

}  // namespace tco
