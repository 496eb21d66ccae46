#include "starter/shortlist.hpp"

#include <algorithm>
#include <set>

#include "analysis/ranking.hpp"
#include "input/yaml_writer.hpp"
#include "messages/starter.hpp"

namespace tco {
namespace {

constexpr std::size_t kMostOfAKind = 3;
constexpr std::uint64_t kScreeningTrials = 256;

constexpr std::string_view kPreface =
    R"(# A first scenario, from `tco init`. Each figure marked as assumed is a guess: put in your own.
# `a to b` is a range that you are 90 % sure of, and `snapshot` is a dated price that `tco prices show` traces.
# For checks in your editor, run `tco schema > tco.schema.json` here, and remove the first `#` of the next line.
## yaml-language-server: $schema=tco.schema.json
)";

struct SizedOffer {
  const Offer* offer;
  const Offer::Size* size;
  double mean = kNever;
};

/// Edits of an option wait until the options are known.
Study draft(Study study, const std::string& yaml, Edits edits, bool has_all_options) {
  std::erase_if(edits,
                [&](const Edit& edit) { return !has_all_options && edit.path.owner().kind == Owner::Kind::option; });
  study.tree = edited(ScenarioTree::parse(*study.tree.files, decode_source("the new scenario", yaml)), edits);
  return study;
}

/// Those that are feasible, the cheapest first.
std::vector<SizedOffer> screened(const Starter& starter, const Edits& edits, const Study& study,
                                 const Execution& execution) {
  std::vector<SizedOffer> candidates;
  for (const Offer& offer : starter.offers) {
    for (const Offer::Size& size : offer.sizes) candidates.push_back({&offer, &size});
  }
  const auto variant = [&](std::size_t i) {
    return draft(study, starter.heading + candidates[i].size->yaml, edits, false).read();
  };
  const auto rankings = rankings_of(candidates.size(), variant, kScreeningTrials, execution);
  if (!rankings.empty() && std::ranges::none_of(rankings, [](const Ranking& one) { return one.errors.empty(); }))
    throw InputError(rankings.front().errors);
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (rankings[i].winner() != nullptr) candidates[i].mean = rankings[i].winner()->mean;
  }
  std::erase_if(candidates, [](const SizedOffer& one) { return one.mean == kNever; });
  std::ranges::stable_sort(candidates, [](const SizedOffer& a, const SizedOffer& b) { return a.mean < b.mean; });
  return candidates;
}

/// The comment at the end of the key's line, unless an edit has made it untrue.
std::string kept_comment(const Member& member, const Source& source) {
  const std::function<bool(const Node&)> is_edited = [&](const Node& node) {
    return node.where.source != source || std::ranges::any_of(node.members, [&](const Member& inner) {
             return inner.where.source != source || is_edited(*inner.value);
           });
  };
  if (member.where.source != source || is_edited(*member.value)) return "";
  const std::size_t start = member.where.offset;
  const std::string line = source->text.substr(start, source->text.find('\n', start) - start);
  const std::size_t mark = line.find(" # ");
  return mark == std::string::npos ? "" : line.substr(mark + 3);
}

}  // namespace

Shortlist Shortlist::of(const Needs& needs, const Edits& edits, const Study& study, const Execution& execution) {
  const Starter starter = Starter::of(needs, *study.prices, study.catalogue, study.today);
  const auto candidates = screened(starter, edits, study, execution);
  Shortlist shortlist{"", starter.offers.size(), starter.notes};
  std::string options;
  for (const auto& [kind, lack] : {std::pair<std::string_view, Message>{"on-prem", msg::no_machine_serves()},
                                   {"cloud", msg::no_rental_serves()},
                                   {"api", msg::no_api_serves()}}) {
    std::set<std::string> families;
    for (const SizedOffer& one : candidates) {
      if (one.offer->kind == kind && families.size() < kMostOfAKind && families.insert(one.offer->family).second)
        options += one.size->yaml;
    }
    if (families.empty()) shortlist.notes.push_back(lack);
  }
  if (options.empty()) return shortlist;
  const Study chosen = draft(study, starter.heading + options, edits, true);
  static_cast<void>(chosen.read());
  shortlist.yaml = kPreface;
  for (const Message& note : shortlist.notes) shortlist.yaml += "# " + note.english() + "\n";
  shortlist.yaml +=
      "\n" + to_yaml(*chosen.tree.root, [&](const Member& member) { return kept_comment(member, chosen.tree.source); });
  return shortlist;
}

}  // namespace tco
