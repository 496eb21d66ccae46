#pragma once

#include <filesystem>
#include <string>

#include "scenario/edit/scenario_tree.hpp"

namespace tco {

/// What a scenario names a file for.
enum class FileRole { log, benchmark, catalogue, model };

/// What stands in place of a file's name. A curve's log may be replaced by a list, which then stands for the whole
/// curve.
using ReplaceFile = std::function<NodePtr(const std::filesystem::path& file, FileRole role)>;

/// The tree as YAML, with what it extends merged in. Comments and scalings are not in it.
std::string as_one_file(const ScenarioTree& tree, const ReplaceFile& replace);

/// The text of the tree's own file with its edits, for the file `target`: the files that it names are found from there.
/// It keeps its comments and what it extends, unless its layout does not allow that. Scalings are not in it.
std::string as_file_at(const ScenarioTree& tree, const std::filesystem::path& target);

}  // namespace tco
