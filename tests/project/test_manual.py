"""The manual's reference agrees with the tables in the source."""
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
STAT = re.compile(r'^STAT\(\w+, "(\w+)", \w+, (\w+), .*"(.+)"\)$', re.MULTILINE)


class Manual(unittest.TestCase):
    def test_every_stat_has_its_row(self):
        stats = STAT.findall((ROOT / "src/rules/stats.def").read_text(encoding="utf-8"))
        self.assertTrue(stats)
        rows = "".join(f"| `{name}` | {default} | {meaning} |\n" for name, default, meaning in stats)
        manual = (ROOT / "docs/packs.md").read_text(encoding="utf-8")
        self.assertTrue(rows in manual, f"docs/packs.md should have these rows:\n{rows}")
