#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/node.hpp"
#include "prices/price_book.hpp"
#include "sizing/catalogue.hpp"
#include "starter/needs.hpp"

namespace tco {

/// A kind of work of `models/starter.yaml`.
struct Use {
  std::string name;
  std::optional<People> count{};  ///< Its own people or, of batch work, its requests in a day.
};

/// The needs with their gaps filled, and the pieces of YAML that all parts of a first scenario share.
struct StartingPoint {
  enum class Scale { person, team, service };

  /// Throws TextError.
  StartingPoint(const Needs& asked, const PriceBook& book, const Catalogue& models, Date today);

  const Needs& needs;
  const PriceBook& prices;
  const Catalogue& catalogue;
  Date day;
  const Node& usual;  ///< `models/starter.yaml`.
  std::string country;
  std::string currency;
  std::vector<Use> uses;  ///< Apart from fine-tuning.
  bool has_jobs = false;
  std::optional<People> users;  ///< Absent for the log of a whole service, or if each use has its own.
  Scale scale = Scale::team;
  /// Each id's newest price, unless nobody can count on it, it is being retired, or its class has long left it behind.
  std::vector<const Price*> on_offer;

  [[nodiscard]] bool is_one_person() const { return scale == Scale::person; }
  [[nodiscard]] bool has_traffic() const { return needs.log || !uses.empty(); }
  /// Whether anything says that they pay for an API or a plan today.
  [[nodiscard]] bool pays_today() const { return needs.log || needs.api || needs.plan; }
  /// Whether that kind of work is served by the model that they tune.
  [[nodiscard]] bool is_tuned(const Use& use) const { return has_jobs && !pays_today() && use.name != "coding-agents"; }
  /// Whether machines run `needs.llm`, and no other is searched.
  [[nodiscard]] bool has_one_model() const;

  /// A range in USD as round figures in the scenario's currency.
  [[nodiscard]] std::string money(const Node& range, std::string_view per = "") const;
  /// `{snapshot: id}`, with its amount in a comment.
  [[nodiscard]] std::string looked_up(const Price& price) const;
  /// An option's line of `staff`. One person's own time is not paid for.
  [[nodiscard]] std::string staff(std::string_view kind) const;
};

/// The text, fit to be a step of a path.
std::string option_name(const std::string& text);

/// `GPT-5.6 Terra` for `gpt-5.6-terra`.
std::string id_in_words(const std::string& id);

}  // namespace tco
