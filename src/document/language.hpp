#pragma once

#include <map>
#include <string>

#include "input/files.hpp"

namespace tco {

/// The words and the number format of a report. Each is a file under `models/languages/`.
class Language {
 public:
  /// As the terminal words things, for whoever edits the scenario.
  static const Language& english();
  /// A code under `models/languages/`, or the path of such a file. Throws TextError or InputError.
  static Language named(const std::string& name, const Files& files);

  [[nodiscard]] const std::string& code() const { return code_; }

  /// The phrase, with the arguments in place of its `{}`.
  template <class... Arguments>
  std::string operator()(std::string_view phrase, const Arguments&... arguments) const {
    return fill_in(looked_up(phrases_, phrase), {std::string(arguments)...});
  }
  /// `1,250.5 EUR/month`: a figure with its unit, which holds none of the user's own text.
  [[nodiscard]] std::string figure(std::string_view english) const;
  /// A key of the format or a cost line. An entry for `under.english` comes first.
  [[nodiscard]] std::string word(std::string_view english, const std::string& under = "") const;
  /// A reason or a warning, with quotes for its backticks. One that the language lacks stays in English, without its
  /// cure.
  [[nodiscard]] std::string translate(const Message& message) const;

  using Dictionary = std::map<std::string, std::string, std::less<>>;
  [[nodiscard]] const Dictionary& phrases() const { return phrases_; }

 private:
  static std::string_view looked_up(const Dictionary& dictionary, std::string_view english);
  [[nodiscard]] std::string worded(const Message& message) const;

  std::string code_ = "en";
  std::string decimal_mark_ = ".";
  std::string thousands_mark_ = ",";
  Dictionary words_;
  Dictionary phrases_;
  Dictionary messages_;  ///< By id.
};

}  // namespace tco
