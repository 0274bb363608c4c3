"""The installed library, used from outside the tree."""

import re
import shutil
import tempfile
import unittest
from pathlib import Path

from support import BUILD, ROOT, SANITIZED, Case

STRICT = ["-Wall", "-Wextra", "-Wconversion", "-pedantic-errors", "-Werror"]


def programs():
    pages = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    return [block for page in pages for block in re.findall(r"```c\n(.*?)```", page.read_text(), re.S)
            if "int main" in block]


@unittest.skipIf(SANITIZED, "a sanitized library needs its runtime")
class Installed(Case):
    def setUp(self):
        """Installs under a DESTDIR, and then moves the prefix."""
        super().setUp()
        with tempfile.TemporaryDirectory() as stage:
            self.call(["meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", stage])
            self.prefix = Path(shutil.move(next(Path(stage).glob("**/bin")).parent, self.folder / "prefix"))
        self.lib = next(self.prefix.glob("**/pkgconfig")).parent

    def build(self, compiler, source, *options):
        found = self.call(["pkg-config", f"--define-variable=prefix={self.prefix}", "--cflags", "--libs",
                           *(["--static"] if "-static" in options else []), "libmastermind"],
                          env={"PKG_CONFIG_PATH": str(self.lib / "pkgconfig")})
        self.call([compiler, *STRICT, *options, "-", "-o", "program", *found.stdout.split()], typed=source)

    def symbols(self, *arguments):
        return set(re.findall(r" [A-Z] (\S+)", self.call(["nm", *arguments]).stdout))

    def test_the_readme_program_shared_static_and_as_cpp(self):
        for compiler, *options in (["cc", "-std=c99", "-xc"], ["c++", "-std=c++11", "-xc++"],
                                   ["cc", "-static", "-xc"]):
            self.build(compiler, programs()[0], *options)
            path = {} if "-static" in options else {"LD_LIBRARY_PATH": str(self.lib)}
            self.assertIn(" 1 | B B W W | ", self.call(["./program"], typed="BBWW\n", env=path).stdout)
        linked = self.symbols("program")
        self.assertTrue("mm_game_guess" in linked and "mm_solver_create" not in linked)

    def test_the_programs_in_the_docs(self):
        self.assertGreater(len(programs()), 1)
        for source in programs()[1:]:
            self.build("cc", source, "-static", "-xc")
            self.assertIn(re.search(r"/\* Prints: (.*) \*/", source)[1], self.call(["./program"]).stdout)

    def test_beside_fmtmsg(self):
        self.build("cc", "#include <fmtmsg.h>\n#include <mastermind.h>\n"
                         "int main(void) { return MM_OK + MM_SUCCESS + !mm_version(); }\n", "-static", "-xc")
        self.call(["./program"])

    def test_the_static_library_needs_no_compiler_runtime(self):
        (self.folder / "empty.c").write_text("int main(void) { return 0; }\n")
        self.call(["cc", "empty.c", "-nodefaultlibs", "-Wl,--whole-archive", self.lib / "libmastermind.a",
                   "-Wl,--no-whole-archive", "-lm", "-lpthread", "-lc"])

    def test_cpp_enums_hold_later_values_at_the_size_they_have_in_c(self):
        header = "".join(path.read_text() for path in self.prefix.glob("include/**/*.h"))
        enums = re.findall(r"typedef enum (\w+)[^{]*{(.*?)}", header, re.S)
        self.assertGreater(len(enums), 3)
        source = 'extern "C" {\n#include <mastermind.h>\n}\nenum plain { ONE = 1 };\n'
        for name, body in enums:
            labels = "".join(f"case {each}: " for each in re.findall(r"(MM_\w+) = ", body))
            # Only an enum with a base type may be made from a number in braces.
            source += f"""static_assert(sizeof({name}{{100}}) == sizeof(plain), "");
                          bool all({name} value, int i) {{ switch (value) {{ {labels} break; }} return i < value; }}
                       """
        for size in ("-fno-short-enums", "-fshort-enums"):
            self.build("c++", source, "-std=c++17", "-xc++", "-fsyntax-only", "-Wswitch-enum", size)

    def test_the_program_finds_its_library(self):
        self.assertEqual(self.call([self.prefix / "bin/mm-cli", "score", "BWRG", "BBWW"]).stdout, "bw\n")
        for name in ("man/man1/mm-cli.1", "bash-completion/completions/mm-cli", "zsh/*/_mm-cli"):
            self.assertTrue(list(self.prefix.glob("share/" + name)), name)

    def test_exports_are_exactly_the_header(self):
        header = "".join(path.read_text() for path in self.prefix.glob("include/**/*.h"))
        declared = set(re.findall(r"^MM_API [^(]*?(\w+)\(", header, re.M))
        self.assertEqual(self.symbols("-D", "--defined-only", self.lib / "libmastermind.so"), declared)
        archive = self.symbols("--defined-only", self.lib / "libmastermind.a")
        self.assertEqual({name for name in archive if not name.startswith("mm_")}, set())
        tested = "".join(path.read_text() for path in ROOT.glob("tests/lib/*.c"))
        self.assertEqual({name for name in declared if name + "(" not in tested}, set())

    def test_the_library_keeps_to_itself(self):
        dynamic = self.call(["readelf", "-d", self.lib / "libmastermind.so"]).stdout
        self.assertIn("soname: [libmastermind.so.1]", dynamic)
        self.assertLessEqual(set(re.findall(r"Shared library: \[(lib\w+)", dynamic)),
                             {"libc", "libm", "libpthread"})
        used = self.symbols("--undefined-only", self.lib / "libmastermind.a")
        self.assertIn("malloc", used)
        self.assertFalse(used & {"printf", "puts", "stderr", "stdout", "fopen", "open", "getenv", "exit",
                                 "abort", "__assert_fail"})
        sections = self.call(["size", "-A", self.lib / "libmastermind.a"]).stdout
        self.assertEqual(set(re.findall(r"^\.(?:data|bss) +(\d+)", sections, re.M)), {"0"})
