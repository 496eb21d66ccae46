#pragma once

#include <optional>
#include <vector>

#include "document/document.hpp"
#include "sizing/size_question.hpp"

// What `tco size` prints.
namespace tco {

Document size_view(const SizeQuestion& question);
std::string size_json(const SizeQuestion& question);

/// `asked` has no card.
Document fitting_cards_view(const SizeQuestion& asked, const std::vector<SizeQuestion>& cards);
std::string fitting_cards_json(const SizeQuestion& asked, const std::vector<SizeQuestion>& cards);

/// The deployment's card may be missing.
Document rule_of_thumb_view(const Deployment& deployment, double margin);
std::string rule_of_thumb_json(const Deployment& deployment, double margin);

}  // namespace tco
