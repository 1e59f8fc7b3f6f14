"""Runs the fray command in a folder of its own, which starts with clash.yaml in it."""
import ctypes
import json
import os
import resource
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
FRAY = os.environ["FRAY"]
SANITIZED = "FRAY_SANITIZED" in os.environ


def cap_memory():
    """AddressSanitizer reserves far more address space than it uses, so it runs with no cap."""
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def clash(attackers, defenders, rules="ancient"):
    sides = {"attacker": {"units": attackers}, "defender": {"units": defenders}}
    return {"mode": "clash", "rules": rules, "sides": sides}


def mirror(units=1, figures=10, rounds=6, **stats):
    """Two like sides of one plain type, with the ids a0, a1... and d0, d1..."""
    rules = {"damage_types": {"cut": "physical"}, "clash": {"rounds": rounds},
             "units": {"man": {"hp": 10, "attack": 4, "accuracy": 50, **stats}}}
    sides = ([{"id": f"{side}{i}", "type": "man", "figures": figures} for i in range(units)] for side in "ad")
    return clash(*sides, rules)


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.copy(ROOT / "examples/clash.yaml", self.folder)

    def write(self, name, content):
        """Bytes, text, or anything else as JSON."""
        if not isinstance(content, (str, bytes)):
            content = json.dumps(content)
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def fray(self, *arguments, status=0, **options):
        options = {"stdout": subprocess.PIPE, "preexec_fn": cap_memory, **options}
        done = subprocess.run([FRAY, *map(str, arguments)], cwd=self.folder, stderr=subprocess.PIPE, encoding="utf-8",
                              timeout=120, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def text(self, *arguments, **options):
        done = self.fray(*arguments, **options)
        self.assertEqual(done.stderr, "")
        return done.stdout

    def json(self, *arguments, **options):
        return json.loads(self.text(*arguments, "--json", **options))

    def engine(self):
        """A function that answers a request through the shared library, and fails on an error."""
        if SANITIZED:
            self.skipTest("a sanitized library loads only into a sanitized program")
        library = ctypes.CDLL(str(Path(FRAY).with_name("libfray.so")))
        library.fray_open.restype, library.fray_call.restype = ctypes.c_void_p, ctypes.c_char_p
        engine = ctypes.c_void_p(library.fray_open())
        self.addCleanup(library.fray_close, engine)

        def ask(call, **keys):
            reply = json.loads(library.fray_call(engine, json.dumps({"call": call, **keys}).encode()))
            self.assertNotIn("error", reply, call)
            return reply
        return ask

    def refusal(self, *arguments, **options):
        done = self.fray(*arguments, status=2, **options)
        self.assertEqual(done.stdout, "")
        return done.stderr
