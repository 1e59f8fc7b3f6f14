"""The manual's examples work as it says. Each page is followed from top to bottom, in a folder of its own."""
import json
import os
import re
import subprocess
import unittest
from pathlib import Path

from harness import FRAY, ROOT, SANITIZED, Case

BUILD = Path(FRAY).parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)
# A script is run if it has nothing but fray's commands. Those that need a server's database are in tests/server.
COMMAND = re.compile(r"(build/)?fray (?!backup|restore|merge)")
SHORTCUTS = [(r"--html \S+", ""),  # a build without Node has no page
             (r"--turns \d+", ""),
             (r"fray campaign", r"\g<0> --turns 1"),
             (r"fray tactic", r"\g<0> --effort 100"),
             (r"fray serve", r"\g<0> --openapi")]  # which reads its flags, and does not listen


def wording(text):
    """Without the numbers and the bars, which move when the dice do."""
    return " ".join(re.sub(r"[-+]?[\d.]+%?|\b(all|none)\b|[█▉▊▋▌▍▎▏·]", " ", text).split())


class Page(Case):
    def run_script(self, script):
        for pattern, replacement in SHORTCUTS:
            script = re.sub(pattern, replacement, script)
        done = subprocess.run(["sh", "-ec", script], cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True,
                              env={**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"}, encoding="utf-8")
        self.assertEqual(done.returncode, 0, f"{script}\n{done.stdout}{done.stderr}")
        return done.stdout

    def follow(self, page):
        """A YAML block that opens with its file's name is saved for the commands after it, and any other is checked.
        A sheet is saved under the name that was last mentioned. A block of text is part of the latest output."""
        (self.folder / "build").symlink_to(BUILD)
        printed, ask = "", None
        for block in BLOCK.finditer(page):
            language, text = block.groups()
            if language == "sh" and all(map(COMMAND.match, text.replace("\\\n", "").splitlines())):
                printed = self.run_script(text)
            elif language == "text":
                for line in text.splitlines():
                    self.assertIn(wording(line), wording(printed))
            elif language == "yaml" and (name := re.match(r"# (\w+\.yaml)\n", text)):
                self.write(name[1], text)
            elif language == "yaml":
                self.text("check", self.write("example.yaml", text))
            elif language == "csv":
                names = re.findall(r"`(\w+\.csv)`", page[:block.start()])
                if names:
                    self.write(names[-1], text)
                else:
                    self.text("check", self.write("example.csv", text))
            elif language == "json" and text.startswith('{"call"'):
                ask, request = ask or self.engine(), json.loads(text)
                if "file" in request:
                    request["files"] = {request["file"]: self.read(request["file"])}
                ask(**request)


for path in PAGES:
    if BLOCK.search(page := path.read_text(encoding="utf-8")):
        setattr(Page, f"test_{path.stem}", lambda self, page=page: self.follow(page))


@unittest.skipIf(SANITIZED, "a sanitized library loads only into a sanitized program")
class Program(Case):
    def test_the_first_program_compiles_and_gives_the_commands_odds(self):
        source = self.write("first.c", BLOCK.search((ROOT / "docs/library.md").read_text(encoding="utf-8"))[2])
        subprocess.run(["cc", "-Wall", "-Wextra", "-Werror", source, f"-I{ROOT}/include", f"-L{BUILD}", "-lfray",
                        f"-Wl,-rpath,{BUILD}", "-o", "first"], cwd=self.folder, check=True)
        chance = self.json("odds", "clash.yaml", "--seed", 1, "--trials", 20000)["wins"]["attacker"]["p"]
        printed = subprocess.check_output("./first", cwd=self.folder, text=True)
        self.assertEqual(printed, f"attacker wins {100 * chance:.1f}%\n")
