"""What a person sees: stories, tables, chances, colour, progress and Ctrl-C."""
import json
import os
import pty
import re
import signal
import subprocess
import unicodedata

from harness import FRAY, Case, clash, mirror

CERTAINTY = r"(?<![\d.])(100|0)(\.0+)?%"


def width(text):
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) == "W" else 1 for c in text)


class Reading(Case):
    def test_a_story_tells_the_losses_and_the_turning_points(self):
        scenario = mirror(attack=10, accuracy=100)
        scenario["sides"]["defender"]["units"][0]["figures"] = 1
        story = self.text("battle", self.write("rout.json", scenario))
        for line in ["Round 1   attacker 10   defender 1 → 0", "attacker has the numbers", "d0  1 →  0  -1  to a0",
                     "d0: wiped out", "Victory for attacker after 1 round\n"]:
            self.assertIn(line, story)

    def test_columns_line_up_in_any_script_and_text_stays_text(self):
        units = [{"id": name, "type": "archer", "figures": 1200} for name in ("騎兵隊", "e\u0301lite", "a\u202eb", "%s%n")]
        self.write("names.json", {**clash(units[:2], units[2:]), "name": "raid\x1b[2J"})
        for command in ("battle", "odds"):
            text = self.text(command, "names.json", "--seed", 1, *(["--trials", 9] if command == "odds" else []))
            starts = [width(line[:line.index("archer")]) for line in text.splitlines() if "archer" in line]
            self.assertEqual(starts, starts[:1] * 4)
            self.assertNotRegex(text, "[\x1b\u202e]| \n")
            self.assertIn("%s%n", text)

    def test_a_chance_of_one_in_thousands_never_shows_as_none_or_all(self):
        scenario = mirror(figures=1, rounds=12, attack=10)
        scenario["sides"]["defender"]["units"][0]["effects"] = [{"stat": "attack", "percent": -100}]
        self.write("near.json", scenario)
        text = self.text("odds", "near.json", "--seed", 1, "--trials", 100000)
        self.assertNotRegex(text, CERTAINTY)
        self.assertRegex(text, r"attacker .* 99\.9\d%")
        self.assertRegex(text, r"defender .* 0 of 100,000 trials  under 0\.004%")
        self.assertRegex(self.text("odds", "near.json", "--seed", 1, "--trials", 5), r"5 of 5 trials  over 56\.6%")

    def test_many_units_stay_readable_and_full_lists_them_all(self):
        self.write("wide.json", mirror(units=500))
        self.assertLess(len(self.text("battle", "wide.json").splitlines()), 200)
        self.assertLess(len(self.text("odds", "wide.json", "--trials", 5).splitlines()), 100)
        self.assertIn("d499", self.text("battle", "wide.json", "--full"))

    def test_a_stalemate_of_ten_thousand_rounds_is_told_at_its_ends(self):
        story = self.text("battle", self.write("long.json", mirror(rounds=10000, attack=0)))
        self.assertIn("Rounds 6 to 9,997", story)
        self.assertIn("A draw after 10,000 rounds", story)
        self.assertLess(len(story.splitlines()), 60)

    def test_too_many_events_leave_the_rounds_totals(self):
        story = self.text("battle", "-", input=json.dumps(mirror(units=20, figures=40, rounds=2000, hp=10**6)))
        self.assertIn("Round 2   attacker 800   defender 800\nRound 3", story)

    def test_explain_and_unit_name_each_effect_and_its_source(self):
        self.assertRegex(self.text("explain", "clash.yaml", "wall", "riders"),
                         r"\+50% attack against mounted +item long_spear")
        self.assertRegex(self.text("unit", "clash.yaml", "guard"), r"defense when fortified +trait spearmen")


class OnATerminal(Case):
    def start(self, *arguments, stream, **variables):
        self.screen, terminal = pty.openpty()
        self.addCleanup(os.close, self.screen)
        process = subprocess.Popen([FRAY, *arguments], cwd=self.folder, **{"stdout": subprocess.PIPE, stream: terminal},
                                   env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables})
        os.close(terminal)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def read_until(self, text):
        seen = b""
        while text not in seen:
            seen += os.read(self.screen, 4096)
        return seen

    def test_colour_is_all_that_no_color_takes_away(self):
        screens = []
        for no_color in ("", "1"):
            self.start("battle", "clash.yaml", "--seed", "1", stream="stdout", NO_COLOR=no_color)
            screens.append(self.read_until(b"hoplite").split(b"hoplite")[0])
        self.assertIn(b"\x1b[31m", screens[0])
        self.assertEqual(re.sub(rb"\x1b\[\d+m", b"", screens[0]), screens[1])

    def test_progress_shows_and_ctrl_c_gives_the_trials_so_far(self):
        process = self.start("odds", "clash.yaml", "--trials", "1000000000", "--json", stream="stderr")
        self.read_until(b"Ctrl-C stops")
        process.send_signal(signal.SIGINT)
        odds = json.loads(process.communicate()[0])
        self.assertEqual((process.returncode, odds["cancelled"]), (0, True))
        self.assertTrue(0 < odds["trials"] < 10**9)
        self.assertAlmostEqual(sum(win["p"] for win in odds["wins"].values()), 1)
