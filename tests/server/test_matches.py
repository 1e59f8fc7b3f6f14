"""Wars, the arena and lairs, played live in a world."""
import random
import time

from hosting import SEED, Case, wait_for
from playing import (assert_balanced, board_of, end_turns, first_stack, found_guild, make_move, march_on_a_lair,
                     nearest_lair, open_world, own_game, play_out, territory_of, turn_until)

EIGHT = ["Hilda", "Ada", "Bob", "Cy", "Dee", "Eli", "Fay", "Gus"]


def keys_in(value):
    """Each key anywhere in it, with its value."""
    if isinstance(value, dict):
        return [*value.items(), *keys_in(list(value.values()))]
    return [pair for item in value for pair in keys_in(item)] if isinstance(value, list) else []


class Matches(Case):
    def go_to_war(self, names, mode, pace="evening"):
        server, players = open_world(self, names, pace, evening_war_turns=2, wars={"at": "20:00", "zone": "UTC"})
        half = len(players) // 2
        found_guild("reds", players[:half])
        found_guild("blues", players[half:])
        territory = territory_of(server.host, mode)
        for player in players:
            player.command("sign_up", territory=territory)
        if pace == "slow":
            server.pass_time(8 * 3600 - 60)
        else:
            turn_until(players, lambda: server.host.get("wars?parts=settings")["phase"] == "fighting")
        return server, players, territory, own_game(server.host)

    def assert_won_and_paid_once(self, server, players, territory, game):
        winners = {"home": "reds", "away": "blues", "draw": "reds"}[game["winner"]]
        owners = {place["id"]: place["owner"] for place in server.host.get("wars?parts=territories")["territories"]}
        self.assertEqual(owners[territory], winners)
        for player in players:
            self.assertEqual([event["player"] for event in player.news("rewarded")], [player.player])
            self.assertEqual([event for event in board_of(player, f"games/{game['id']}")["news"]
                              if event["event"] == "rewarded"], player.news("rewarded"))
        assert_balanced(self, server.host)

    def test_eight_clients_finish_four_against_four_on_each_board(self):
        for mode in "orders", "skirmish":
            with self.subTest(mode):
                server, players, territory, path = self.go_to_war(EIGHT, mode)
                server.checks_replies = False
                game = play_out(players, path)
                server.checks_replies = True
                self.assertEqual((game["mode"], [seat["away"] for seat in game["seats"]]), (mode, [False] * 8))
                self.assert_won_and_paid_once(server, players, territory, game)

    def test_team_mates_see_each_others_orders_and_nobody_sees_the_dice(self):
        server, [host, mate, enemy, _], _, path = self.go_to_war(EIGHT[:4], "orders")
        onlooker = server.register("Olga")
        make_move(host, path, board_of(host, path))
        server.crash()
        shown = [["submitted" in seat for seat in viewer.get(path)["view"]["seats"] if seat["seat"] == host.player]
                 for viewer in (mate, enemy, onlooker)]
        self.assertEqual(shown, [[True], [False], [False]])
        onlooker.post(f"{path}/orders", {"step": 0, "orders": []}, 403)

        server.pass_time(60)
        wait_for(lambda: board_of(host, path)["step"] == 1)
        paths = [f"{path}?since=0", "games", "events", "world", "world/rules", "wars", "reports", "records",
                 "host/books", *(f"views/{view}" for view in ("status", "home", "map", "land", "climate", "war"))]
        # A seed of the dice is text. That of a bracket is a small number.
        seeds = [(path, value) for path in paths for key, value in keys_in(host.get(path))
                 if "seed" in key and not isinstance(value, list) and value not in (None, 1, 2)]
        self.assertEqual(seeds, [])
        self.assertEqual([path for path in paths if SEED.encode() in host.send("GET", path).bytes], [])

    def test_a_slow_worlds_war_starts_by_the_calendar_and_bots_play_for_the_absent(self):
        server, players, territory, path = self.go_to_war(EIGHT[:2], "orders", "slow")
        for step in 1, 2:
            server.pass_time(45)
            wait_for(lambda step=step: board_of(server.host, path)["step"] >= step)
        self.assert_won_and_paid_once(server, players, territory, play_out(players, path))
        self.assertEqual(server.host.turn(), 1)
        self.assertEqual(len(players[1].get("games?of=wars")["past"]), 1)
        self.assertIn(b"DTSTART:20270324T200000Z", server.stranger.get("wars/calendar.ics"))

    def test_a_lair_is_fought_by_hand_and_the_bots_finish_it_when_the_turn_ends(self):
        server, [host, ada] = open_world(self, EIGHT[:2])
        stack, lair = first_stack(host), nearest_lair(host)
        for step in host.view("path", stack=stack["stack"], to=lair["at"])["steps"]:
            if step[:2] != lair["at"]:
                host.command("move", stack=stack["stack"], to=step[:2])
        turn_until([host, ada], lambda: host.view("stack", stack=stack["stack"])["lairs"])
        scenario = host.view("forecast", stack=stack["stack"], to=lair["at"])["scenario"]
        self.assertEqual(host.post("odds", {"scenario": scenario, "trials": 10})["mode"], "skirmish")

        host.command("delve", stack=stack["stack"], lair=lair["lair"])
        path = own_game(host)
        wait_for(lambda: board_of(host, path)["seats"][0]["pending"])
        make_move(host, path, board_of(host, path))
        ada.get(path, status=404)
        self.assertEqual([len(player.get("world")["status"]["fights"]) for player in (host, ada)], [1, 0])
        end_turns([host, ada])
        self.assertEqual((board_of(host, path)["over"], host.get("world")["status"]["fights"]), (True, []))
        assert_balanced(self, server.host)

    def test_a_report_is_kept_for_its_reader_alone(self):
        server, [host, ada] = open_world(self, EIGHT[:2])
        reports = march_on_a_lair([host, ada])
        server.crash()
        report = host.get(f"reports/{reports[0]['report']}")
        self.assertEqual({**reports[0], "battle": report["battle"]}, report)
        self.assertTrue(report["battle"]["events"])
        self.assertNotIn("seed", report["battle"])
        self.assertEqual(host.get("news")["news"][0]["number"], max(
            event["number"] for event in host.events() if event["event"] == "news"))
        ada.get(f"reports/{report['report']}", status=404)

    def test_a_crash_between_the_result_and_the_payout_neither_loses_a_win_nor_pays_it_twice(self):
        server, [host] = open_world(self, EIGHT[:1], wars={"arena_limit": 100})
        chance, territory, gold = random.Random(1), territory_of(host, "orders"), host.view("home")["gold"]
        for played in range(1, 7):
            host.command("arena", territory=territory)
            path = own_game(host)
            host.put(f"{path}/away", {"away": True})
            time.sleep(chance.uniform(0, 0.05))
            server.crash()
            play_out([host], path)
            self.assertEqual(len(host.news("rewarded")), played)
        self.assertEqual(host.view("home")["gold"], gold + sum(event["purse"] for event in host.news("rewarded")))
