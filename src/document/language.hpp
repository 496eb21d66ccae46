#pragma once

#include <map>
#include <string>
#include <vector>

#include "input/files.hpp"

namespace tco {

/// The words and the number format of a report. English is the text in the code; any other is a data file.
class Language {
 public:
  static const Language& english();
  /// `en`, a code under `models/languages/`, or the path of such a file. Throws TextError or InputError.
  static Language named(const std::string& name, const Files& files);

  [[nodiscard]] const std::string& code() const { return code_; }

  /// The phrase, with the arguments in place of its `{}`.
  template <class... Arguments>
  std::string operator()(std::string_view phrase, const Arguments&... arguments) const {
    return filled(looked_up(phrases_, phrase), {std::string(arguments)...});
  }
  /// `1,250.5 EUR/month`: a figure with its unit, which holds none of the user's own text.
  [[nodiscard]] std::string figure(std::string_view english) const;
  /// A key of the format or a cost line. An entry for `under.english` comes first.
  [[nodiscard]] std::string word(std::string_view english, const std::string& under = "") const;
  /// A reason or a warning that a lower part has put into words, with quotes for its backticks.
  [[nodiscard]] std::string translate(const std::string& message) const;

 private:
  using Dictionary = std::map<std::string, std::string, std::less<>>;

  static std::string_view looked_up(const Dictionary& dictionary, std::string_view english);
  [[nodiscard]] std::string translated(const std::string& message) const;
  static std::string filled(std::string_view pattern, const std::vector<std::string>& arguments);

  std::string code_ = "en";
  std::string decimal_mark_ = ".";
  std::string thousands_mark_ = ",";
  Dictionary words_;
  Dictionary phrases_;
  std::vector<std::pair<std::string, std::string>> messages_;
};

}  // namespace tco
