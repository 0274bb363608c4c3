"""./dev on a machine that lacks things. Its PATH has only mocks, so nothing is ever installed."""

import fcntl
import os
import pty
import select
import shutil
import sys
import termios

from support import ROOT, Case

INSTALL = "apt-get install --no-install-recommends python3"
INSTALLED = ["apt-get update -qq", "apt-get install -qqy --no-install-recommends python3"]


class Dev(Case):
    def setUp(self):
        super().setUp()
        self.bin, self.log, self.root = (self.folder / name for name in ("bin", "log", "the project"))
        self.bin.mkdir()
        self.root.mkdir()
        shutil.copy(ROOT / "dev", self.root)
        for name in ("bash", "sh", "dirname", "cat", "cp"):
            (self.bin / name).symlink_to(shutil.which(name))
        self.mock("../python3", 'echo "python3 in $PWD: $1, $2" >>"$LOG"')
        self.mock("apt-get", 'echo "apt-get $*" >>"$LOG"; [ "$1" = update ] || cp python3 bin')
        self.mock("sudo", 'echo sudo >>"$LOG"; exec "$@"')
        self.mock("id", "echo 1000")
        self.ran = f"python3 in {self.folder.resolve()}: {self.root}/lib/amalgamate.py, out"

    def mock(self, name, script):
        (self.bin / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.bin / name).chmod(0o755)

    def dev(self, arguments=("amalgamate", "out"), answer=None, status=0, ci=""):
        """Standard error is always a pipe. There is a terminal only if there is an answer to type."""
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, (answer or "").encode())
        self.log.write_text("")
        done = self.call([self.root / "dev", *arguments], status=status, start_new_session=True,
                         preexec_fn=lambda: answer and fcntl.ioctl(terminal, termios.TIOCSCTTY, 0),
                         env={"PATH": str(self.bin), "LOG": str(self.log), "CI": ci})
        self.said, self.screen = done.stderr, ""
        while select.select([keyboard], [], [], 0)[0]:
            self.screen += os.read(keyboard, 4096).decode()
        return self.log.read_text().splitlines()

    def test_a_terminal_is_asked(self):
        for refusal in ("n\n", "\x04"):
            self.assertEqual(self.dev(answer=refusal, status=1), [])
            self.assertIn(f'Run "sudo {INSTALL}"? [Y/n]', self.screen)
        self.assertEqual(self.dev(answer="\n"), ["sudo", *INSTALLED, self.ran])

    def test_a_terminal_is_asked_even_as_root_in_ci(self):
        self.mock("id", "echo 0")
        self.assertEqual(self.dev(answer="n\n", ci="true", status=1), [])
        self.assertIn(f'Run "{INSTALL}"?', self.screen)

    def test_without_a_terminal_the_command_is_printed(self):
        self.assertEqual(self.dev(status=1), [])
        self.assertIn(f"run: sudo apt-get update && sudo {INSTALL}\n", self.said)

    def test_ci_installs_once(self):
        self.assertEqual(self.dev(ci="true"), ["sudo", *INSTALLED, self.ran])
        self.assertEqual(self.dev(ci="true"), [self.ran])

    def test_root_installs_without_sudo(self):
        self.mock("id", "echo 0")
        self.assertEqual(self.dev(), [*INSTALLED, self.ran])

    def test_no_sudo(self):
        (self.bin / "sudo").unlink()
        for options in ({}, {"ci": "true"}, {"answer": "y\n"}):
            self.assertEqual(self.dev(status=1, **options), [])
            self.assertIn(f"run as root: apt-get update && {INSTALL}\n", self.said)
            self.assertNotIn("Run", self.screen)
        self.dev(["play"], status=1)
        self.assertEqual(self.said.count("there is no sudo"), 1)

    def test_no_apt(self):
        (self.bin / "apt-get").unlink()
        self.assertEqual(self.dev(ci="true", status=1), [])
        self.assertIn("package as: python3\n", self.said)

    def test_a_failed_installation_stops_the_command(self):
        self.mock("apt-get", "exit 100")
        self.assertEqual(self.dev(ci="true", status=1), ["sudo"])
        self.assertIn("not installed: python3", self.said)

    def test_prepare_installs_for_all_checks_at_once_and_runs_none(self):
        (self.bin / "sort").symlink_to(shutil.which("sort"))
        shutil.copytree(ROOT / "tests/checks", self.root / "tests/checks")
        _, _, install = self.dev(["prepare"], ci="true")
        self.assertLessEqual({"meson", "tmux", "abigail-tools", "clang-tidy", "wine"}, set(install.split()))

    def test_a_package_that_the_system_lacks_stops_no_other_and_only_its_own_check(self):
        self.mock("apt-get", """case "$*" in *rare*) exit 100;; *simulate* | update*) ;;
            *) echo "apt-get $*" >>"$LOG"; cp python3 bin;; esac""")
        (self.root / "tests/checks").mkdir(parents=True)
        (self.root / "tests/checks/odd.sh").write_text(f"cd {self.folder}; need rare python3; false")
        self.assertEqual(self.dev(["check", "odd"], ci="true", status=77), ["sudo", INSTALLED[1]])
        self.assertIn('not run: the check "odd". Install what Debian packages as: rare\n', self.said)
        (self.root / "tests/checks/odd.sh").write_text("from_conda_forge zig zig; false")
        self.dev(["check", "odd"], status=77)
        self.assertIn("Put zig on the PATH", self.said)
        self.mock("zig", "true")
        self.dev(["check", "odd"], status=1)

    def test_amalgamate_needs_a_folder(self):
        self.assertEqual(self.dev(["amalgamate"], status=2), [])
        self.assertIn("amalgamate DIR", self.said)


class Report(Case):
    """What ./dev test prints, for a project whose tests are scripts."""

    SCRIPTS = {
        "check": "echo '100%: Checks: 5, Failures: 0, Errors: 0'",
        "unittest": r"printf 'Ran 3 tests in 1s\n\nOK (skipped=1)\n' >&2",
        "wrong": "echo 'game.c:7: 2 != 3'; seq 200; echo '50%: Checks: 4, Failures: 1, Errors: 1'; exit 1",
        "silent": "exit 3",
    }

    def test_counts_and_failures(self):
        project = "project('scripts')\n"
        for name, script in self.SCRIPTS.items():
            (self.folder / name).write_text(script)
            project += f"test('{name}', find_program('sh'), args: files('{name}'))\n"
        (self.folder / "meson.build").write_text(project)
        self.call(["meson", "setup", "build"])
        run = [sys.executable, ROOT / "tests/checks/run_tests.py", "build"]

        self.assertEqual(self.call([*run, "check", "unittest"]).stdout, "7 passed, 0 failed, 1 skipped\n")
        said = self.call(run, status=1).stdout
        self.assertIn("wrong: FAIL, exit status 1\ngame.c:7: 2 != 3\n", said)
        self.assertIn("silent: FAIL, exit status 3\n", said)
        self.assertTrue(said.endswith("\n9 passed, 3 failed, 1 skipped\n"), said)
        self.assertIn("No test ran", self.call([*run, "misspelled"], status=1).stderr)
