"""What the scripts do on a machine without apt. Homebrew is played by a script that notes what it is asked."""
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]


class WithoutApt(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for program in ("dirname", "tr"):
            (self.folder / program).symlink_to(shutil.which(program))

    def add_program(self, name, script):
        (self.folder / name).write_text("#!/bin/sh\n" + script)
        (self.folder / name).chmod(0o755)

    def install(self, already_there=None):
        if already_there is not None:
            self.add_program("cmake", "")
            self.add_program("brew", f"""case $1 in list) printf '%s\\n' {" ".join(already_there)};;
                --prefix) echo /opt/brew;; *) echo "brew $*";; esac""")
        script = 'set -eu; source "$0"; install_build_packages; echo "${CMAKE_PREFIX_PATH-}"'
        return subprocess.run([shutil.which("bash"), "-c", script, ROOT / "scripts/common.sh"],
                              env={"PATH": str(self.folder)}, capture_output=True, text=True)

    def formula_dependencies(self):
        return set(re.findall(r'depends_on "(.+?)"', (ROOT / "packaging/tco.rb.in").read_text()))

    def test_homebrew_is_asked_for_what_the_formula_needs(self):
        ran = self.install(["boost-build", "fmt"])
        asked = re.search("brew install --formula (.*)", ran.stderr)[1].split()
        self.assertCountEqual(asked, self.formula_dependencies() - {"fmt"})
        self.assertEqual(ran.stdout, "/opt/brew\n")

    def test_nothing_is_installed_twice(self):
        ran = self.install(self.formula_dependencies())
        self.assertEqual((ran.returncode, ran.stderr), (0, ""))

    def test_without_cmake_it_says_so(self):
        ran = self.install()
        self.assertEqual(ran.returncode, 3)
        self.assertIn("needs CMake", ran.stderr)

    def test_cmake_names_all_missing_libraries_and_no_other(self):
        hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("pugixml", "fmt")]
        ran = subprocess.run(["cmake", "-S", ROOT, "-B", self.folder / "build", *hidden],
                             capture_output=True, text=True)
        self.assertRegex(ran.stderr, r"not found:\s+pugixml\s+fmt\s+Install")


if __name__ == "__main__":
    unittest.main()
