"""Matchups, prices, sweeps, shards and balance tests."""
import copy
import csv
import io
import itertools
import json
from xml.etree import ElementTree

from harness import Case, mirror

MODES = ("clash", "assault", "orders", "skirmish")
SOLDIER = {"hp": 20, "attack": 6, "accuracy": 70, "cost": 10}


def pack(**types):
    return {"damage_types": {"cut": "physical"}, "orders": {"wounds": "battle"},
            "units": {name: {**SOLDIER, **own} for name, own in types.items()}}


def hunts(prey):
    return {"effects": [{"stat": "attack", "percent": 200, "versus": prey}]}


CIRCLE = {"rock": hunts("scissors"), "paper": hunts("rock"), "scissors": hunts("paper")}


class Matchups(Case):
    def matchups(self, rules, *flags):
        return self.json("matchups", self.write("pack.json", rules), "--seed", 1, *flags)

    def test_a_circle_of_counters_is_found_in_every_mode(self):
        for mode in MODES:
            with self.subTest(mode):
                found = self.matchups(pack(**CIRCLE), "--mode", mode, "--trials", 60)
                score = found["score"]
                self.assertEqual((found["mode"], found["types"]), (mode, list(CIRCLE)))
                self.assertGreater(min(score[0][2], score[1][0], score[2][1]), 0.2)
                self.assertEqual(score, [[-cell for cell in column] for column in zip(*score)])
                self.assertEqual((found["uncountered"], found["dominated"]), ([], []))
                for share in found["equilibrium"]:
                    self.assertAlmostEqual(share, 1 / 3, delta=0.07)

    def test_a_score_is_the_difference_of_the_shares_lost(self):
        """In one round, 10 sure strikes fell 10 of 40 figures, or fewer where they pick the same one."""
        rules = {**pack(killer={"attack": 20, "accuracy": 100, "cost": 40}, prey={"attack": 0}),
                 "clash": {"rounds": 1, "shock": 0, "superiority": 0}}
        scenario = {"mode": "clash", "rules": rules,
                    "sides": {"attacker": {"units": [{"type": "killer", "figures": 10}]},
                              "defender": {"units": [{"type": "prey", "figures": 40}]}}}
        left = self.json("odds", self.write("one.json", scenario), "--seed", 1, "--trials", 4000)["units"][1]["mean"]
        self.assertAlmostEqual(self.matchups(rules, "--budget", 400)["score"][0][1], 1 - left / 40, delta=0.005)

    def test_what_is_too_strong_and_too_weak_is_named(self):
        found = self.matchups(pack(giant={"hp": 40}, man={}, runt={"hp": 10}, serf={"role": "worker", "cost": 0}))
        self.assertEqual(found["uncountered"], ["giant"])
        self.assertIn({"type": "runt", "by": ["giant", "man"]}, found["dominated"])
        self.assertEqual((found["equilibrium"], found["left_out"]), ([1, 0, 0], ["serf"]))

    def test_a_score_owes_nothing_to_the_threads_or_the_other_types(self):
        flags = ["--budget", 300, "--precision", "3%"]
        whole = self.matchups(pack(**CIRCLE), *flags, "--threads", 1)
        self.assertEqual(self.matchups(pack(**CIRCLE), *flags, "--threads", 3), whole)
        self.assertEqual(self.matchups(pack(**CIRCLE), *flags, "--types", "scissors, paper")["score"][0][1],
                         whole["score"][2][1])
        self.assertLessEqual(whole["high"][0][1] - whole["low"][0][1], 0.03)

    def test_a_patch_shows_only_where_it_has_a_bearing(self):
        self.write("old.json", pack(**CIRCLE))
        patched = pack(**{**CIRCLE, "rock": {**CIRCLE["rock"], "hp": 40}}, lizard={})
        against = self.matchups(patched, "--against", "old.json")["against"]
        self.assertEqual(against["significant"][0], [False, True, True, False])
        self.assertEqual((against["change"][1][2], against["change"][0][3]), (0, None))

    def test_a_template_sets_the_ground_and_the_terms_are_printed(self):
        self.write("pack.json", {**pack(**CIRCLE), "terrain": {"open": {}, "wall": {"closed": True}}})
        self.write("apart.yaml", "mode: skirmish\nbudget: 40\n"
                                 "board: {map: \".#.\\n.#.\\n\", legend: {.: open, '#': wall}}\n")
        self.assertEqual(self.json("matchups", "pack.json", "--template", "apart.yaml")["score"], [[0] * 3] * 3)
        self.assertIn("Mode skirmish, a budget of 40 a side; the template's board of 3 by 2, smart bot against smart",
                      self.text("matchups", "pack.json", "--template", "apart.yaml"))

    def test_terms_that_cannot_be_met_are_refused(self):
        self.write("free.json", pack(man={}, ghost={"cost": 0}))
        for arguments, error in [(["free.json"], '"ghost" has no cost'),
                                 (["ancient", "--budget", 100], 'buys no "war_elephant", which costs 230'),
                                 (["ancient", "--budget", 1e6, "--mode", "orders"], 'buys more of "militia"'),
                                 (["ancient", "--types", "lancer"], "but here there is 1"),
                                 (["ancient", "--types", "lancer,archr"], 'did you mean "archer"?'),
                                 (["ancient", "--template", "clash.yaml", "--mode", "orders"], "leave out one"),
                                 (["ancient", "--shard", "1/2"], "--shard needs --seed"),
                                 (["ancient", "--shard", "3/2", "--seed", 1], "I from 1 to N")]:
            self.assertIn(error, self.refusal("matchups", *arguments))


class Prices(Case):
    def test_a_twin_is_worth_what_its_twins_cost_in_every_mode(self):
        self.write("twins.json", pack(a={}, b={}, dear={"cost": 17}))
        for mode in MODES:
            with self.subTest(mode):
                [found] = self.json("price", "twins.json", "dear", "--mode", mode, "--seed", 1)["prices"]
                self.assertAlmostEqual(found["price"], 10, delta=0.5)
                self.assertTrue(found["low"] <= found["price"] <= found["high"])
                self.assertEqual(found["verdict"], "dear")

    def test_a_type_at_its_price_breaks_even(self):
        rules, flags = pack(man={}, bow={"attack": 12, "hp": 12}, giant={"hp": 60}), ["--seed", 1, "--budget", 1000]
        [found] = self.json("price", self.write("pack.json", rules), "giant", *flags)["prices"]
        self.assertEqual(found["verdict"], "cheap")
        rules["units"]["giant"]["cost"] = found["price"]
        average = self.json("matchups", self.write("pack.json", rules), *flags)["average"]
        self.assertAlmostEqual(average[2], 0, delta=0.05)

    def test_a_type_that_is_worth_nothing_has_no_price(self):
        self.write("pack.json", pack(man={}, other={}, sheep={"attack": 0}))
        [found] = self.json("price", "pack.json", "sheep", "--mode", "assault")["prices"]
        self.assertEqual((found["price"], found["verdict"]), (None, "dear"))


class Sweeps(Case):
    def test_each_point_is_the_forecast_of_its_scenario(self):
        scenario, flags = mirror(), ["--seed", 7, "--trials", 200]
        points = self.json("sweep", self.write("s.json", scenario), "--vary", "d0.figures=8..12:4",
                           "--vary", "units.man.attack=3.5,5", "--vary", "clash.rounds=4..5", *flags)["points"]
        self.assertEqual([tuple(point["values"].values()) for point in points],
                         list(itertools.product((8, 12), (3.5, 5), (4, 5))))
        for point in points:
            edited = copy.deepcopy(scenario)
            (edited["sides"]["defender"]["units"][0]["figures"], edited["rules"]["units"]["man"]["attack"],
             edited["rules"]["clash"]["rounds"]) = point["values"].values()
            self.assertEqual(point["odds"], self.json("odds", self.write("point.json", edited), *flags))

    def test_every_mode_is_swept(self):
        for mode in MODES:
            with self.subTest(mode):
                flags = [self.write("s.yaml", self.text("new", mode)), "--seed", 1, "--trials", 10]
                odds = self.json("odds", *flags)
                unit = odds["units"][0]
                vary = f"units.{unit['type']}.hp={self.json('unit', 's.yaml', unit['type'])['stats']['hp']['base']},999"
                same, tougher = (point["odds"] for point in self.json("sweep", *flags, "--vary", vary)["points"])
                self.assertEqual(same, odds)
                self.assertNotEqual(tougher, odds)

    def test_the_winner_changes_where_the_sides_are_equal(self):
        flags = [self.write("s.json", mirror(rounds=30)), "--vary", "d0.figures=5..15:2", "--seed", 1, "--trials", 2000]
        [crossing] = self.json("sweep", *flags)["crossings"]
        self.assertEqual((crossing["from"], crossing["to"], crossing["between"]), ("attacker", "defender", [9, 11]))
        self.assertAlmostEqual(crossing["at"], 10, delta=0.2)
        rows = list(csv.DictReader(io.StringIO(self.text("sweep", *flags, "--csv"))))
        self.assertEqual([row["d0.figures"] for row in rows], ["5", "7", "9", "11", "13", "15"])

    def test_a_wrong_axis_is_refused_with_its_cause(self):
        for axes, error in [(["wal.figures=1..3"], 'did you mean "wall.figures"?'),
                            (["wall.figurs=1..3"], 'did you mean "wall.figures"?'),
                            (["units.lancr.hp=1..3"], 'did you mean "units.lancer.hp"?'),
                            (["wall.hp=1..3"], 'did you mean "units.spearman.hp"?'),
                            (["wall.figures=0..3"], "at wall.figures = 0, figures must be at least 1"),
                            (["wall.figures=3..1"], "runs backwards"),
                            (["wall.figures=1..3:0"], "the step must be more than 0"),
                            (["wall.figures"], "write PATH=FROM..TO"),
                            (["wall.figures=1..2", "Wall.Figures=1..2"], "is varied twice"),
                            (["wall.figures=1..1000", "riders.figures=1..500"], "500,000 points (1,000 by 500)")]:
            self.assertIn(error, self.refusal("sweep", "clash.yaml", *(f"--vary={axis}" for axis in axes)))


class Forecasts(Case):
    def test_precision_is_reached_whatever_the_threads(self):
        flags = ["odds", self.write("s.json", mirror()), "--seed", 1, "--precision", "2%"]
        odds = self.json(*flags, "--threads", 1)
        self.assertEqual(self.json(*flags, "--threads", 3), odds)
        self.assertTrue(0.015 < max(win["high"] - win["low"] for win in odds["wins"].values()) <= 0.02)
        self.assertEqual(self.json(*flags, "--trials", 1500)["trials"], 1500)

    def test_a_change_is_told_from_no_change(self):
        flags = ["clash.yaml", "--seed", 1, "--trials", 1000]
        for kind, significant in ("lancer", True), ("slinger", False):
            self.write("old.yaml", f"{{extends: ancient, units: {{{kind}: {{hp: 90}}}}}}")
            odds = self.json("odds", *flags, "--against", "old.yaml")
            [point] = self.json("sweep", *flags, "--against", "old.yaml", "--vary", "riders.figures=25")["points"]
            self.assertEqual((odds["change"]["significant"], point["change"]), (significant, odds["change"]))
            self.assertAlmostEqual(odds["change"]["wins"]["attacker"]["by"],
                                   odds["wins"]["attacker"]["p"] - odds["against"]["wins"]["attacker"]["p"])


class Shards(Case):
    SWEEP = ["sweep", "clash.yaml", "--vary", "wall.figures=50..70:5", "--trials", 70, "--seed", 3]

    def parts(self, count, *command):
        return [self.write(f"{i}of{count}.json", self.text(*command, "--shard", f"{i}/{count}"))
                for i in range(1, count + 1)]

    def test_parts_join_into_exactly_what_one_run_gives(self):
        self.write("old.yaml", "{extends: ancient, units: {lancer: {hp: 50}}}")
        matchups = ["matchups", "ancient", "--types", "lancer,archer,militia,hoplite", "--trials", 30, "--seed", 3]
        for command, count in (self.SWEEP, 2), (self.SWEEP, 7), (matchups, 1), ([*matchups, "--against=old.yaml"], 4):
            parts = self.parts(count, *command)[::-1]
            for form in [], ["--json"], ["--csv"]:
                self.assertEqual(self.text("merge", *parts, *form), self.text(*command, *form))

    def test_parts_that_do_not_make_a_whole_are_refused(self):
        first, second, third = self.parts(3, *self.SWEEP)
        part = json.loads(self.read(third))
        others = {"seed.json": self.text(*self.SWEEP[:-1], 4, "--shard=3/3"),
                  "count.json": self.text(*self.SWEEP, "--shard=3/4"), "whole.json": self.json(*self.SWEEP),
                  "empty.json": "", "cut.json": self.read(third)[:200], "later.json": {**part, "fray_part": 99},
                  "damaged.json": {**part, "points": [7]}}
        self.write("clash.yaml", self.read("clash.yaml").replace("figures: 25", "figures: 26"))
        others["edited.json"] = self.text(*self.SWEEP, "--shard=3/3")
        for name, content in others.items():
            self.write(name, content)
        for last, error in [([], "shard 3/3 is missing"), ([third, first], "shard 1/3 is repeated"),
                            (["seed.json"], 'differ in "seed"'), (["count.json"], "it is one of 4, not of 3"),
                            (["edited.json"], "differ in the rules, the scenario"), (["whole.json"], "not a part"),
                            (["empty.json"], "did not finish"), (["cut.json"], "cut.json:1:"),
                            (["later.json"], "use a newer Fray"), (["damaged.json"], "this point is damaged")]:
            self.assertIn(error, self.refusal("merge", first, second, *last))


class Suites(Case):
    def suite(self, *expectations, name="even"):
        self.write("game/even.json", mirror(rounds=30))
        tests = [{"name": name, "scenario": "even.json", "expect": expect} for expect in expectations]
        return self.write("game/suite.json", {"trials": 1000, "tests": tests})

    def test_an_expectation_passes_fails_or_needs_more_trials(self):
        self.json("test", self.suite({"wins.attacker": "30%..70%", "units.a0.mean": "..9", "rounds": "1.."}))
        found = self.json("test", self.suite({"wins.draw": "..20"}, {"wins.attacker": "90%.."}), status=1)
        self.assertEqual([test["verdict"] for test in found["tests"]], ["pass", "fail"])

        chance = 100 * self.json("odds", "game/even.json", "--seed", 0, "--trials", 50000)["wins"]["attacker"]["p"]
        near = self.suite({"wins.attacker": f"{chance - 2:.1f}%..{chance + 2:.1f}%"})
        [unsure] = self.json("test", near, status=1)["tests"][0]["expectations"]
        self.assertEqual(unsure["verdict"], "unsure")
        self.assertGreater(unsure["needs"], 1000)
        self.assertTrue(self.json("test", near, "--trials", 20000)["ok"])

    def test_a_sample_shows_no_certainty(self):
        self.write("rout.json", {"tests": [{"scenario": mirror(figures=500, rounds=1), "trials": 100,
                                            "expect": {"wins.attacker": "..5%", "wins.draw": "95%.."}}]})
        self.assertRegex(self.text("test", "rout.json"), r"wins.attacker is under 3.7%.*\n.*wins.draw is over 96.3%")

    def test_junit_has_each_test_and_keeps_its_name_as_text(self):
        name = '</testcase> & "so"'
        self.text("test", self.suite({"rounds": "1.."}, {"rounds": "99.."}, name=name), "--junit=out.xml", status=1)
        suite = ElementTree.fromstring(self.read("out.xml"))[0]
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("2", "1"))
        self.assertEqual([(case.get("name"), len(case)) for case in suite], [(name, 0), (name, 1)])
        self.assertIn("a file of its own", self.refusal("test", "game/suite.json", "--junit", "game/suite.json"))

    def test_every_wrong_expectation_is_told_before_any_is_run(self):
        wrong = {"did you mean \"attacker\"?": {"wins.atacker": "1%.."}, "is ambiguous": {"wins.draw": "0.1..0.3"},
                 "runs backwards": {"rounds": "5..1"}, "expected a range": {"rounds": "few"},
                 "takes no %": {"units.a0": "50%.."}, "expects nothing": {}, "unknown measure": {"score.a.b": "0.."}}
        for command in "test", "check":
            errors = self.refusal(command, self.suite(*wrong.values()))
            for error in wrong:
                self.assertIn(error, errors)
