"""The war service: wars for another game, with no world."""
import subprocess
import sys

from hosting import ROOT, Case, Client, Server, wait_for

SERVICE = {"realm": False, "wars": {"days": ["mon", "wed"], "at": "20:00", "zone": "Europe/Zurich"}}
TO_THE_WAR = 7 * 3600


class Service(Case):
    def begin(self):
        self.server = self.serve(SERVICE)
        self.game = Client(self.server, self.server.claim().post("host/keys", {"name": "game"})["key"])
        self.territory = next(place["id"] for place in self.view("territories") if place["rank"] == 1)
        for guild in "reds", "blues":
            self.command("enrol", players=[f"{guild}1"])
            self.command("found", f"{guild}1", guild=guild)
            self.command("sign_up", f"{guild}1", territory=self.territory)

    def command(self, name, by=None, status=None, **keys):
        giver = {"player": by} if by else {}
        return self.game.post("wars/commands", {"command": {"command": name, **keys}, **giver}, status)

    def view(self, part):
        return self.game.get(f"wars?parts={part}")[part]

    def test_the_example_plays_a_war_night(self):
        server = Server(self.new_folder())
        server.config = ROOT / "examples/war_service/server.yaml"
        self.addCleanup(self.conclude, server.start())
        told = subprocess.check_output([sys.executable, ROOT / "examples/war_service/war_night.py",
                                        server.announced["host_link"]], text=True)
        self.assertRegex(told, r"^Round 1: .*\nRound 2: .*\n(\w+) own .*\n"
                               r"\w+ keeps 190 of 200 gold, and \1 take 10 in tax\n$")

    def test_a_match_is_claimed_once_and_its_result_and_rewards_count_once_through_a_crash(self):
        self.begin()
        self.server.pass_time(TO_THE_WAR)
        [match] = wait_for(lambda: self.view("matches"))
        self.assertIn(self.game.get(f"wars/matches/{match['match']}")["scenario"]["mode"], ("orders", "skirmish"))
        self.command("begin", match=match["match"])
        self.command("begin", status=409, match=match["match"])
        for _ in range(2):
            self.command("report", match=match["match"], winner="away")
            self.command("reward", id="r1", territory=self.territory, player="reds1", gold=100)
            self.server.crash()
        self.assertEqual(self.command("report", status=409, match=match["match"], winner="home")["rule"], "one_result")
        self.assertEqual({guild["id"]: guild["bank"] for guild in self.view("guilds")}, {"reds": 0, "blues": 5})
        self.assertEqual(len(self.game.news("rewarded")), 1)

        ada = self.server.register("Ada")
        self.assertEqual((ada.news("rewarded"), len(ada.news("match_done"))), ([], 1))
        self.assertNotIn("bank", ada.get("wars?parts=guilds")["guilds"][0])
        ada.get("wars?player=reds1", status=403)

    def test_a_ruling_is_on_the_record(self):
        self.begin()
        ruling = {"command": "set_owner", "territory": self.territory, "guild": "reds", "reason": "A cheat was found."}
        self.server.host.post("host/rulings", ruling)
        self.assertEqual(self.game.get("records")["records"][0]["details"], ruling)
        self.server.host.post("host/rulings", {"command": "enrol", "players": ["eve"]}, 400)
        self.command(" Advance", status=400, now="2030-01-01T00:00:00Z")

    def test_a_war_that_is_a_little_overdue_starts_a_minute_after_the_server_does(self):
        self.begin()
        self.server.kill()
        self.server.start("--clock", "2027-03-22T19:10:00Z")
        self.assertEqual(self.view("matches"), [])
        self.server.pass_time(60)
        self.assertEqual(len(self.view("matches")), 1)

    def test_a_war_that_is_long_overdue_is_postponed_with_its_rosters(self):
        self.begin()
        self.server.kill()
        self.server.start("--clock", "2027-03-23T08:00:00Z")
        self.server.pass_time(60)
        self.assertEqual([event["starts"] for event in self.game.news("postponed")], ["2027-03-24T19:00:00Z"])
        self.assertIn(b"DTSTART:20270324T190000Z", self.server.stranger.get("wars/calendar.ics"))
        self.server.pass_time(35 * 3600 - 60)
        self.assertEqual(len(self.view("matches")), 1)

    def test_a_services_database_is_not_taken_for_a_worlds(self):
        self.begin()
        self.server.host.get("world", status=404)
        self.server.stop()
        self.assertIn("realm: false", self.fray(self.server.folder, "serve", "--port", 0, status=2))
