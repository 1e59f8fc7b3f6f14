"""The comparison passes what adds, and fails what would break a user."""
import json
import tempfile
import unittest
from pathlib import Path

import promises
import routes
import surface

HEADER = """#define FRAY_API __attribute__((visibility("default")))
enum { FRAY_DRAW = -1 };
typedef struct FrayOddsOptions { long size; long seed; int threads; } FrayOddsOptions;
typedef struct FrayChance { double p; } FrayChance;
FRAY_API FrayChance fray_odds(const FrayOddsOptions *options, int side) { return (FrayChance){0}; }
"""
REFERENCE = """### odds request
| `call` | name | required | |
| `trials` | whole number, 1 to 100 | 10 | How many. |
| `method` | `auto`, `exact` |  | |
"""
OPENAPI = """{"paths": {"/keys": {"post": {"operationId": "make_key", "x-access": "host", "parameters": [],
    "requestBody": {"content": {"application/json": {"schema": {"$ref": "#/NewKey"}}}},
    "responses": {"201": {"content": {"application/json": {"schema": {"$ref": "#/Key"}}}}}}}},
  "components": {"schemas": {"NewKey": {"properties": {"name": {"type": "string"}}, "required": []},
                             "Key": {"properties": {"id": {"type": "integer"}}, "required": ["id"]}}}}"""


def read_routes(text):
    return routes.route_facts(json.loads(text))


class Comparison(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def breaks(self, read, before, old, new):
        self.assertIn(old, before)
        (self.folder / "some.txt").write_text("\n".join(read(before)))
        return bool(promises.compare(self.folder, {"some": set(read(before.replace(old, new)))})[0])

    def breaks_abi(self, old, new):
        self.assertIn(old, HEADER)
        (self.folder / "api.c").write_text('#include "api.h"\n')
        for name, text in ("before", HEADER), ("after", HEADER.replace(old, new)):
            (self.folder / "api.h").write_text(text)
            promises.write_abi([self.folder / "api.c"], self.folder, self.folder / f"{name}.abi")
        return bool(promises.abi_breaks(self.folder / "before.abi", self.folder / "after.abi"))

    def test_the_abi_may_gain_a_function_or_a_last_option(self):
        for old, new in ("enum", "FRAY_API void fray_new(void) {}\nenum"), ("threads;", "threads; long more;"):
            self.assertFalse(self.breaks_abi(old, new), new)
            self.assertFalse(self.breaks(surface.header_facts, HEADER, old, new), new)

    def test_the_abi_may_not_change_a_function_or_move_a_member(self):
        for old, new in [("fray_odds(", "fray_forecast("), ("int side", "long side"), ("p;", "p; double low;"),
                         ("long seed;", "long more; long seed;")]:
            self.assertTrue(self.breaks_abi(old, new), new)

    def test_a_header_may_not_change_a_constant_or_a_member(self):
        for old, new in ("-1", "2"), ("seed", "key"), ("int threads;", "long threads; long more;"):
            self.assertTrue(self.breaks(surface.header_facts, HEADER, old, new), new)

    def test_a_request_may_gain_an_optional_key_or_a_choice(self):
        for old, new in [("How many.", "So many."), ("`exact`", "`exact`, `fast`"),
                         ("| `call`", "| `more` | text |  | |\n| `call`")]:
            self.assertFalse(self.breaks(surface.reference_facts, REFERENCE, old, new), new)

    def test_a_request_may_not_lose_or_change_anything_or_need_more(self):
        for old, new in [("`trials`", "`runs`"), ("100", "50"), ("| 10 |", "| 20 |"), (", `exact`", ""),
                         ("| `call`", "| `more` | text | required | |\n| `call`")]:
            self.assertTrue(self.breaks(surface.reference_facts, REFERENCE, old, new), new)

    def test_a_reply_may_gain_a_key(self):
        old, new = '}}, "required": ["id"', '}, "at": {}}, "required": ["id", "at"'
        self.assertFalse(self.breaks(read_routes, OPENAPI, old, new))

    def test_a_route_may_not_move_or_change_or_need_more(self):
        for old, new in [("/keys", "/key"), ("post", "put"), ("host", "people"), ("201", "200"), ("integer", "string"),
                         ('["id"]', "[]"), ('"required": []', '"required": ["name"]')]:
            self.assertTrue(self.breaks(read_routes, OPENAPI, old, new), new)
