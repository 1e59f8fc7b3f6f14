"""The manual's links lead somewhere, its tables agree with the source, and its counters hold in battle."""
import json
import os
import re
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STAT = re.compile(r'^STAT\(\w+, "(\w+)", \w+, (\w+), .*"(.+)"\)$', re.MULTILINE)
TYPE = re.compile(r"^\| `(\w+)` \| (\d+) \| \w+ \| (.+) \| (.+) \|$", re.MULTILINE)
FRAY = os.environ.get("FRAY", ROOT / "build/fray")
MANUAL = (ROOT / "docs/packs.md").read_text(encoding="utf-8")
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("bindings/*/*.md")]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each file that a page links to, with the anchor in it."""
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in targets]


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"(?m)^#+ (.+)", prose(page))}


def fray(*arguments, text=None):
    return json.loads(subprocess.check_output([FRAY, *arguments, "--json"], input=text, text=True))


def chance_to_win(pack, attacker, defender):
    sides = {"attacker": {"units": [attacker]}, "defender": {"units": [defender]}}
    scenario = json.dumps({"mode": "clash", "rules": pack, "sides": sides})
    return fray("odds", "-", "--seed", "1", "--trials", "300", text=scenario)["wins"]["attacker"]["p"]


class Manual(unittest.TestCase):
    def test_every_link_leads_to_a_file_and_a_heading(self):
        for page in PAGES:
            for target, anchor in links(page):
                with self.subTest(page=page.name, target=target.name, anchor=anchor):
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))

    def test_the_index_lists_every_page(self):
        index = ROOT / "docs/README.md"
        self.assertEqual(set(ROOT.glob("docs/*.md")) - {target for target, _ in links(index)}, {index})

    def test_each_stored_format_has_its_version(self):
        rows = re.findall(r"(?m)\| `(fray\w*)`.* \| (\d+) \|$", prose(ROOT / "docs/promises.md"))
        self.assertEqual({key: int(version) for key, version in rows}, fray("version")["formats"])

    def test_every_stat_has_its_row(self):
        stats = STAT.findall((ROOT / "src/rules/stats.def").read_text(encoding="utf-8"))
        self.assertTrue(stats)
        rows = "".join(f"| `{name}` | {default} | {meaning} |\n" for name, default, meaning in stats)
        self.assertTrue(rows in MANUAL, f"docs/packs.md should have these rows:\n{rows}")

    def test_each_built_in_type_has_its_cost_and_beats_its_prey_at_equal_cost(self):
        for pack, budget in ("ancient", 3000), ("fleet", 30000):
            rows = TYPE.findall(MANUAL.split(f"### {pack}\n")[1].split("\n#")[0])
            self.assertTrue(rows)
            types = fray("pack", pack)["units"]
            units = {name: {"type": name, "figures": round(budget / types[name]["cost"])} for name in types}
            pairs = set()
            for name, cost, prey, counters in rows:
                self.assertEqual(int(cost), types[name]["cost"], name)
                pairs |= {(name, loser) for loser in prey.split(", ")}
                pairs |= {(winner, name) for winner in counters.split(", ")}
            for winner, loser in sorted(pairs):
                with self.subTest(winner=winner, loser=loser):
                    self.assertGreaterEqual(chance_to_win(pack, units[winner], units[loser]), 0.6)
