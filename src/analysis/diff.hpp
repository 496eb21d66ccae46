#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "input/source_file.hpp"

namespace tco {

/// What a diff needs of the JSON that `tco run` prints. Lists keep their order.
struct SavedRun {
  struct Input {
    std::string path;
    std::string text;      ///< For people.
    std::string identity;  ///< Equal for inputs that mean the same, whatever their units.
  };
  struct Option {
    std::string name;
    std::optional<Message> why_infeasible{};
    double mean = 0;
    double width = 0;  ///< Of the 90 % range.
    double probability_cheapest = 0;
    double base_total = 0;
    std::vector<std::pair<std::string, double>> lines{};
  };

  std::string label;
  std::string currency{};
  std::uint64_t trials = 0;
  std::uint64_t seed = 0;
  std::optional<std::string> recommendation{};
  bool is_too_close_to_call = false;
  std::vector<Input> inputs{};
  std::vector<Option> options{};

  /// Whether the text is a result rather than a scenario, which may be JSON too.
  static bool is_one(const Source& source);
  /// Throws InputError.
  static SavedRun read(const Source& source);
};

struct Diff {
  /// A side is absent where that run lacks the thing.
  template <class T>
  struct Change {
    std::string name;
    std::optional<T> before{};
    std::optional<T> after{};
  };
  struct OptionChange : Change<SavedRun::Option> {
    std::vector<Change<double>> lines{};  ///< Those that differ.
  };

  SavedRun before;
  SavedRun after;
  std::vector<Change<std::string>> inputs{};  ///< Those that differ.
  std::vector<OptionChange> options{};

  /// Throws TextError if the currencies differ.
  static Diff of(SavedRun before, SavedRun after);
  [[nodiscard]] bool verdict_moved() const { return before.recommendation != after.recommendation; }
};

}  // namespace tco
