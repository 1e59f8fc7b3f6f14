"""The lobby, the turns and their clock."""
from hosting import Case, Stream, wait_for
from playing import assert_balanced, await_turn, end_turns, open_world, say_ready

TURN = 180


def members(player, key):
    return [member[key] for member in player.get("world")["members"]]


class Lobby(Case):
    def test_a_world_waits_for_its_host_and_leaves_room_for_latecomers(self):
        server = self.serve()
        host, ada, bob = server.claim(), server.register("Ada"), server.register("Bob")
        race = list(ada.get("world/rules")["races"])[1]
        self.assertEqual(ada.send("PUT", "world/membership", {"race": "elf"}).body["field"], "race")
        for player, choice in (host, {}), (ada, {"race": race}), (bob, {}):
            player.put("world/membership", choice)
        bob.delete("world/membership")
        ada.get("views/home", status=409)
        server.crash()
        self.assertEqual(host.post("host/world", {"bots": 31}, 409)["field"], "bots")
        world = host.post("host/world", {})
        self.assertEqual((world["phase"], world["status"]["players"], world["places"]), ("running", 14, 18))
        self.assertEqual(ada.view("home")["race"], race)
        bob.get("views/home", status=403)
        bob.put("world/membership", {})
        self.assertEqual(bob.view("home")["name"], "Bob")
        name = next(row["name"] for row in bob.view("scores")["players"] if row.get("bot"))
        namesake = server.register(name)
        namesake.put("world/membership", {})
        self.assertEqual(namesake.view("home")["name"], f"{name} (4)")
        self.assertEqual(host.post("host/bots", {"bots": 16})["places"], 0)
        server.register("Cy").put("world/membership", {}, 409)

    def test_a_world_ends_and_the_next_has_the_same_accounts(self):
        server, [host] = open_world(self, ["Hilda"], bots=2, realm={"last_turn": 2})
        land = host.view("land")
        for turn in 1, 2:
            await_turn(host, turn)
            say_ready([host], turn)
        wait_for(lambda: host.get("world")["phase"] == "over")
        server.crash()
        self.assertIn(host.get("world")["status"]["winner"], [row["player"] for row in host.view("scores")["players"]])
        host.command("found", 409, guild="late")
        host.post("host/lobby", {"number": 1})
        self.assertEqual(host.get("news")["news"], [])
        self.assertEqual(host.post("host/world", {"bots": 0})["number"], 2)
        host.post("host/lobby", {"number": 1}, 409)
        self.assertNotEqual(host.view("land"), land)


class Turns(Case):
    def test_a_turn_ends_when_everyone_is_ready_and_only_once(self):
        server, [host, ada] = open_world(self, ["Hilda", "Ada"], bots=2)
        with Stream(ada, ada.get("server")["last_event"]) as stream:
            say_ready([host, host], 1)
            self.assertEqual(stream.next()["player"], host.player)
            server.pass_time(TURN - 1)
            self.assertEqual((ada.turn(), members(ada, "ready")), (1, [True, False]))
            say_ready([ada], 1)
            self.assertEqual(next(event for event in iter(stream.next, None) if event["event"] == "turn")["turn"], 2)
        self.assertEqual(ada.put("world/ready", {"turn": 1, "ready": True}, 409)["field"], "turn")
        self.assertEqual(members(ada, "ready"), [False, False])
        assert_balanced(self, host)

    def test_a_command_that_arrives_during_a_turn_goes_into_the_next(self):
        _, [host] = open_world(self, ["Hilda"], bots=7)
        say_ready([host], 1)
        self.assertEqual(host.command("found", guild="reds")["turn"], 2)

    def test_after_two_missed_turns_a_bot_keeps_the_cities_until_the_player_is_back(self):
        server, [host, ada] = open_world(self, ["Hilda", "Ada"])
        for turn in 1, 2:
            say_ready([host], turn)
            server.pass_time(TURN)
            await_turn(host, turn + 1)
        self.assertEqual((members(host, "away"), ada.view("home")["bot"]), ([False, True], "steward"))
        end_turns([host])
        ada.command("found", guild="reds")
        self.assertEqual((members(host, "away"), ada.view("home").get("bot")), ([False, False], None))

    def test_an_evening_world_that_everyone_has_left_stands_still(self):
        server, [host] = open_world(self, ["Hilda"])
        for turn in 2, 3:
            server.pass_time(TURN)
            await_turn(host, turn)
        server.pass_time(86400)
        self.assertEqual((host.turn(), host.get("world")["turn_ends"]), (3, None))
        self.assertIsNotNone(host.put("world/membership", {})["turn_ends"])

    def test_a_pause_keeps_the_time_that_was_left(self):
        server, [host, _] = open_world(self, ["Hilda", "Ada"])
        server.pass_time(TURN - 10)
        host.put("host/pause", {"paused": True})
        server.pass_time(3600)
        self.assertEqual(host.put("host/pause", {"paused": False})["turn_ends"], "2027-03-22T13:04:00Z")
        host.post("host/turn", {"turn": 1})
        await_turn(host, 2)

    def test_a_week_of_downtime_costs_one_turn_and_that_after_a_minute(self):
        server, [host] = open_world(self, ["Hilda"], "slow")
        server.kill()
        server.start("--clock", "2027-03-29T12:00:00Z")
        self.assertEqual((host.turn(), host.get("world")["turn_ends"]), (1, "2027-03-29T12:01:00Z"))
        server.pass_time(60)
        await_turn(host, 2)
        self.assertEqual((host.turn(), host.get("world")["turn_ends"]), (2, "2027-03-30T12:01:00Z"))
        self.assertEqual(len(host.news("postponed")), 1)

    def test_turns_run_on_the_real_clock(self):
        server = self.serve({"realm": {"players": 2}, "evening_turn_seconds": 1}, clock=None)
        server.claim().put("world/membership", {})
        server.host.post("host/world", {})
        server.host.post("host/clock", {"seconds": 1}, 409)
        await_turn(server.host, 2)
