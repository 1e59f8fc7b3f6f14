"""fray war, and the war calls as the manual gives them."""
import ctypes
import json
import os
import re
import unittest

import jsonschema
from harness import ROOT, SANITIZED, Case

NIGHT = """\
wars: {days: [mon, wed, sat], at: "20:00", zone: Europe/Zurich, team_size: 2}
territories: [{id: docks, rank: 1, owner: reds, tenure: 2}, {id: mill}, {id: keep, rank: 2}]
guilds: [{id: reds, rating: 1500, members: [r1, r2, r3]}, {id: blues, rating: 1400, members: [b1, b2]}]
rosters:
  - {guild: blues, territory: docks, players: [b1]}
  - {guild: reds, territory: docks, players: [r1, r2]}
"""


def field_of(entrants, results):
    numbers = range(1, entrants + 1)
    return {"territories": [{"id": "docks"}], "results": results,
            "guilds": [{"id": f"g{i}", "rating": 2000 - i, "members": [f"p{i}"]} for i in numbers],
            "rosters": [{"guild": f"g{i}", "territory": "docks", "players": [f"p{i}"]} for i in numbers]}


class Night(Case):
    def test_favourites_win_and_the_owner_gains_tenure(self):
        reply = self.json("war", self.write("night.yaml", NIGHT + "results: Favourites"))
        places = [[place[key] for key in ("id", "owner", "tenure", "rounds")] for place in reply["territories"]]
        self.assertEqual(places,
                         [["docks", "reds", 3, [[["reds", "blues"]]]], ["mill", None, 0, []], ["keep", None, 0, []]])

    def test_bots_fight_the_example_the_same_way_for_one_seed(self):
        self.write("war.yaml", self.text("new", "war"))
        first, again, other = (self.json("war", "war.yaml", "--seed", seed) for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertEqual(len(first["battles"]), 7)
        self.assertNotEqual(first["battles"], other["battles"])
        self.assertIn("a war file with 4 territories", self.text("check", "war.yaml"))

    def test_a_bracket_is_drawn_with_its_byes_forfeits_and_what_is_due(self):
        results = [{"territory": "docks", "match": ["g2", "g3"], "winner": "G3", "forfeit": True}]
        text = self.text("war", self.write("a.json", field_of(3, results)))
        self.assertIn("\n".join(["   1 g1 ─┐",
                                 "         ├─ g1 ───────────┐",
                                 "  bye ───┘                │",
                                 "                          ├─ due",
                                 "   2 g2 ─┐                │",
                                 "         ├─ g3 (forfeit) ─┘",
                                 "   3 g3 ─┘",
                                 "  It is not settled yet."]), text)

    def test_a_large_bracket_is_drawn_from_its_round_of_sixteen(self):
        self.write("a.json", field_of(33, "favourites"))
        brief = self.text("war", "a.json")
        self.assertEqual(("16 g16" in brief, "17 g17" in brief), (True, False))
        self.assertLessEqual(max(map(len, brief.splitlines())), 80)
        self.assertIn("33 g33", self.text("war", "a.json", "--full"))

    def test_what_breaks_a_rule_is_refused_at_its_line_by_the_rules_name(self):
        result = "  - {territory: docks, match: [reds, blues], winner: %s}\n"
        for text, line, rule in [
                (NIGHT + "  - {guild: reds, territory: mill, players: [r2]}", 7, "one_roster"),
                (NIGHT + "  - {guild: reds, territory: mill, players: [r3, R3]}", 7, "one_roster"),
                (NIGHT + "  - {guild: reds, territory: docks, players: [r3]}", 7, "one_roster"),
                (NIGHT + "  - {guild: blues, territory: keep, players: [b2]}", 7, "rank_needed"),
                (NIGHT + "  - {guild: blues, territory: mill, players: [r3]}", 7, "member_only"),
                (NIGHT + "  - {guild: blues, territory: mill, players: [b3]}", 7, "known_player"),
                (NIGHT.replace("[r1, r2]}", "[r1, r2, r3]}"), 6, "roster_full"),
                (NIGHT.replace("[b1, b2]", "[b1, r1]"), 3, "one_guild"),
                (NIGHT.replace("owner: reds", "owner: red"), 2, "known_guild"),
                (NIGHT.replace("Zurich", "Zürich"), 1, "known_zone"),
                (NIGHT + "results:\n" + result % "reds" + result % "reds" + result % "blues", 10, "one_result")]:
            for command in "war", "check":
                self.assertRegex(self.refusal(command, self.write("a.yaml", text)), rf"^a.yaml:{line}:.*rule: {rule}")

    def test_other_commands_say_what_a_war_file_is(self):
        self.assertIn("a war file", self.refusal("battle", self.write("night.yaml", NIGHT)))
        self.assertIn("a battle's scenario", self.refusal("war", "clash.yaml"))

    def test_the_calendar_is_listed_and_exported_on_a_host_in_another_zone(self):
        arguments = "war", self.write("night.yaml", NIGHT), "--calendar", 2, "--from", "2027-03-27T00:00:00Z"
        reply = self.json(*arguments, "--ical", "wars.ics", env={**os.environ, "TZ": "Asia/Tokyo"})
        self.assertEqual(reply["wars"], ["2027-03-27T19:00:00Z", "2027-03-29T18:00:00Z"])
        self.assertEqual(reply["local"], ["Sat 2027-03-27 20:00", "Mon 2027-03-29 20:00"])
        written = (self.folder / "wars.ics").read_bytes()
        self.assertEqual(re.findall(rb"DTSTART:(\w+)\r\n", written), [b"20270327T190000Z", b"20270329T180000Z"])
        self.assertTrue(written.endswith(b"END:VCALENDAR\r\n"))
        self.assertIn("file of its own", self.refusal(*arguments, "--ical", "night.yaml"))

    def test_a_calendar_by_turns_has_no_dates(self):
        self.write("turns.yaml", "wars: {every_turns: 20}")
        self.assertEqual(self.json("war", "turns.yaml", "--calendar", 2), {"wars": [20, 40]})
        self.assertIn("no dates", self.refusal("war", "turns.yaml", "--calendar", 2, "--ical", "-"))


@unittest.skipIf(SANITIZED, "a sanitized library loads only into a sanitized program")
class Calls(Case):
    def setUp(self):
        super().setUp()
        self.library = ctypes.CDLL(f"{os.environ['FRAY_BUILD_DIR']}/libfray.so")
        self.library.fray_open.restype, self.library.fray_call.restype = ctypes.c_void_p, ctypes.c_char_p
        self.engine = ctypes.c_void_p(self.library.fray_open())
        self.addCleanup(self.library.fray_close, self.engine)

    def ask(self, call, **keys):
        return json.loads(self.library.fray_call(self.engine, json.dumps({"call": call, **keys}).encode()))

    def call(self, call, **keys):
        reply = self.ask(call, **keys)
        self.assertNotIn("error", reply)
        return reply

    def command(self, war, name, **keys):
        command = {"command": name, **keys}
        jsonschema.validate(command, self.call("schema", kind="war_command"))
        events = self.call("war_command", war=war, command=command)["events"]
        for event in events:
            jsonschema.validate(event, self.call("schema", kind="war_event"))
        return events

    def test_the_manuals_requests_take_a_territory(self):
        page = (ROOT / "docs/war-calls.md").read_text(encoding="utf-8")
        replies = [self.call(**json.loads(block)) for block in re.findall(r"```json\n(.*?)```", page, re.DOTALL)]
        self.assertIn(("settled", "reds"), [(event["event"], event.get("guild")) for event in replies[-1]["events"]])

    def test_a_match_is_played_on_its_board_across_a_save_and_every_reply_fits_its_schema(self):
        status = self.call("war_start", war_file=self.text("new", "war"), now="2027-03-20T12:00:00Z")
        due = [event for event in self.command(1, "advance", now=status["starts"]) if event["event"] == "match_due"]
        match = due[0]["match"]
        self.command(1, "begin", match=match)
        save = self.call("war_save", war=1)["save"]
        self.assertEqual(self.call("war_save", war=self.call("war_load", save=json.dumps(save))["war"])["save"], save)
        self.assertIn("a saved war", self.text("check", self.write("save.json", save)))
        self.assertIn("newer Fray", self.ask("war_load", save={**save, "fray_war": 2})["error"]["message"])
        self.call("war_close", war=1)

        game = self.call("game_start", scenario=self.call("war_match", war=2, match=match)["scenario"])
        self.assertLessEqual({seat["owner"] for seat in game["pending"]}, {"otto", "pia", "rue", "sven"})
        while not game["over"]:
            game = self.call("game_advance", game=1, stand_in=True)
        events = self.command(2, "report", match=match, winner=game["winner"], payout=True)
        self.assertEqual(sorted(event["tax"] for event in events if event["event"] == "rewarded"), [2, 2, 5, 5])
        jsonschema.validate(self.call("war_view", war=2, player="ada"), self.call("schema", kind="war_view"))

    def test_the_toss_alone_decides_no_built_in_board_between_default_teams(self):
        teams = {guild: [f"{guild}{i}" for i in range(4)] for guild in "ab"}
        for territory in self.call("pack", pack="arcane")["territories"]:
            night = {"territories": [{"id": territory, "rank": 1}],
                     "guilds": [{"id": guild, "members": team} for guild, team in teams.items()],
                     "rosters": [{"guild": guild, "territory": territory, "players": team}
                                 for guild, team in teams.items()]}
            war = self.call("war_start", war_file=night, now=0)
            self.call("war_command", war=war["war"], command={"command": "advance", "now": war["starts"]})
            scenario = self.call("war_match", war=war["war"], match=1)["scenario"]
            wins = self.call("odds", scenario=scenario, trials=100)["wins"]
            self.assertGreater(min(wins["home"]["p"], wins["away"]["p"]), 0.15, territory)

    def test_a_request_with_a_null_player_is_not_the_hosts(self):
        self.call("war_start", now=0)
        self.assertEqual(self.ask("war_command", war=1, player=None, command={"command": "enrol", "players": "a"})
                         ["error"]["path"], "player")
