"""Exactly once: through repeats, races, a full disk and kill -9."""
import http.client
import random
import resource
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

from hosting import MONDAY_NOON, Case, wait_for
from playing import assert_balanced, bank_of, end_turns, first_stack, found_guild, open_world, say_ready, territory_of

KILLS = 50


def insist(client, method, path, body=None):
    """As a real client does: it sends the same request, with the same key, until it has an answer."""
    key = uuid.uuid4().hex

    def attempt():
        try:
            return client.send(method, path, body, key=key)
        except (OSError, http.client.HTTPException):
            return None

    return key, wait_for(attempt)


def figures_of(player):
    return sum(unit["figures"] for stack in player.view("home")["stacks"] for unit in stack["units"])


class Storm(Case):
    """Savers pay in to a bank, fighters go to war, and turns pass, all while the server is killed again and again."""

    def save(self, player, seed):
        chance, paid = random.Random(seed), {}
        while not self.calm.is_set():
            amount = chance.randint(1, 9)
            key, reply = insist(player, "POST", "commands", {"command": "deposit", "amount": amount})
            self.assertEqual(reply.status, 200, reply.body)
            paid[key] = amount
        return paid

    def fight(self, players, territory):
        while not self.calm.is_set():
            for player in players:
                insist(player, "POST", "commands", {"command": "sign_up", "territory": territory})
                for game in insist(player, "GET", "games")[1].body["live"]:
                    self.move(player, game)

    def move(self, player, game):
        path = f"games/{game['id']}"
        if game["step"] >= 2:
            insist(player, "PUT", f"{path}/away", {"away": True})
        elif (suggestion := insist(player, "GET", f"{path}/suggestion")[1]).status == 200:
            insist(player, "POST", f"{path}/orders", {"step": game["step"], **suggestion.body})

    def pass_turns(self, players):
        while not self.calm.is_set():
            turn = insist(players[0], "GET", "world")[1].body["status"]["turn"]
            for player in players:
                insist(player, "PUT", "world/ready", {"turn": turn, "ready": True})

    def test_every_acknowledged_command_is_there_exactly_once(self):
        server, players = open_world(self, ["Hilda", "Ada", "Bob", "Cy"], bots=2, evening_war_turns=3,
                                     realm={"last_turn": 0, "start_gold": 10 ** 7, "protection": 10 ** 6})
        host, savers, fighters = players[0], players[:2], players[2:]
        found_guild("savers", savers)
        for number, fighter in enumerate(fighters):
            found_guild(f"fighters{number}", [fighter])
        territory, chance, self.calm = territory_of(host, "orders"), random.Random(10), threading.Event()
        server.checks_replies = False
        with ThreadPoolExecutor(8) as pool:
            saving = [pool.submit(self.save, saver, seed) for seed, saver in enumerate(savers * 2)]
            others = [pool.submit(self.fight, fighters, territory), pool.submit(self.pass_turns, players)]
            try:
                for _ in range(KILLS):
                    time.sleep(chance.uniform(0, 0.1))
                    server.crash()
                wait_for(lambda: fighters[0].news("rewarded"))
            finally:
                self.calm.set()
        paid = {key: amount for job in saving for key, amount in job.result().items()}
        self.assertEqual([job.result() for job in others], [None, None])

        self.assertGreater(len(paid), KILLS)
        self.assertEqual(bank_of(host), sum(paid.values()))
        applied = [event["key"] for saver in savers for event in saver.events() if event["event"] == "command"]
        self.assertEqual(sorted(key for key in applied if key in paid), sorted(paid))
        turns = [event["turn"] for event in host.events() if event["event"] == "turn"]
        self.assertEqual(turns, list(range(2, len(turns) + 2)))
        matches = [event["match"] for event in fighters[0].news("rewarded")]
        self.assertEqual(len(matches), len(set(matches)))
        assert_balanced(self, host)


class Once(Case):
    def test_the_world_comes_back_with_the_same_hash(self):
        server, [host] = open_world(self, ["Hilda"], bots=3)
        end_turns([host], 2)
        found_guild("reds", [host])
        before = host.get("host/books"), host.view("home")
        for halt in server.kill, server.stop:
            halt()
            server.start()
            self.assertEqual((host.get("host/books"), host.view("home")), before)
        host.command("deposit", amount=1)
        self.assertNotEqual(host.get("host/books")["hash"], before[0]["hash"])

    def test_the_same_troops_cannot_be_sent_twice(self):
        server, [host] = open_world(self, ["Hilda"])
        unit = max(first_stack(host)["units"], key=lambda unit: unit["figures"])
        most = {"command": "split", "unit": unit["unit"], "figures": unit["figures"] // 2 + 1}
        host.command("regroup", units=[unit["unit"]])
        figures = figures_of(host)
        with ThreadPoolExecutor(8) as pool:
            replies = list(pool.map(lambda key: host.send("POST", "commands", most, key=key), "abababab"))
        self.assertEqual(sorted(reply.status for reply in replies), [200] * 4 + [409] * 4)
        self.assertEqual(len({reply.bytes for reply in replies}), 2)
        server.crash()
        self.assertEqual([host.send("POST", "commands", most, key=key).bytes for key in "ab"],
                         [reply.bytes for reply in replies[:2]])
        self.assertEqual(figures_of(host), figures)

    def test_two_clients_poll_as_an_army_comes_home(self):
        _, [host] = open_world(self, ["Hilda"])
        stack, figures = first_stack(host), figures_of(host)
        x, y = stack["at"]
        away = next([x + dx, y + dy] for dx in (-1, 0, 1) for dy in (-1, 1)
                    if host.view("path", stack=stack["stack"], to=[x + dx, y + dy])["action"]["allowed"])
        host.command("move", stack=stack["stack"], to=away)
        end_turns([host])
        host.command("recall", stack=stack["stack"])

        def poll(_):
            seen = {figures_of(host)}
            while host.turn() == 2:
                seen.add(figures_of(host))
            return seen | {figures_of(host)}

        with ThreadPoolExecutor(2) as pool:
            polls = pool.map(poll, range(2))
            say_ready([host], 2)
            self.assertEqual(list(polls), [{figures}] * 2)
        self.assertEqual({tuple(stack["at"]) for stack in host.view("home")["stacks"]}, {(x, y)})

    def test_a_long_journal_is_folded_while_commands_go_on(self):
        server, [host] = open_world(self, ["Hilda"])
        found_guild("reds", [host])
        server.checks_replies = False
        with ThreadPoolExecutor(16) as pool:
            list(pool.map(lambda _: host.command("deposit", amount=1), range(2200)))
        wait_for(lambda: server.sql("SELECT count(*) FROM journal") < [(2000,)])
        server.crash()
        self.assertEqual(bank_of(host), 2200)

    def test_a_key_and_its_events_are_kept_for_thirty_days_however_many_there_are(self):
        server = self.serve()
        host = server.claim()
        first = host.post("games", {"example": "orders"}, key="k")
        server.stop()
        server.sql("WITH RECURSIVE more (n) AS (VALUES (1) UNION SELECT n + 1 FROM more LIMIT 5000) "
                   "INSERT INTO receipts SELECT account, n, request, status, reply, time FROM receipts, more")
        server.start()
        server.pass_time(30 * 86400)
        self.assertEqual(host.post("games", {"example": "orders"}, key="k"), first)
        server.pass_time(60)
        wait_for(lambda: not server.sql("SELECT key FROM receipts"))
        self.assertNotIn(MONDAY_NOON, [event["time"] for event in host.events()])


class FullDisk(Case):
    """A limit on the size of the server's files stands for the disk's."""
    expects_errors = True

    def test_a_command_is_refused_and_a_turn_waits(self):
        server, [host] = open_world(self, ["Hilda"], bots=7)
        found_guild("reds", [host])
        before = host.get("host/books")
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
        host.command("deposit", 507, key="k", amount=5)
        host.put("world/ready", {"turn": 1, "ready": True}, 507)
        self.assertEqual(host.get("host/books"), before)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        host.command("deposit", key="k", amount=5)
        end_turns([host])
        self.assertEqual(bank_of(host), 5)
        self.assertEqual(server.sql("PRAGMA integrity_check"), [("ok",)])
