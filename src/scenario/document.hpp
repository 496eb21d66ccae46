#pragma once

#include <filesystem>
#include <string>

#include "core/diagnostic.hpp"
#include "input/node.hpp"
#include "input/source_file.hpp"
#include "scenario/reading.hpp"

namespace tco {

/// A scenario's tree, with the files that it extends merged under it.
struct Document {
  Source source;
  std::vector<Source> bases;  ///< The files that it extends, the farthest first.
  NodePtr root;
  Reading::DecimalMarks decimal_marks;  ///< A file without `decimal` takes that of the file that it extends.
  Diagnostics diagnostics;              ///< What parsing and merging found.
  std::shared_ptr<TraceCache> traces = std::make_shared<TraceCache>();

  /// Throws InputError.
  static Document load(const std::filesystem::path& path);

  /// `extends` is looked up beside the file that the source is named after. Throws InputError.
  static Document parse(const Source& source);

  /// Applies `--set`: puts `value`, a scalar or YAML in brackets, at a dotted path. `null` removes the key.
  /// Errors are laid at the door of `flag`.
  void set(const std::string& path, const std::string& value, std::string_view flag = "--set");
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
