#pragma once

#include <string>
#include <vector>

#include "scenario/keys.hpp"

namespace tco {

/// The part of a scenario in which a key stands.
struct Owner {
  enum class Kind { scenario, workload, option };

  Kind kind = Kind::scenario;
  std::string option{};  ///< Its name.
  bool operator==(const Owner&) const = default;
};

/// A dotted path such as `options.rig.staff.rate`, read against the table of keys. Users choose some of its steps, so
/// code asks for its key and its owner, and never looks at its text.
class KeyPath {
 public:
  struct Step {
    std::string text;
    const Key* key = nullptr;  ///< For a name, the key that holds it. Null if the table has no such key.
    bool is_name = false;      ///< The user chose it.
  };

  KeyPath() : KeyPath("") {}
  explicit KeyPath(std::string text);
  static KeyPath of_option(const std::string& name) { return KeyPath("options." + name); }
  static KeyPath of_assumption(const std::string& name) { return KeyPath("assumptions." + name); }

  /// The innermost key or, for a section, the key that a plain value there stands for. A blank one if there is none.
  [[nodiscard]] const Key& key() const { return *key_; }
  [[nodiscard]] const Owner& owner() const { return owner_; }
  [[nodiscard]] std::vector<Step> steps() const;
  [[nodiscard]] KeyPath parent() const { return KeyPath(text_.substr(0, text_.rfind('.'))); }
  [[nodiscard]] KeyPath child(const std::string& step) const { return KeyPath(text_ + "." + step); }

  [[nodiscard]] const std::string& text() const { return text_; }
  /// Without `options.`, for a narrow column.
  [[nodiscard]] std::string short_text() const;
  /// `options.rig` and `staff.rate`. The first is empty for a key of the scenario itself.
  [[nodiscard]] std::pair<std::string, std::string> split_at_owner() const;

  bool operator==(const KeyPath& other) const { return text_ == other.text_; }

 private:
  std::string text_;
  const Key* key_;
  Owner owner_;
};

}  // namespace tco
