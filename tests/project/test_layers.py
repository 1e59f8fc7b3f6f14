"""The #include lines keep to the layers that docs/architecture.md describes."""
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
LAYERS = ["base", "io", "rules", "battle", "lab", "war", "match", "realm", "call", "api"]
THIRD_PARTY = {"yaml.h", "jansson.h", "utf8proc.h", "csv.h", "libical/ical.h"}


def includes(folder, brackets):
    """Each (file, header) under a folder, for headers between these brackets."""
    pattern = re.compile(rf"^\s*#\s*include\s*{brackets[0]}(.+?){brackets[1]}", re.MULTILINE)
    return [(path.relative_to(ROOT).as_posix(), header)
            for path in sorted((ROOT / folder).rglob("*.[ch]"))
            for header in pattern.findall(path.read_text(encoding="utf-8"))]


def layers_that_include(headers):
    return {path.split("/")[1] for path, header in includes("src", "<>") + includes("src", '""') if header in headers}


class Layers(unittest.TestCase):
    def test_a_layer_uses_only_those_before_it(self):
        found = includes("src", '""')
        self.assertTrue(found)
        for path, header in found:
            allowed = LAYERS[:LAYERS.index(path.split("/")[1]) + 1]
            self.assertIn(header.split("/")[0], allowed, f"{path} includes {header}")

    def test_only_io_uses_a_third_party_library(self):
        self.assertEqual(layers_that_include(THIRD_PARTY), {"io"})

    def test_only_the_lab_starts_threads(self):
        self.assertEqual(layers_that_include({"pthread.h", "threads.h"}), {"base", "io"})  # io: libical's mutex
        callers = {path.relative_to(ROOT).parts[1] for path in (ROOT / "src").rglob("*.c")
                   if "parallel_for(" in path.read_text(encoding="utf-8")}
        self.assertLessEqual(callers, {"base", "lab"})

    def test_only_the_api_opens_files(self):
        callers = {path.relative_to(ROOT).parts[1] for path in (ROOT / "src").rglob("*.c")
                   if re.search(r"\b(fopen|open|openat|opendir)\(", path.read_text(encoding="utf-8"))}
        self.assertLessEqual(callers, {"api"})

    def test_public_headers_need_no_inner_one(self):
        self.assertEqual(includes("include", '""'), [])

    def test_programs_use_only_the_public_api(self):
        for path, header in includes("apps", '""') + includes("apps", "<>"):
            inner = "src" in header.split("/") or (ROOT / "src" / header).exists()
            self.assertFalse(inner, f"{path} includes {header}")
