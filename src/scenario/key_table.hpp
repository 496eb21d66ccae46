// The words in which `keys.cpp` and `option_keys.cpp` write the table of keys.
#pragma once

#include <initializer_list>
#include <type_traits>
#include <utility>

#include "core/ranges.hpp"
#include "scenario/keys.hpp"

namespace tco::key_table {

using Type = Key::Type;
using Keys = std::vector<Key>;
using Text = std::string_view;

inline Key uncertain(Text name, const ValueKind& kind, Text help) {
  return {.name = name, .kind = &kind, .help = help, .search = Key::Search::usual};
}
inline Key known(Text name, const ValueKind& kind, Text help) {
  return {.name = name, .type = Type::known, .kind = &kind, .help = help};
}
inline Key other(Text name, Type type, Text help) { return {.name = name, .type = type, .help = help}; }
inline Key word(Text name, std::vector<Text> words, Text help) {
  return {.name = name, .type = Type::text, .words = std::move(words), .help = help};
}
inline Key group(Text name, const Section& section, Text help, Type type = Type::section) {
  return {.name = name,
          .type = type,
          .section = &section,
          .help = help,
          .is_in_label = type == Type::section || type == Type::list};
}
inline Key named(Text name, const ValueKind& kind, Text help) {
  return {.name = name,
          .type = Type::named_values,
          .kind = &kind,
          .help = help,
          .search = Key::Search::usual,
          .is_in_label = false};
}

template <class Fact>
Key with(Fact Key::*fact, std::type_identity_t<Fact> value, Key key) {
  key.*fact = value;
  return key;
}
inline Key required(Key key) { return with(&Key::is_required, true, std::move(key)); }
inline Key by_default(Text text, Key key) { return with(&Key::default_text, text, std::move(key)); }
inline Key searched(Key::Search search, Key key) { return with(&Key::search, search, std::move(key)); }
inline Key without_vat(Key key) { return with(&Key::takes_vat, false, std::move(key)); }
inline Key threshold(Key key) { return with(&Key::is_threshold, true, without_vat(std::move(key))); }
inline Key in_label(bool is_named, Key key) { return with(&Key::is_in_label, is_named, std::move(key)); }

inline Keys only_for(unsigned option_kinds, Keys keys) {
  for (Key& key : keys) key.option_kinds = option_kinds;
  return keys;
}

inline Keys joined(std::initializer_list<Keys> parts) {
  Keys all;
  for (const Keys& part : parts) append(all, part);
  return all;
}

Keys movement_and_provenance();
const Section& model();
const Section& latency();
const Section& option();

}  // namespace tco::key_table
