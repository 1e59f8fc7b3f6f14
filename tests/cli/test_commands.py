"""Each command does what its help says."""
import json
import re
import statistics

import jsonschema
from harness import ROOT, Case, clash, mirror


class Battle(Case):
    def test_a_picked_seed_is_printed_and_gives_the_same_story_again(self):
        story = self.text("battle", "clash.yaml")
        seed = re.search(r"seed (\d+)", story)[1]
        self.assertEqual(self.text("battle", f"--seed={seed}", "clash.yaml"), story)

    def test_the_largest_seed_is_kept(self):
        self.assertEqual(self.json("battle", "clash.yaml", "--seed", 2**64 - 1)["seed"], str(2**64 - 1))

    def test_every_way_of_saving_a_scenario_gives_one_battle(self):
        text, as_json = self.read("clash.yaml"), json.dumps(self.json("new", "clash"), indent=2)
        expected = self.json("battle", "clash.yaml", "--seed", 1)
        for form in [text, as_json, "\ufeff" + text.replace("\n", "\r\n"), "\ufeff" + as_json.replace("\n", "\r\n")]:
            self.assertEqual(self.json("battle", self.write("saved", form), "--seed", 1), expected)
            self.assertEqual(self.json("battle", "-", "--seed", 1, input=form), expected)

    def test_a_pack_is_found_beside_its_scenario(self):
        self.write("game/rules.yaml", "extends: ancient\nunits: {lancer: {hp: 777}}\n")
        self.write("game/raid.yaml", self.read("clash.yaml").replace("rules: ancient", "rules: rules.yaml"))
        self.assertEqual(self.json("unit", "game/raid.yaml", "riders")["stats"]["hp"]["base"], 777)

    def test_a_results_units_enter_the_next_battle_as_they_left(self):
        units = self.json("battle", "clash.yaml", "--seed", 1)["units"]
        self.write("next.json", clash(*([u for u in units if u["side"] == side] for side in ("attacker", "defender"))))
        self.assertTrue(any(unit["wounds"] for unit in units))
        for unit, entered in zip(units, self.json("battle", "next.json")["units"]):
            self.assertEqual(entered["start"], unit["figures"])
            state = self.json("unit", "next.json", unit["id"])["state"]
            self.assertEqual(state, {key: unit[key] for key in state})

    def test_a_million_figures_a_side_are_fought(self):
        self.assertIn("1,000,000 figures", self.text("battle", self.write("vast.json", mirror(figures=10**6))))


class Odds(Case):
    def test_means_equal_those_of_the_trials_as_battles(self):
        odds = self.json("odds", "clash.yaml", "--seed", 5, "--trials", 20)
        battles = [self.json("battle", "clash.yaml", "--seed", 5, "--trial", k) for k in range(20)]
        for i, unit in enumerate(odds["units"]):
            self.assertAlmostEqual(unit["mean"], statistics.mean(battle["units"][i]["figures"] for battle in battles))
        for side, win in odds["wins"].items():
            self.assertAlmostEqual(win["p"], sum(battle["winner"] == side for battle in battles) / 20)
        self.assertAlmostEqual(sum(win["p"] for win in odds["wins"].values()), 1, delta=1e-9)

    def test_threads_and_vectors_change_nothing(self):
        settings = [(), ("--threads", 1), ("--threads", 7), ("--vectors", "plain"), ("--vectors", "avx2")]
        replies = {self.text("odds", "clash.yaml", "--seed", 2, "--trials", 999, "--json", *more) for more in settings}
        self.assertEqual(len(replies), 1)


class Replay(Case):
    def setUp(self):
        super().setUp()
        self.result = self.json("battle", "clash.yaml", "--seed", 1, "--replay", "fight.json")

    def test_it_gives_the_battles_result_and_story(self):
        self.assertEqual(self.result, self.json("battle", "clash.yaml", "--seed", 1))
        self.assertEqual(self.json("replay", "fight.json"), self.result)
        story = self.text("battle", "clash.yaml", "--seed", 1)
        self.assertEqual(self.text("replay", "fight.json"), story)
        self.assertIn(story, self.text("battle", "clash.yaml", "--seed", 1, "--replay", "again.json"))

    def test_verify_exits_with_1_on_a_mismatch(self):
        self.assertIn("Verified", self.text("replay", "fight.json", "--verify"))
        for change in [{"seed": "2"}, {"hash": "0" * 16}]:
            self.write("forged.json", {**json.loads(self.read("fight.json")), **change})
            done = self.fray("replay", "forged.json", "--verify", "--json", status=1)
            self.assertIn("does not verify", done.stderr)
            self.assertIs(json.loads(done.stdout)["verified"], False)

    def test_one_past_a_scenarios_limits_is_still_read(self):
        self.write("padded.json", self.read("fight.json") + " " * (17 << 20))
        self.assertIn("replay", self.text("check", "padded.json"))
        self.assertEqual(self.json("replay", "-", input=self.read("padded.json")), self.result)

    def test_numbers_keep_their_last_digit(self):
        self.json("battle", self.write("fine.json", mirror(attack=0.1 + 0.2)), "--replay", "fight.json")
        self.assertIn("0.30000000000000004", self.read("fight.json"))


class Documents(Case):
    def test_check_tells_the_kinds_apart(self):
        self.text("battle", "clash.yaml", "--replay", "fight.json")
        reply = self.json("check", "clash.yaml", self.write("mine.yaml", self.text("new", "pack")), "fight.json")
        self.assertEqual([file["kind"] for file in reply["checked"]], ["scenario", "pack", "replay"])

    def test_a_folded_pack_stands_alone_in_both_formats(self):
        self.write("mine.yaml", self.text("new", "pack"))
        folded = self.json("pack", "mine.yaml")
        self.assertNotIn("extends", folded)
        self.assertEqual(self.json("pack", self.write("folded.yaml", self.text("pack", "mine.yaml"))), folded)
        self.assertEqual(self.json("pack", self.write("folded.json", folded)), folded)

    def test_unit_takes_an_id_or_a_type(self):
        self.assertEqual(self.json("unit", "clash.yaml", "Riders")["figures"], 25)
        self.assertEqual(self.json("unit", "clash.yaml", "lancer"), self.json("unit", "ancient", "lancer"))

    def test_the_schema_passes_what_is_built_in_and_fails_what_is_wrong(self):
        schema, built_in = json.loads(self.text("schema")), self.json("version")
        jsonschema.Draft7Validator.check_schema(schema)
        validator = jsonschema.Draft7Validator(schema)
        result = self.json("battle", "clash.yaml", "--seed", 1)["units"]
        for right in [*(self.json("pack", name) for name in built_in["packs"]),
                      *(self.json("new", name) for name in built_in["examples"]),
                      clash(result[:3], result[3:]), mirror(accuracy="35%", **{"resist.cut": 5})]:
            validator.validate(right)
        for wrong in [mirror(figures=-1), mirror(figures=1.5), mirror(hp="lots"), mirror(hitpoints=3),
                      mirror(role="cook"), mirror(effects=[{"add": 1}]), clash([{"figures": 1}], []), {"units": []},
                      {**mirror(), "mode": "duel"}, {"mode": "clash"}, {"strike": {"hit_cap": 101}},
                      {"bots": 3, "limits": {"conections": 1}}]:
            self.assertFalse(validator.is_valid(wrong), wrong)
        self.assertFalse(jsonschema.Draft7Validator(self.json("schema", "pack")).is_valid(mirror()))
        self.assertTrue(jsonschema.Draft7Validator(self.json("schema", "scenario")).is_valid(mirror()))

    def test_the_events_of_every_mode_fit_their_schema(self):
        schema = jsonschema.Draft7Validator(self.json("schema", "event"))
        for mode in self.json("version")["modes"]:
            events = self.json("battle", ROOT / f"examples/{mode}.yaml", "--seed", 1, "--events")["events"]
            for event in {event["event"]: event for event in events}.values():
                schema.validate(event)
                self.assertFalse(schema.is_valid({**event, "event": "party"}))
        self.assertFalse(schema.is_valid({"event": "round", "round": 1, "amount": 3}))

    def test_a_file_of_another_kind_is_refused_as_what_it_is(self):
        kinds = {"war.yaml": "war file", "server.yaml": "server config", "balance.yaml": "suite", "pack.yaml": "pack",
                 "war.save.json": "saved war", "realm.save.json": "saved world", "part1.json": "part of a study"}
        for name, kind in kinds.items():
            self.assertRegex(self.refusal("battle", ROOT / "tests/stored/0.1.0" / name),
                             f"this is a {kind}.*, but a scenario is needed here")
