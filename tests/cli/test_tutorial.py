"""The tutorial works as it says."""
import os
import re
import subprocess
from pathlib import Path

from harness import FRAY, ROOT, Case


def wording(text):
    """Without the numbers and the bars, which move when the dice do."""
    return " ".join(re.sub(r"[-+]?[\d.]+%?|\b(all|none)\b|[█▉▊▋▌▍▎▏·]", " ", text).split())


class Tutorial(Case):
    def test_each_step_runs_and_prints_what_the_page_shows(self):
        page = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
        environment = {**os.environ, "PATH": f"{Path(FRAY).parent}:{os.environ['PATH']}"}
        printed = ""
        for language, block in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL):
            if language == "sh":
                printed = subprocess.check_output(block, shell=True, cwd=self.folder, env=environment, encoding="utf-8")
            elif language == "text":
                for line in block.splitlines():
                    self.assertIn(wording(line), wording(printed))
            else:
                self.write("units.csv" if language == "csv" else block.split()[1], block)
        self.assertIn('tests="2" failures="0"', self.read("balance.xml"))
