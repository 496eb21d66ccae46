#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "input/node.hpp"

namespace tco {

/// What a field of a usage log stands for. `models/usage-fields.yaml` has the names of each.
enum class LogRole : std::size_t {
  time,
  day,
  end,
  id,
  model,
  project,
  key,
  tier,
  later_model,
  later_project,
  running_total,
  personal,
  utc,
  sums,
  more_pages,
  requests,
  input,
  fresh,
  tool_input,
  output,
  total,
  read_inside,
  read_beside,
  read_either,
  write_inside,
  write_beside,
  write_5m,
  write_1h,
  reasoning_inside,
  reasoning_beside,
  reasoning_either,
  tool_calls,
  ignore,
  unknown
};
inline constexpr std::size_t kLogRoles = static_cast<std::size_t>(LogRole::unknown) + 1;

/// What the user says that counts of these names are.
using CountMeanings = std::map<std::string, LogRole>;
/// `thinking=output`. Throws TextError.
CountMeanings::value_type parse_count_meaning(const std::string& text);

/// One path in a log, with its meaning. The fields below it are made as they are met.
class LogField {
 public:
  struct Label {
    LogRole role;
    int rank;  ///< The higher wins.
  };
  enum class Holds { fields, nothing, nothing_in_a_list, rows, parts, steps };

  /// The top of a row.
  explicit LogField(const CountMeanings& own) : own_(own) {}
  LogField& operator[](const std::string& key);

  std::string name;  ///< As the file writes it.
  std::vector<Label> labels;
  std::optional<Label> count;
  bool adds_up = false;  ///< It comes on top of other fields of its role.
  bool is_in_step = false;
  bool may_hold_json = false;
  Holds holds = Holds::fields;
  const Node* skip_rule = nullptr;

  [[nodiscard]] bool matters() const { return count || !labels.empty() || skip_rule != nullptr; }
  /// It may hold a text in place of a count.
  [[nodiscard]] bool is_weak() const { return count && count->rank < 0; }

 private:
  void find_count(const std::string& word);

  const CountMeanings& own_;
  std::string path_;  ///< Squashed.
  std::map<std::string, std::unique_ptr<LogField>> below_;
};

}  // namespace tco
