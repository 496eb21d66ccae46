#pragma once

#include <optional>
#include <vector>

#include "report/report.hpp"
#include "sizing/size_question.hpp"

// What `tco size` prints.
namespace tco {

Report size_report(const SizeQuestion& question);
std::string size_json(const SizeQuestion& question);

/// `asked` has no card.
Report fitting_cards_report(const SizeQuestion& asked, const std::vector<SizeQuestion>& cards);
std::string fitting_cards_json(const SizeQuestion& asked, const std::vector<SizeQuestion>& cards);

/// The deployment's card may be missing.
Report rule_of_thumb_report(const Deployment& deployment, double margin);
std::string rule_of_thumb_json(const Deployment& deployment, double margin);

}  // namespace tco
