"""The built-in packs pass their suites in tests/balance."""
import json
import os
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
FRAY = os.environ.get("FRAY", ROOT / "build/fray")
# A barge and a worker do not fight, a sovereign is not recruited, and a hedge witch has a scenario of her own.
EXEMPT = {"ancient": {"worker"}, "fleet": {"barge"}, "arcane": {"settler", "worker", "sovereign", "hedge_witch"}}


def fray(*arguments):
    return json.loads(subprocess.run([FRAY, *arguments, "--json"], stdout=subprocess.PIPE).stdout)


class Balance(unittest.TestCase):
    def test_each_pack_passes_a_suite_that_gives_every_type_prey_and_a_counter(self):
        for pack, exempt in EXEMPT.items():
            with self.subTest(pack):
                suite = fray("test", ROOT / f"tests/balance/{pack}.yaml")
                expectations = [expectation for test in suite["tests"] for expectation in test["expectations"]]
                self.assertEqual([found for found in expectations if found["verdict"] != "pass"], [])
                wanted = {f"{measure}.{name}" for name in fray("pack", pack)["units"].keys() - exempt
                          for measure in ("best", "worst")}
                self.assertEqual(wanted - {found["path"] for found in expectations}, set())
