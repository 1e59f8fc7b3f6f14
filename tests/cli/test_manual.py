"""The programs and the requests in the manual work as it says."""
import ctypes
import json
import os
import re
import subprocess
import unittest

from harness import ROOT, SANITIZED, Case

BUILD = os.environ["FRAY_BUILD_DIR"]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)


@unittest.skipIf(SANITIZED, "a sanitized library loads only into a sanitized program")
class Manual(Case):
    def test_the_first_program_compiles_and_gives_the_commands_odds(self):
        source = self.write("first.c", blocks("library.md", "c")[0])
        subprocess.run(["cc", "-Wall", "-Wextra", "-Werror", source, f"-I{ROOT}/include", f"-L{BUILD}", "-lfray",
                        f"-Wl,-rpath,{BUILD}", "-o", "first"], cwd=self.folder, check=True)
        chance = self.json("odds", "clash.yaml", "--seed", 1, "--trials", 20000)["wins"]["attacker"]["p"]
        printed = subprocess.check_output("./first", cwd=self.folder, text=True)
        self.assertEqual(printed, f"attacker wins {100 * chance:.1f}%\n")

    def test_the_requests_are_answered_through_the_shared_library(self):
        fray = ctypes.CDLL(f"{BUILD}/libfray.so")
        fray.fray_open.restype, fray.fray_call.restype = ctypes.c_void_p, ctypes.c_char_p
        engine = ctypes.c_void_p(fray.fray_open())
        self.addCleanup(fray.fray_close, engine)
        requests = [block for block in blocks("calls.md", "json") if block.startswith('{"call"')]
        self.assertTrue(requests)
        for request in requests:
            self.assertNotIn("error", json.loads(fray.fray_call(engine, request.encode())))
