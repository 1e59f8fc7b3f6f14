"""Assaults and their tactics, through the command."""
import itertools
import json
import unittest

from harness import Case

SIEGES = ["assault", "assault_steppe", "assault_citadel"]
QUICK = ["--effort", 4000]


def siege(attackers, defender, rules="ancient"):
    return {"mode": "assault", "rules": rules, "sides": {"attacker": {"units": attackers}, "defender": defender}}


def survivors(result):
    return {unit["id"]: unit["figures"] for unit in result["units"]}


class Siege(Case):
    def setUp(self):
        super().setUp()
        for name in SIEGES:
            self.write(f"{name}.yaml", self.text("new", name))


class Story(Siege):
    def test_it_draws_both_deployments_and_tells_the_turning_points(self):
        story = self.text("battle", "assault.yaml")
        self.assertRegex(story, r"(?s)120 militia.*↑ defender.*│ 40 axeman +│ │ 210 swordsman +│ │ 40 axeman")
        self.assertRegex(story, r"left maneuver +20 → +\d+ +-\d+ +falls on archers, kills \d+")
        for turn in ["archers are overrun", "formation is broken", "the city is sacked"]:
            self.assertIn(turn, story)
        self.assertRegex(self.text("battle", "assault_citadel.yaml"),
                         r"(?s)In the field, against hills.*centre is exhausted.*presses on.*The storm")

    def test_a_replay_tells_the_same_story(self):
        story = self.text("battle", "assault_citadel.yaml", "--seed", 1)
        self.text("battle", "assault_citadel.yaml", "--seed", 1, "--replay", "fight.json")
        self.assertEqual(self.text("replay", "fight.json"), story)
        self.assertTrue(self.json("replay", "fight.json", "--verify")["verified"])

    def test_the_examples_fit_in_eighty_columns(self):
        for name, command in itertools.product(SIEGES, [["battle"], ["odds"], ["tactic", *QUICK]]):
            told = self.text(*command, f"{name}.yaml").split("Victory for")[0]
            self.assertLessEqual(max(map(len, told.splitlines())), 80, (name, command))

    def test_odds_say_that_the_result_is_certain(self):
        self.assertIn("The result is certain", self.text("odds", "assault.yaml"))
        self.assertNotIn("certain", self.text("odds", "clash.yaml", "--trials", 1))

    def test_empty_sides_are_told_and_searched(self):
        army = [{"type": "archer", "figures": 5}]
        for attackers, defenders in [([], []), (army, []), ([], army)]:
            self.write("empty.json", siege(attackers, {"units": defenders}))
            self.assertIn("Victory for", self.text("battle", "empty.json"))
            for side in ["attacker", "defender"]:
                self.assertIn("Nothing that was tried", self.text("tactic", "empty.json", "--side", side, *QUICK))

    def test_a_results_units_go_into_the_next_scenario(self):
        units = self.json("battle", "assault.yaml")["units"]
        attackers, defenders = ([unit for unit in units if unit["side"] == side] for side in ["attacker", "defender"])
        self.write("next.json", siege(attackers, {"units": defenders}))
        self.assertEqual(survivors(self.json("battle", "next.json")), survivors({"units": units}))
        self.write("next.json", siege(attackers, {"units": defenders, "city": {"population": 900}}))
        self.assertIn("remove this unit if it is that militia", self.refusal("battle", "next.json"))


class Tactic(Siege):
    def margin(self, name, tactic):
        scenario = self.json("new", name)
        scenario["sides"]["attacker"]["tactic"] = tactic
        return self.json("tactic", self.write("crossed.json", scenario), "--effort", 1)["written"]["margin"]

    def test_each_examples_best_tactic_is_clearly_worse_in_the_other_two(self):
        best = {name: self.json("tactic", f"{name}.yaml", "--effort", 40000) for name in SIEGES}
        for here, there in itertools.permutations(SIEGES, 2):
            self.assertLess(self.margin(here, best[there]["tactic"]), best[here]["best"]["margin"] - 200, (here, there))

    def test_it_prints_the_deployment_the_gain_and_the_fewest(self):
        advice, text = self.json("tactic", "assault.yaml", *QUICK), self.text("tactic", "assault.yaml", *QUICK)
        self.assertIn(f"{advice['deployment']['swordsman']['attack']} swordsman", text)
        self.assertIn(f"It gains +{advice['gain']:,} in margin", text)
        self.assertIn(f"sacks the city with {advice['fewest']['figures']} of its 580 figures", text)

    def test_the_fewest_do_win(self):
        fewest = self.json("tactic", "assault.yaml", *QUICK, "--write", "best.json")["fewest"]
        scenario = json.loads(self.read("best.json"))
        for unit in scenario["sides"]["attacker"]["units"]:
            unit["figures"] = survivors(fewest)[unit["id"]]
        self.assertTrue(self.json("battle", self.write("few.json", scenario))["sacked"])

    def test_what_it_writes_opens_anywhere_and_loses_nothing(self):
        scenario = self.json("new", "assault_citadel")
        scenario.update(rules="rules.yaml", description="Mine", meta={"Turn": 1.5})
        scenario["sides"]["defender"]["tactic"]["chariot"] = {"left_maneuver": 2}
        self.write("here/rules.yaml", "{extends: ancient, units: {legionary: {hp: 70}}}")
        self.write("there/other.txt", "")
        advice = self.json("tactic", self.write("here/siege.json", scenario), "--side", "defender", *QUICK,
                           "--write", "there/best.json")
        (self.folder / "here/rules.yaml").unlink()
        self.assertEqual(self.json("tactic", "there/best.json", "--side", "defender", "--effort", 1)["written"],
                         advice["best"])
        written = json.loads(self.read("there/best.json"))
        scenario["sides"]["defender"]["tactic"].update(advice["tactic"])
        scenario["sides"]["defender"]["reinforcements"][0]["tactic"] = advice["reinforcements"][0]["tactic"]
        self.assertEqual({**written, "rules": None}, {**scenario, "rules": None})

    def test_a_built_in_pack_stays_a_name_and_an_anchor_is_not_shared(self):
        self.write("twins.yaml", "mode: assault\nrules: ancient\nsides:\n"
                   "  attacker: {units: [{type: archer, figures: 90}], Tactic: &same {archer: {reserve: 1}}}\n"
                   "  defender: {units: [{type: axeman, figures: 9}], tactic: *same}\n")
        self.text("tactic", "twins.yaml", *QUICK, "--write", "twins.yaml")
        self.assertRegex(self.read("twins.yaml"), r"(?s)rules: ancient\n.*defender:.*archer: \{reserve: 1\}")
        self.assertEqual(self.read("twins.yaml").count("{reserve: 1}"), 1)

    def test_threads_change_nothing(self):
        one, five = (self.json("tactic", "assault_citadel.yaml", "--robust", *QUICK, "--threads", n) for n in [1, 5])
        self.assertEqual(one, five)

    def test_bad_usage_says_what_to_do(self):
        self.assertIn("only an assault has tactics", self.refusal("tactic", "clash.yaml"))
        self.assertIn('did you mean "defender"?', self.refusal("tactic", "assault.yaml", "--side", "defnder"))
        self.assertIn("needs a file", self.refusal("tactic", "assault.yaml", "--write", "-"))
        self.write("bad.yaml", self.read("assault.yaml").replace("reserve: 30", "left_maneuver: 30"))
        self.assertRegex(self.refusal("tactic", "bad.yaml"), r'bad\.yaml:17:\d+: .*"swordsman" cannot join')


if __name__ == "__main__":
    unittest.main()
