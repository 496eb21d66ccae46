#pragma once

#include <string>

#include "analysis/study.hpp"
#include "document/language.hpp"
#include "requests/host.hpp"
#include "simulation/execution.hpp"
#include "views/json.hpp"

namespace tco {

/// The version of what a shared link holds. Every later release must open it.
inline constexpr int kLinkFormat = 1;

/// One request of the page. Its accessors throw TextError for a key that is missing or wrong.
struct PageRequest {
  const Node& body;
  Study blank;  ///< With no scenario.
  std::string file_name;
  const Language& say;
  Execution execution;
  const Host& host;

  [[nodiscard]] const std::string& text(std::string_view key) const;
  [[nodiscard]] double number(std::string_view key, double low, double high) const;
  [[nodiscard]] Study study_of(const std::string& text) const;
  /// Of its `text`, with its `trials` if it has any. Throws InputError too.
  [[nodiscard]] Study study() const;
};

/// The edits that set the quantity at `path` to a `number` in its own unit, or to a `value` as the file would take it.
Edits edits_of_change(const Study& study, const Node& change);

// Each answers the request of its name, and throws TextError or InputError for a refusal.
Json session_route(const PageRequest& request);
/// The text of a file that the user chose, from its bytes.
Json decode_route(const PageRequest& request);
Json init_route(const PageRequest& request);
Json answer_route(const PageRequest& request);
Json postings_route(const PageRequest& request);
Json inputs_route(const PageRequest& request);
Json edit_route(const PageRequest& request);
Json offers_route(const PageRequest& request);
Json map_route(const PageRequest& request);
Json cases_route(const PageRequest& request);
Json best_route(const PageRequest& request);
Json share_route(const PageRequest& request);
/// The bytes of a file.
std::string download_route(const PageRequest& request);

}  // namespace tco
