"""Every command has help, whose example runs and whose flags are in the manual."""
import os
import re
import subprocess
from pathlib import Path

from harness import FRAY, ROOT, Case


class Help(Case):
    def helps(self):
        names = re.findall(r"^  fray ([\w-]+).*  ", self.text("--help"), re.MULTILINE)
        self.assertGreaterEqual(len(names), 10)
        return {name: self.text(name, "--help") for name in names}

    def test_every_example_runs(self):
        self.write("assault.yaml", self.text("new", "assault"))
        self.write("orders.yaml", self.text("new", "orders"))
        self.write("war.yaml", self.text("new", "war"))
        self.write("balance.yaml", self.text("new", "balance"))
        self.write("sheet.csv", "Unit,Health,attack,DPS\nman,10,4,2.5\n")
        for part in 1, 2:
            self.write(f"part{part}.json", self.text("matchups", "fleet", "--seed=1", f"--shard={part}/2"))
        path = f"{Path(FRAY).parent}:{os.environ['PATH']}"
        for name, text in self.helps().items():
            if name in ("serve", "backup", "restore", "host-link"):  # tests/server has a database for these
                continue
            done = subprocess.run(text.splitlines()[-1], shell=True, cwd=self.folder, env={**os.environ, "PATH": path},
                                  stdin=subprocess.DEVNULL, capture_output=True)
            self.assertEqual((done.returncode, done.stderr), (0, b""), text)

    def test_the_manual_has_every_command_and_flag(self):
        manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
        for name, text in self.helps().items():
            for word in [f"fray {name}", *re.findall(r"^  (--\w+)", text, re.MULTILINE)]:
                self.assertTrue(f"`{word}" in manual, word)

    def test_no_arguments_is_a_usage_error_with_help(self):
        self.assertEqual(self.fray(status=2).stdout, self.text("help"))
