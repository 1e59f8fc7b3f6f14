"""The golden hash of a package: a digest of its replies to many requests, which must be that of build/libfray.so."""
import ctypes
import functools
import hashlib
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
RELAYS = Path(__file__).resolve().parent / "relays"
LAST_SEED = str(2**64 - 1)
SHEET = "type;cost;hp;attack.blunt\r\nclubman;10;20;4,5\r\nogre;50;90;20\r\n"
BAD_SCENARIO = """mode: clash
rules: ancient
sides:
  attacker: {units: [{type: lancer, figures: 25}]}
  defender: {units: [{type: spearmen, figures: 40}, {type: archer, figures: -1}]}
"""


def requests():
    for path in sorted((ROOT / "examples").glob("*.yaml")):
        text = path.read_text(encoding="utf-8")
        if re.search(r"^mode:", text, re.MULTILINE) and re.search(r"^sides:", text, re.MULTILINE):
            yield {"call": "battle", "scenario": text, "seed": LAST_SEED, "events": True}
            yield {"call": "odds", "scenario": text, "seed": "7", "trials": 20}
    for pack, attacker, defender in ("ancient", "swordsman", "spearman"), ("fleet", "wasp", "picket"):
        sides = {"attacker": {"units": [{"id": "\u9a0e\u5175 \"\\\U0001f40e", "type": attacker, "figures": 30000}]},
                 "defender": {"units": [{"type": defender, "figures": 20000}]}}
        yield {"call": "load_pack", "name": "mine", "pack": {"extends": pack}}
        yield {"call": "odds", "scenario": {"mode": "clash", "rules": "mine", "sides": sides}, "trials": 4}
    yield {"call": "tactic", "file": "a.yaml", "effort": 200, "files": {"a.yaml": example("assault")}}
    yield {"call": "explain", "scenario": example("clash"), "striker": "wall", "target": "riders"}
    yield {"call": "pack", "pack": "arcane", "format": "yaml"}
    yield {"call": "matchups", "file": "units.csv", "files": {"units.csv": SHEET}, "seed": "1", "trials": 10}
    yield {"call": "price", "pack": "ancient", "type": "lancer", "types": ["lancer", "archer"], "trials": 10}
    yield {"call": "sweep", "scenario": example("clash"), "vary": ["wall.figures=40..80:20"], "trials": 10}
    yield {"call": "war", "war_file": re.sub(r"zone: [\w/]+", "zone: UTC", example("war")), "seed": "1"}
    for number, mode in enumerate(["orders", "skirmish"], 1):
        yield {"call": "game_start", "scenario": example(mode), "seed": "1", "effort": 20}
        yield {"call": "game_advance", "game": number, "stand_in": True}
        yield {"call": "game_save", "game": number}
    yield {"call": "realm_start", "seed": "7", "settings": {"players": 4}, "bots": 4}
    yield from [{"call": "realm_turn", "realm": 1}] * 20
    yield {"call": "realm_save", "realm": 1}
    yield {"call": "odds", "scenario": BAD_SCENARIO}


def example(name):
    return (ROOT / f"examples/{name}.yaml").read_text(encoding="utf-8")


def compact(request):
    return json.dumps(request, separators=(",", ":"))


def parse(reply):
    """JavaScript has one kind of number."""
    return json.loads(reply, parse_int=float)


def digest(replies):
    return hashlib.sha256(json.dumps(replies, sort_keys=True).encode()).hexdigest()[:16]


@functools.cache
def native_replies():
    library = ctypes.CDLL(str(BUILD / "libfray.so"))
    library.fray_open.restype, library.fray_call.restype = ctypes.c_void_p, ctypes.c_char_p
    engine = ctypes.c_void_p(library.fray_open())
    return [parse(library.fray_call(engine, compact(request).encode())) for request in requests()]


class Outside(unittest.TestCase):
    """Tests that share a folder outside the checkout."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="fray-")
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.environment = {key: value for key, value in os.environ.items() if key != "FRAY_LIBRARY"}

    @classmethod
    def run_there(cls, *command, text=""):
        done = subprocess.run(command, cwd=cls.folder, env=cls.environment, input=text, capture_output=True,
                              encoding="utf-8")
        if done.returncode:
            raise AssertionError(f"{command} ended with {done.returncode}:\n{done.stdout[-4000:]}{done.stderr}")
        return done.stdout

    def assert_golden(self, *relay):
        asked, expected = list(requests()), native_replies()
        self.assertEqual([reply["error"] for reply in expected[:-1] if "error" in reply], [])
        self.assertEqual([expected[-1]["error"][key] for key in ("path", "line", "column")],
                         ["sides.defender.units[0].type", 5, 29])
        printed = self.run_there(*relay, text="".join(compact(request) + "\n" for request in asked))
        replies = [parse(line) for line in printed.strip().split("\n")]
        for request, reply, native in zip(asked, replies, expected, strict=True):
            differing = [key for key in {**reply, **native} if reply.get(key) != native.get(key)]
            self.assertEqual(differing, [], f"{compact(request)[:200]} gave {compact(reply)[:400]}")
        print(f"{digest(replies)} {self.id()}")
