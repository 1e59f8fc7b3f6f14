"""The databases that each release left, in tests/stored/RELEASE, still hold all that they held, and play on.

With FRAY_RECORD in the environment, this release's are written first. Each is as a crash leaves it, with commands in
its journal. Beside it are the facts that it held, none of which a rule or a bot works out afresh."""
import gzip
import json
import os
import unittest

from hosting import PASSWORD, ROOT, Case, Client, wait_for
from playing import (assert_balanced, bank_of, board_of, end_turns, found_guild, make_move, march_on_a_lair,
                     open_world, own_game, play_out, territory_of)

STORED = ROOT / "tests/stored"
SERVICE = {"realm": False, "wars": {"days": ["mon"], "at": "20:00", "zone": "UTC"}}


def pick(rows, *keys):
    return [[row[key] for key in keys] for row in rows]


def facts_of_world(host):
    home, game = host.view("home"), board_of(host, own_game(host))
    reports = [host.get(f"reports/{row['report']}") for row in host.get("reports")["reports"]]
    return {"turn": host.turn(), "gold": home["gold"], "bank": bank_of(host),
            "cities": pick(home["cities"], "name", "at", "population"),
            "stacks": [[stack["at"], pick(stack["units"], "type", "figures")] for stack in home["stacks"]],
            "reports": [[report["title"], len(report["battle"]["events"])] for report in reports],
            "game": [game["step"], pick(game["seats"], "name", "pending")],
            "records": pick(host.get("records")["records"], "by", "action"),
            "last_event": host.get("server")["last_event"]}


def facts_of_service(host):
    wars = host.get("wars")
    return {"guilds": pick(wars["guilds"], "id", "bank"), "matches": pick(wars["matches"], "match", "territory"),
            "keys": pick(host.get("host/keys")["keys"], "name"), "last_event": host.get("server")["last_event"]}


def war_command(host, name, player=None, **keys):
    return host.post("wars/commands", {"command": {"command": name, **keys}, **({"player": player} if player else {})})


@unittest.skipUnless("FRAY_RECORD" in os.environ, "only a release is recorded")
class Recording(Case):
    def keep(self, server, name, facts):
        self.assertTrue(server.sql("SELECT * FROM journal"))
        self.fray(server.folder, "backup", "copy.db")
        release = STORED / json.loads(self.fray(server.folder, "version", "--json"))["version"]
        release.mkdir(parents=True, exist_ok=True)
        (release / f"{name}.db.gz").write_bytes(gzip.compress((server.folder / "copy.db").read_bytes(), mtime=0))
        (release / f"{name}.facts.json").write_text(json.dumps(facts) + "\n")

    def test_a_world_with_a_report_and_a_game_in_the_middle_of_a_move(self):
        server, [host, ada] = open_world(self, ["Hilda", "Ada"], bots=2)
        march_on_a_lair([host, ada])
        found_guild("reds", [host, ada])
        host.command("deposit", key="first", amount=7)
        host.command("arena", territory=territory_of(host, "orders"), opponent=ada.player)
        ada.command("arena", territory=territory_of(host, "orders"), opponent=host.player)
        make_move(host, own_game(host), board_of(host, own_game(host)))
        self.keep(server, "world", facts_of_world(host))

    def test_a_war_service_with_a_match_due(self):
        server = self.serve(SERVICE)
        host = server.claim()
        host.post("host/keys", {"name": "game"})
        for guild in "reds", "blues":
            war_command(host, "enrol", players=[f"{guild}1"])
            war_command(host, "found", f"{guild}1", guild=guild)
            war_command(host, "sign_up", f"{guild}1", territory=territory_of(host, "orders"))
        server.pass_time(8 * 3600)
        wait_for(lambda: host.get("wars")["matches"])
        self.keep(server, "service", facts_of_service(host))


class Stored(Case):
    def each_release(self, name, config=None):
        """A server on its database, and the facts."""
        releases = sorted(STORED.iterdir())
        self.assertTrue(releases)
        for release in releases:
            folder = self.new_folder()
            (folder / "fray.db").write_bytes(gzip.decompress((release / f"{name}.db.gz").read_bytes()))
            yield self.serve(config, folder=folder), json.loads((release / f"{name}.facts.json").read_text())

    def log_in(self, server, name):
        session = server.stranger.post("sessions", {"name": name, "password": PASSWORD})
        return Client(server, session["token"], session)

    def test_a_world_is_as_it_was_and_plays_on(self):
        for server, facts in self.each_release("world"):
            host, ada = self.log_in(server, "Hilda"), self.log_in(server, "Ada")
            host.command("deposit", key="first", amount=7)
            self.assertEqual(facts_of_world(host), facts)
            self.assertTrue(play_out([host, ada], own_game(ada), moves=1)["over"])
            end_turns([host, ada], 2)
            assert_balanced(self, host)

    def test_a_war_service_is_as_it_was_and_takes_the_result(self):
        for server, facts in self.each_release("service", SERVICE):
            host = self.log_in(server, "Hilda")
            self.assertEqual(facts_of_service(host), facts)
            news = war_command(host, "report", match=facts["matches"][0][0], winner="away")["news"]
            self.assertEqual(news[0]["event"], "match_done")
