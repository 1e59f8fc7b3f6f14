"""scripts/need, on a pretend machine whose only commands are those that each test gives it."""
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

NEED = Path(__file__).parents[2] / "scripts/need"
ROOT_USER, PLAIN_USER, APT = {"id": "echo 0"}, {"id": "echo 1000"}, {"apt-get": 'echo "apt-get $*"'}


def need(groups, commands):
    with tempfile.TemporaryDirectory() as folder:
        for name in "bash", "env", "true":
            Path(folder, name).symlink_to(shutil.which(name))
        for name, body in commands.items():
            Path(folder, name).write_text(f"#!/bin/sh\n{body}\n")
            Path(folder, name).chmod(0o755)
        return subprocess.run([NEED, *groups], env={"PATH": folder}, capture_output=True, text=True)


class Need(unittest.TestCase):
    def test_it_is_silent_when_nothing_is_missing(self):
        done = need(["format"], {"clang-format": ""})
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))

    def test_it_lists_and_then_installs_only_what_is_missing(self):
        done = need(["lint"], {**ROOT_USER, **APT, "mypy": "", "flake8": ""})
        lines = done.stdout.splitlines()
        self.assertEqual(done.returncode, 0)
        self.assertEqual(lines[0], "Missing packages: clang-tidy shellcheck")
        self.assertRegex(lines[-1], r"^apt-get install (-\S+ )+clang-tidy shellcheck$")

    def test_it_uses_sudo_when_not_root(self):
        done = need(["format"], {**PLAIN_USER, **APT, "sudo": 'printf "sudo "; "$@"'})
        self.assertIn("sudo apt-get install", done.stdout)

    def test_with_no_apt_or_no_rights_it_says_what_to_install_and_stops(self):
        for commands in ROOT_USER, {**PLAIN_USER, **APT}, {**PLAIN_USER, **APT, "sudo": "exit 1"}:
            done = need(["format"], commands)
            self.assertEqual(done.returncode, 1)
            self.assertEqual(done.stdout, "Missing packages: clang-format\n")
            self.assertIn("apt-get install clang-format", done.stderr)
