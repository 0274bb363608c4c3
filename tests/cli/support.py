"""Driving the real programs. MM_BUILD names the build folder."""

import json
import os
import shlex
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["MM_BUILD"])
CLI = str(BUILD / "cli/mm-cli")
SANITIZED = os.environ.get("MM_SANITIZE", "none") != "none"
ENV = {name: value for name, value in os.environ.items()
       if name not in ("NO_COLOR", "MM_KERNEL", "TMUX")}
# No test may touch the history of whoever runs it. Each case gets a folder of its own.
ENV["XDG_STATE_HOME"] = str(BUILD.resolve() / "state")


def cases(name):
    lines = (ROOT / f"tests/cases/{name}.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    assert rows
    return rows


def flags(text):
    return [] if text == "-" else text.split()


def talk(command, **options):
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                            bufsize=1, **{"env": ENV, **options})


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        state = tempfile.TemporaryDirectory()
        self.addCleanup(state.cleanup)
        ENV["XDG_STATE_HOME"] = state.name
        self.history = Path(state.name) / "mastermind"

    def call(self, command, typed=b"", status=0, env=None, **options):
        done = subprocess.run(
            command, input=typed.encode() if isinstance(typed, str) else typed,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": self.folder,
               "env": {**ENV, **(env or {})}, "timeout": 120, **options})
        done.stdout, done.stderr = (done.stdout or b"").decode(), done.stderr.decode()
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def cli(self, *arguments, **options):
        return self.call([CLI, *arguments], **options)

    def events(self, *arguments, **options):
        lines = self.cli("--json", *arguments, **options).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def assertHas(self, reply, **fields):
        self.assertEqual({name: reply.get(name) for name in fields}, fields)


class Terminal:
    """A shell command in a tmux server of its own."""

    def __init__(self, case, command, width=80, height=24, name="tmux"):
        self.base = ["tmux", "-u", "-f", "/dev/null", "-S", str(case.folder / name)]
        self.tmux("new-session", "-d", "-x", width, "-y", height, "-c", case.folder,
                  "bash", "-c", f"trap : INT; {command}; echo status=$?; exec sleep 600")
        case.addCleanup(self.tmux, "kill-server")

    def tmux(self, *arguments):
        return subprocess.run(self.base + [str(each) for each in arguments], check=True, env=ENV,
                              stdout=subprocess.PIPE, text=True).stdout

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def wait(self, text, *options):
        deadline = time.monotonic() + 30
        while text not in (screen := self.tmux("capture-pane", "-p", *options)):
            assert time.monotonic() < deadline, f"no {text!r} in:\n{screen}"
            time.sleep(0.02)
        return screen

    def enter(self, line, then):
        self.press("-l", line + "\r")
        return self.wait(then)


def shell(*arguments):
    return shlex.join([CLI, *arguments])
