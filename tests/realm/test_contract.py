"""A world is played through fray_call as a server would, and all that goes in and out fits realm_schema."""
import ctypes
import json
import os
import re
import unittest
from pathlib import Path
from typing import Any

import jsonschema

ROOT = Path(__file__).parents[2]
Json = Any


@unittest.skipIf("FRAY_SANITIZED" in os.environ, "a sanitized library loads only into a sanitized program")
class Contract(unittest.TestCase):
    def setUp(self) -> None:
        self.library = ctypes.CDLL(f"{os.environ['FRAY_BUILD_DIR']}/libfray.so")
        self.library.fray_open.restype, self.library.fray_call.restype = ctypes.c_void_p, ctypes.c_char_p
        self.engine = ctypes.c_void_p(self.library.fray_open())
        self.addCleanup(self.library.fray_close, self.engine)
        self.schema = self.call("realm_schema")
        self.viewed: set[str] = set()
        self.events: list[Json] = []
        self.reports: list[Json] = []

    def call(self, call: str, **keys: Json) -> Json:
        reply = json.loads(self.library.fray_call(self.engine, json.dumps({"call": call, **keys}).encode()))
        self.assertNotIn("error", reply)
        return reply

    def fit(self, value: Json, name: str) -> None:
        schema = {"$ref": f"#/definitions/{name}", "definitions": self.schema["definitions"]}
        jsonschema.Draft7Validator(schema).validate(value)

    def hear(self, reply: Json) -> Json:
        for event in reply["events"]:
            self.fit(event, self.schema["war_event" if "number" in event else "event"])
        for report in reply["reports"]:
            self.fit(report, self.schema["report"])
        self.assertNotIn('"seed"', json.dumps(reply))
        self.events += reply["events"]
        self.reports += reply["reports"]
        return reply

    def order(self, giver: str | None, command: str, **keys: Json) -> Json:
        whole = {"command": command, **keys}
        self.fit(whole, self.schema["commands" if giver else "host_commands"][command])
        who = {"player": giver} if giver else {}
        action = self.call("realm_check", realm=1, command=whole, **who)
        self.fit(action, self.schema["action"])
        self.assertTrue(action["allowed"], action)
        return self.hear(self.call("realm_command", realm=1, command=whole, **who))

    def view(self, player: str | None, view: str, **keys: Json) -> Json:
        self.fit(keys, self.schema["views"][view]["request"])
        reply = self.call("realm_view", realm=1, view=view, **({"player": player} if player else {}), **keys)
        self.fit(reply, self.schema["views"][view]["reply"])
        self.viewed.add(view)
        return reply

    def turns(self, count: int) -> None:
        for _ in range(count):
            self.hear(self.call("realm_turn", realm=1))

    def play_by_hand(self) -> None:
        (fight,) = self.view(None, "status")["fights"]
        self.order(None, "begin", fight=fight["fight"])
        offer = self.call("realm_fight", realm=1, fight=fight["fight"])
        self.fit(offer, self.schema["fight"])
        game = self.call("game_start", seed="5", effort=0, **offer)
        while not self.call("game_advance", game=game["game"], stand_in=True)["over"]:
            pass
        result = self.call("game_result", game=game["game"], events=True)
        self.order(None, "finish", fight=fight["fight"], result=result)

    def start(self) -> Json:
        self.call("realm_start", seed="7", settings={"players": 4, "protection": 0, "start_gold": 20000})
        self.order(None, "join", player="p1", name="Ada", race="thornkin")
        self.order(None, "join", player="p2", name="<b>Bo</b>")
        return self.view("p1", "home")

    def told(self) -> set[str]:
        return {event["event"] for event in self.events}

    def test_the_first_five_minutes(self) -> None:
        home = self.start()
        city, stack = home["cities"][0]["city"], max(home["stacks"], key=lambda stack: stack["threat"])
        unit = stack["units"][0]["unit"]
        self.order("p1", "build", city=city, district="farm")
        self.order("p1", "recruit", city=city, type="archer", figures=10)
        self.order("p1", "buy", item="ring_mail", count=3)
        self.order("p1", "research", node="roads")
        self.order("p1", "save_tactic", name="wings", tactic={"archer": {"left_flank": 1}})
        self.order("p1", "tactic", city=city, name="wings")
        self.view("p1", "draft", city=city, type="axeman", figures=30)
        self.view("p1", "city", city=city)
        self.view("p1", "armoury")
        (den,) = self.view("p1", "stack", stack=stack["stack"])["lairs"]
        self.order("p1", "delve", stack=stack["stack"], lair=den["lair"])
        self.play_by_hand()
        self.order("p1", "found", guild="reds", name="The Reds")
        self.order("p1", "arena", territory=self.view("p1", "war")["territories"][0]["id"], unit=unit)
        self.play_by_hand()
        self.turns(10)

        self.assertLessEqual({"built", "recruited", "crafted", "researched", "lair_beaten", "rewarded"}, self.told())
        self.assertEqual(self.view("p1", "home")["done"], ["build", "recruit", "research", "lair", "guild", "match"])
        self.assertIn("wolf", [row["type"] for row in self.view("p1", "city", city=city)["recruits"]])
        self.assertEqual(self.view("p1", "unit", unit=unit)["sheet"]["race"]["name"], "thornkin")
        self.assertLessEqual({"opening", "events"}, set(self.reports[0]["battle"]))
        self.assertIn("Ada founded The Reds.", [event["text"] for event in self.events])
        self.view("p1", "tile", at=[3, 3])
        self.view("p1", "path", stack=stack["stack"], to=[stack["at"][0] + 2, stack["at"][1]])
        self.call("odds", trials=10, scenario=self.view("p1", "forecast", city=city)["scenario"])
        for view in "rules", "land", "climate", "map", "progression", "scores":
            self.view("p1", view)
        self.assertTrue(all(book["balanced"] for book in self.view(None, "books").values()))
        self.assertEqual(self.viewed, set(self.schema["views"]))

    def test_a_raid(self) -> None:
        home = self.start()
        target = self.view("p2", "home")["cities"][0]["at"]
        self.order("p1", "build", city=home["cities"][0]["city"], district="farm")
        self.order("p1", "recruit", city=home["cities"][0]["city"], type="axeman", figures=60)
        self.turns(25)
        army = max(self.view("p1", "home")["stacks"], key=lambda stack: stack["threat"])["stack"]
        self.order("p1", "move", stack=army, to=target)
        warned = False
        while "sacked" not in self.told() and self.view("p1", "stack", stack=army)["order"] == "move":
            if self.view("p1", "path", stack=army, to=target)["ends_in"] == "assault":
                self.call("odds", scenario=self.view("p1", "forecast", stack=army, to=target)["scenario"])
            warned |= bool(self.view("p2", "home")["approaching"])
            self.view("p2", "map")
            self.turns(1)
        self.turns(12)
        self.assertTrue(warned)
        self.assertLessEqual({"battle", "sacked", "plague", "came_home"}, self.told())
        outcomes = [(report["to"], report["outcome"]) for report in self.reports]
        self.assertEqual(outcomes, [(["p1"], "won"), (["p2"], "lost")])

    def test_the_manual_has_every_command_view_and_event_and_its_requests_work(self) -> None:
        manual = (ROOT / "docs/realm-calls.md").read_text(encoding="utf-8")
        for request in re.findall(r"```json\n(.*?)```", manual, re.DOTALL):
            self.call(**json.loads(request))
        wars = (ROOT / "docs/war-calls.md").read_text(encoding="utf-8")
        events = self.schema["definitions"][self.schema["event"]]["properties"]["event"]["enum"]
        for name in [*self.schema["commands"], *self.schema["host_commands"], *self.schema["views"], *events]:
            self.assertTrue(f"`{name}`" in manual + wars, name)
