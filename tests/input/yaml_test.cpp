#include "input/yaml.hpp"

#include <fmt/format.h>

#include "support/helpers.hpp"

namespace tco::testing {
namespace {

NodePtr tree_of(const std::string& bytes) {
  Diagnostics diagnostics;
  NodePtr root = parse_yaml(decode_source("a.yaml", bytes), diagnostics);
  diagnostics.throw_if_errors();
  return root;
}

std::string yaml_error(const std::string& bytes) {
  return error_from([&] { tree_of(bytes); });
}

}  // namespace

TEST_CASE("a file reads the same however it was saved") {
  using namespace std::string_literals;
  for (const std::string& bytes : {"a: 5 €\n"s,
                                   "\xEF\xBB\xBF"
                                   "a: 5 €\r\n"s,
                                   "a: 5 \x80\r"s, "a:\u00A05\u00A0€"s, "a: “5 €”"s, "a:\t5 €"s,
                                   "\xFF\xFE"
                                   "a\0:\0 \0"
                                   "5\0 \0\xAC\x20"s,
                                   "\xFE\xFF\0a\0:\0 \0"
                                   "5\0 \x20\xAC"s,
                                   "---\na: 5 €\n---\n"s}) {
    CHECK(tree_of(bytes)->members.at(0).value->text == "5 €");
  }
  CHECK(yaml_error("PK\3\4\0\0"s) == containing("not a text file"));
}

TEST_CASE("a short file with one accent or symbol is not taken for another encoding") {
  for (const std::string name : {"Crème", "£", "Größe", "4×3090", "año"})
    CHECK(decode_source("a", "name: " + name)->text == "name: " + name);
  CHECK(decode_source("a", "name: Cr\xE8me \xA3")->text == "name: Crème £");
  CHECK(decode_source("a", {"a\0:\0 \0\xE8\0", 8})->text == "a: è");
}

TEST_CASE("scalars stay text, and null differs from nothing") {
  const NodePtr root = tree_of("a: 010\nb: no\nc: null\nd:\nnull: 1\n");
  CHECK(root->find("a")->value->text == "010");
  CHECK(root->find("b")->value->text == "no");
  CHECK(root->find("c")->value->kind == Node::Kind::null);
  CHECK(root->find("d")->value->kind == Node::Kind::empty);
  CHECK(root->find("null") != nullptr);
}

TEST_CASE("a merge key fills in what the mapping lacks") {
  const NodePtr merged = tree_of("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}\n")->find("b")->value;
  CHECK(merged->find("x")->value->text == "1");
  CHECK(merged->find("y")->value->text == "3");
}

TEST_CASE("an error shows its line, with a caret that counts characters") {
  CHECK(yaml_error("a: {é: 1, é: 2}\n") ==
        "a.yaml:1:11: error: the key `é` is repeated from line 1; keep one\n"
        "    1 | a: {é: 1, é: 2}\n"
        "      |           ^\n");
}

TEST_CASE("what the YAML library would get wrong is an error") {
  CHECK(yaml_error("a: {price: 0,15 €}") == containing("quote it: `price: \"0,15 €\"`"));
  CHECK(yaml_error("a: \"open\nb: 2\n") == containing("never closed"));
  CHECK(yaml_error("a: \"open\nb: shut\"\n") == containing("swallows the keys"));
  CHECK(yaml_error("a: &a [*a]") == containing("inside its own anchor"));
  CHECK(yaml_error(",") == containing("stray character"));
  CHECK(yaml_error("a:\n\tb: 1") == containing("a.yaml:2:1: error: YAML cannot tell how deep a tab"));
  CHECK(yaml_error("a: {b: 1\nc: 2") == containing("a.yaml:1:4: error: this bracket is not closed"));
  CHECK(yaml_error("a: 1\n---\nb: 2") == containing("second YAML document"));
  CHECK(yaml_error("a: !include b") == containing("`!include`"));
}

TEST_CASE("documents past a limit are refused by name") {
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 9; ++i)
    bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
  CHECK(yaml_error(bomb) == containing("a million nodes"));
  CHECK(yaml_error(std::string(64, '[') + std::string(64, ']')) == "no error");
  CHECK(yaml_error(std::string(65, '[') + std::string(65, ']')) == containing("64 levels"));
  CHECK(yaml_error("a: &a " + std::string(40, '[') + std::string(40, ']') + "\nb: " + std::string(40, '[') + "*a" +
                   std::string(40, ']')) == containing("64 levels"));
  TemporaryFolder folder;
  const std::string big = folder.write("big.yaml", std::string((std::size_t{4} << 20U) + 1, '#'));
  CHECK(tco_command({"check", big}).err == containing("limit of 4 MiB"));
}

}  // namespace tco::testing
