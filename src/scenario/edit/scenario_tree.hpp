#pragma once

#include <filesystem>
#include <string>

#include "core/diagnostic.hpp"
#include "importers/usage/trace.hpp"
#include "input/files.hpp"
#include "input/node.hpp"
#include "scenario/edit/scaling.hpp"

namespace tco {

/// A scenario's tree, with the files that it extends merged under it.
struct ScenarioTree {
  const Files* files = nullptr;  ///< Where the files that it names are read from.
  Source source;
  std::vector<Source> bases;  ///< The files that it extends, the farthest first.
  NodePtr root;
  std::vector<Scaling> scalings;  ///< The reader applies them.
  /// A file without `decimal` takes that of the file that it extends.
  std::map<const SourceText*, DecimalMark> decimal_marks;
  Diagnostics diagnostics;  ///< What parsing and merging found.
  std::shared_ptr<TraceCache> traces = std::make_shared<TraceCache>();

  /// Throws InputError.
  static ScenarioTree load(const Files& files, const std::filesystem::path& path);

  /// `extends` is looked up beside the file that the source is named after. Throws InputError.
  static ScenarioTree parse(const Files& files, const Source& source);

  /// Applies `--set`: puts `value`, a scalar or YAML in brackets, at a dotted path. `null` removes the key, and `x1.5`
  /// scales it. Its errors name `flag` in place of a file.
  void set(const std::string& path, const std::string& value, std::string_view flag = "--set");
  /// The same for a value that has been parsed.
  void set(const std::string& path, const NodePtr& value);
  /// Takes the option out of the comparison, but not those that are `like` it.
  void switch_off(const std::string& option);
  /// Puts a copy of its assumption in place of each `use` on the path, so that an edit there keeps the rest of it.
  void detach(const std::string& path);
  /// An empty node if nothing is written there.
  [[nodiscard]] const Node& at(const std::string& path) const;
  /// That of the file itself, and of what is set.
  [[nodiscard]] DecimalMark decimal_mark() const;

  /// A path may start at an option's name.
  [[nodiscard]] std::string full_path(const std::string& path) const;
};

}  // namespace tco
