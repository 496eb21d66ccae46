#include "scenario/key_path.hpp"

#include <utility>

#include "core/text.hpp"

namespace tco {

KeyPath::KeyPath(std::string text) : text_(std::move(text)) {
  static const Key blank;
  const std::vector<Step> all = steps();
  key_ = all.back().key != nullptr ? all.back().key : &blank;
  if (key_->section != nullptr && !key_->section->plain_key.empty())
    key_ = key_->section->find(key_->section->plain_key);
  if (all.front().text == "workload") owner_.kind = Owner::Kind::workload;
  if (all.front().text == "options") owner_ = {Owner::Kind::option, all.size() > 1 ? all[1].text : ""};
}

std::vector<KeyPath::Step> KeyPath::steps() const {
  std::vector<Step> steps;
  const Section* section = &sections::scenario();
  const Key* key = nullptr;
  bool expects_name = false;
  for (std::string& text : split(text_, '.')) {
    const bool is_name =
        std::exchange(expects_name, false) && !(key->may_be_one_value && sections::value().find(text) != nullptr);
    if (!is_name) {
      // Below a value, or a section that is written as one, come the keys of a value's mapping.
      key = section->find(text);
      if (key == nullptr) key = sections::own_cost().find(text);
      if (key == nullptr) key = sections::job().find(text);
      section = key != nullptr && key->section != nullptr ? key->section : &sections::value();
      expects_name =
          key != nullptr && (key->holds_names() || (key->type == Key::Type::list && key->section != nullptr));
    }
    // A route has the name of some work, and then that of a member.
    if (is_name && key->type == Key::Type::routes && !steps.back().is_name) expects_name = true;
    steps.push_back({std::move(text), key, is_name});
  }
  return steps;
}

std::string KeyPath::short_text() const {
  return owner_.kind == Owner::Kind::option ? text_.substr(text_.find('.') + 1) : text_;
}

std::pair<std::string, std::string> KeyPath::split_at_owner() const {
  if (owner_.kind == Owner::Kind::scenario) return {"", text_};
  const std::string owner = owner_.kind == Owner::Kind::workload ? "workload" : of_option(owner_.option).text();
  return {owner, text_.substr(owner.size() + 1)};
}

}  // namespace tco
