#include "scenario/edit/as_one_file.hpp"

#include "core/ranges.hpp"
#include "input/yaml_writer.hpp"
#include "scenario/read/reading.hpp"

namespace tco {
namespace {

NodePtr with_files_found_from(const std::filesystem::path& folder, const NodePtr& node, const std::string& key,
                              const Files& files) {
  Node copy = *node;
  for (NodePtr& item : copy.items) item = with_files_found_from(folder, item, key, files);
  for (Member& member : copy.members) member.value = with_files_found_from(folder, member.value, member.key, files);
  if (!node->is_scalar() || !contains(std::array{"catalogue", "file", "model", "name"}, key))
    return share(std::move(copy));
  const auto file = files.canonical(std::filesystem::path(".") / folder_of({node}) / node->text);
  const bool is_a_file = file.has_extension() && contains(files.list(file.parent_path()), file);
  if (is_a_file) copy.text = file.lexically_proximate(folder).string();
  return share(std::move(copy));
}

}  // namespace

std::string as_one_file(const ScenarioTree& tree, const std::filesystem::path& target) {
  Node root = *with_files_found_from(tree.files->canonical("." / target.parent_path()), tree.root, "", *tree.files);
  std::erase_if(root.members, [](const Member& member) { return member.key == "extends"; });
  return to_yaml(root);
}

}  // namespace tco
