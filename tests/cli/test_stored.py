"""What each release stored, in tests/stored/RELEASE, still opens; and a format from the future is refused.

With FRAY_RECORD in the environment, this release's files are written first."""
import json
import os
import re
import unittest

from harness import ROOT, Case

STORED = ROOT / "tests/stored"
MODES = ["clash", "assault", "orders", "skirmish"]
TYPED = {"pack": "pack", "balance": "suite", "war": "war file", "server": "server config",
         **dict.fromkeys(MODES, "scenario")}
SAVED = {"orders.save": "save", "skirmish.save": "save", "war.save": "saved war", "realm.save": "saved world",
         **{f"{mode}.replay": "replay" for mode in MODES}}
KINDS = {**{f"{name}.yaml": kind for name, kind in TYPED.items()},
         **{f"{name}.json": kind for name, kind in SAVED.items()}}
PARTS = ["part1.json", "part2.json"]


def releases():
    return sorted(STORED.iterdir())


@unittest.skipUnless("FRAY_RECORD" in os.environ, "only a release is recorded")
class Recording(Case):
    def keep(self, name, content):
        text = content if isinstance(content, str) else json.dumps(content, separators=(",", ":")) + "\n"
        (self.release / name).write_text(text, encoding="utf-8")

    def record_battles(self, ask):
        for mode in MODES:
            self.keep(f"{mode}.replay.json", ask("battle", scenario=ask("new", example=mode), replay=True)["replay"])
        for mode in "orders", "skirmish":
            game = ask("game_start", scenario=ask("new", example=mode))["game"]
            for _ in range(2):
                ask("game_advance", game=game, stand_in=True)
            self.keep(f"{mode}.save.json", ask("game_save", game=game)["save"])
        for shard, name in enumerate(PARTS, 1):
            self.keep(name, ask("sweep", scenario=ask("new", example="clash"), vary=["wall.figures=40..60:10"],
                                trials=20, shard=f"{shard}/{len(PARTS)}"))

    def record_worlds(self, ask):
        war = ask("war_start", war_file=ask("new", example="war"), now="2027-03-20T12:00:00Z")
        ask("war_command", war=war["war"], command={"command": "advance", "now": war["starts"]})
        self.keep("war.save.json", ask("war_save", war=war["war"])["save"])
        realm = ask("realm_start", settings={"players": 4}, bots=4)["realm"]
        for _ in range(20):
            ask("realm_turn", realm=realm)
        self.keep("realm.save.json", ask("realm_save", realm=realm)["save"])

    def test_record(self):
        ask = self.engine()
        self.release = STORED / ask("version")["version"]
        self.release.mkdir(parents=True, exist_ok=True)
        for name in TYPED:
            self.keep(f"{name}.yaml", self.text("new", name))
        self.record_battles(ask)
        self.record_worlds(ask)


class Stored(Case):
    def test_this_release_is_recorded(self):
        self.assertIn(STORED / self.json("version")["version"], releases())

    def test_each_format_has_a_file_in_its_newest_version(self):
        version = self.json("version")
        texts = [(STORED / version["version"] / name).read_text(encoding="utf-8") for name in [*KINDS, *PARTS]]
        stated = [re.search(r'(?m)(^fray(?=:)|fray_\w+)"?: ?(\d+)', text) for text in texts]
        found = {(match[1], int(match[2])) for match in stated}
        self.assertEqual(found, set(version["formats"].items()))

    def test_each_file_opens_as_what_it_is(self):
        for release in releases():
            checked = self.json("check", *(release / name for name in KINDS))["checked"]
            self.assertEqual([entry["kind"] for entry in checked], list(KINDS.values()))
            self.assertTrue(all(entry.get("types") or entry["tests"] for entry in checked))

    def test_replays_verify_and_parts_merge(self):
        for release in releases():
            for mode in MODES:
                self.assertTrue(self.json("replay", release / f"{mode}.replay.json", "--verify")["verified"])
            points = self.json("merge", *(release / name for name in PARTS))["points"]
            self.assertEqual([point["values"]["wall.figures"] for point in points], [40, 50, 60])

    def test_saves_go_on_from_where_they_stopped(self):
        ask = self.engine()
        for release in releases():
            saves = {name: (release / f"{name}.save.json").read_text(encoding="utf-8")
                     for name in ("orders", "skirmish", "war", "realm")}
            for mode in "orders", "skirmish":
                game = ask("game_load", save=saves[mode])["game"]
                while not ask("game_advance", game=game, stand_in=True)["over"]:
                    pass
                self.assertGreater(ask("game_result", game=game)["rounds"], 2)
            war = ask("war_load", save=saves["war"])["war"]
            match = ask("war_view", war=war)["matches"][0]["match"]
            report = {"command": "report", "match": match, "winner": "away"}
            self.assertEqual(ask("war_command", war=war, command=report)["events"][0]["event"], "match_done")
            self.assertEqual(ask("realm_turn", realm=ask("realm_load", save=saves["realm"])["realm"])["turn"], 22)

    def test_a_newer_format_is_refused_for_that_and_not_for_its_new_keys(self):
        for name in [*KINDS, PARTS[0]]:
            text = (releases()[-1] / name).read_text(encoding="utf-8")
            newer, versions = (re.subn(r'("fray_\w+":)\d+', r'\g<1>99,"novelty":1', text, count=1) if ".json" in name
                               else re.subn(r"(?m)^fray: \d+", "fray: 99\nnovelty: 1", text))
            with self.subTest(name):
                self.assertEqual(versions, 1)
                message = self.refusal("merge" if name in PARTS else "check", self.write(name, newer))
                self.assertRegex(message.splitlines()[0],
                                 r"in format 99, and this release reads up to \d+; use a newer")
                self.assertNotIn("unknown key", message)
