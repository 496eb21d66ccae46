#include "scenario/read/option_list.hpp"

#include <algorithm>

#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"
#include "scenario/edit/overlay.hpp"
#include "scenario/read/fields.hpp"

namespace tco {
namespace {

class LikeMerger {
 public:
  LikeMerger(Reading& reading, std::vector<Cursor>& options)
      : reading_(reading), options_(options), names_(map_each(options, &Cursor::key)) {}

  void merge(std::size_t i) {
    const Member* like = options_[i].node->find("like");
    if (like == nullptr || like->value->kind == Node::Kind::null || contains(done_, i)) return;
    const auto name = reading_.text(options_[i].child(*like));
    const std::size_t base = index_of(names_, name.value_or(""));
    chain_.push_back(names_[i]);
    if (name && base == names_.size())
      reading_.error(like->value->where, msg::like_unknown(ticked(*name), suggestion(*name, names_)));
    if (name && contains(chain_, *name))
      reading_.error(like->value->where, msg::like_cycle(join(chain_, " → ") + " → " + *name));
    // Without its base, every key of the option would seem to be missing.
    if (base == names_.size() || contains(chain_, *name)) reading_.diagnostics.throw_if_errors();
    merge(base);
    options_[i].node = merge_over(options_[base].node, options_[i].node, reading_.diagnostics);
    chain_.pop_back();
    done_.push_back(i);
  }

 private:
  Reading& reading_;
  std::vector<Cursor>& options_;
  std::vector<std::string> names_;
  std::vector<std::string> chain_;
  std::vector<std::size_t> done_;
};

}  // namespace

OptionList OptionList::of(Reading& reading, std::vector<Cursor> written) {
  LikeMerger merger(reading, written);
  for (std::size_t i = 0; i < written.size(); ++i) merger.merge(i);
  move_to_front(written, [](const Cursor& option) { return !says_yes((*option.node)["part"].text); });
  const auto names = map_each(written, &Cursor::key);
  auto bases = map_each(written, [&](const Cursor& option) {
    const Node& like = (*option.node)["like"];
    return like.is_scalar() ? std::optional(index_of(names, trim(like.text))) : std::nullopt;
  });
  return {std::move(written), std::move(bases)};
}

}  // namespace tco
