"""The database that each release left, in tests/stored/RELEASE, still serves its world.

With FRAY_RECORD in the environment, this release's is written first."""
import gzip
import json
import os
import unittest

from hosting import PASSWORD, ROOT, Case, Client, wait_for

STORED = ROOT / "tests/stored"


def end_turn(host):
    turn = host.turn()
    host.post("host/turn", {"turn": turn})
    wait_for(lambda: host.turn() == turn + 1)


@unittest.skipUnless("FRAY_RECORD" in os.environ, "only a release is recorded")
class Recording(Case):
    def test_record(self):
        server = self.serve({"realm": {"players": 4}})
        host = server.claim("Hilda")
        host.put("world/membership", {})
        host.post("host/world", {"bots": 2})
        end_turn(host)
        host.command("found", guild="reds")
        server.stop()
        self.fray(server.folder, "backup", "copy.db")
        release = STORED / json.loads(self.fray(server.folder, "version", "--json"))["version"]
        release.mkdir(parents=True, exist_ok=True)
        (release / "fray.db.gz").write_bytes(gzip.compress((server.folder / "copy.db").read_bytes(), mtime=0))


class Stored(Case):
    def test_a_player_logs_in_to_the_world_as_it_was_and_plays_on(self):
        releases = sorted(STORED.iterdir())
        self.assertTrue(releases)
        for release in releases:
            folder = self.new_folder()
            (folder / "fray.db").write_bytes(gzip.decompress((release / "fray.db.gz").read_bytes()))
            server = self.serve(folder=folder)
            session = server.stranger.post("sessions", {"name": "Hilda", "password": PASSWORD})
            host = Client(server, session["token"], session)
            self.assertEqual((host.turn(), host.get("wars")["you"]["guild"]), (2, "reds"))
            end_turn(host)
