#include "scenario/edit/as_one_file.hpp"

#include "core/ranges.hpp"
#include "importers/models/model_name.hpp"
#include "input/yaml_patch.hpp"
#include "input/yaml_writer.hpp"
#include "scenario/edit/rewrite.hpp"
#include "scenario/read/reading.hpp"

namespace tco {
namespace {

NodePtr with_files_replaced(const NodePtr& node, const std::string& key, const Files& files,
                            const ReplaceFile& replace) {
  const auto file_in = [&](const Node& scalar) -> std::optional<std::filesystem::path> {
    if (!scalar.is_scalar()) return std::nullopt;
    const auto file = files.canonical(std::filesystem::path(".") / folder_of({share(scalar)}) / scalar.text);
    return contains(files.list(file.parent_path()), file) &&
                   (file.has_extension() || key == "curve" || is_gguf_file(file, files))
               ? std::optional(file)
               : std::nullopt;
  };
  const bool is_curve = key == "curve" || key == "tariff";
  if (const auto log = is_curve ? file_in((*node)["file"]) : std::nullopt) {
    if (NodePtr weights = replace(*log, FileRole::log); weights->is_list()) return weights;
  }
  if (const auto file =
          contains(std::array{"benchmark", "catalogue", "file", "model", "name"}, key) ? file_in(*node) : std::nullopt)
    return replace(*file, key == "catalogue"                ? FileRole::catalogue
                          : key == "model" || key == "name" ? FileRole::model
                                                            : FileRole::benchmark);
  Node copy = *node;
  for (NodePtr& item : copy.items) item = with_files_replaced(item, key, files, replace);
  for (Member& member : copy.members) member.value = with_files_replaced(member.value, member.key, files, replace);
  return share(std::move(copy));
}

}  // namespace

std::string as_one_file(const ScenarioTree& tree, const ReplaceFile& replace) {
  Node root = *with_files_replaced(tree.root, "", *tree.files, replace);
  std::erase_if(root.members, [](const Member& member) { return member.key == "extends"; });
  return to_yaml(root);
}

std::string as_file_at(const ScenarioTree& tree, const std::filesystem::path& target) {
  const auto folder = tree.files->canonical("." / target.parent_path());
  const auto name_there = [&](const std::filesystem::path& file, FileRole = {}) {
    return scalar_at({}, file.lexically_proximate(folder).string());
  };
  ScenarioTree moved = tree;
  moved.root = with_files_replaced(tree.root, "", *tree.files, name_there);
  try {
    const std::string text = rewritten(ScenarioTree::parse(*tree.files, tree.source), moved);
    return tree.bases.empty()
               ? text
               : with_member(text, {"extends"}, name_there(tree.files->canonical(tree.bases.back()->name)));
  } catch (const TextError&) {
    return as_one_file(tree, name_there);
  }
}

}  // namespace tco
