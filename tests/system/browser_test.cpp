#include "system/browser.hpp"

#include "support/helpers.hpp"

namespace tco::testing {

TEST_CASE("a Mac's browser is found inside its application") {
  TemporaryFolder folder;
  const std::string program = folder.write("Google Chrome.app/Contents/MacOS/Google Chrome", "");
  std::filesystem::permissions(program, std::filesystem::perms::owner_all);
  CHECK(find_browser("", "/nowhere:" + folder / "") == program);
  CHECK(find_browser(folder / "Google Chrome.app/", "") == program);
  CHECK_THROWS_AS(find_browser("", "/nowhere"), SystemError);
}

}  // namespace tco::testing
