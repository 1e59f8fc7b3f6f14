"""Walks every route of the OpenAPI document as each kind of caller, and checks who gets what."""
import re

from hosting import PASSWORD, Case, Client, openapi
from playing import end_turns, first_stack, found_guild, open_world, own_game, territory_of

PEOPLE = {"visitor", "player", "rival", "host"}
ADMITTED = {"anyone": PEOPLE | {"backend", "stranger"}, "callers": PEOPLE | {"backend"}, "people": PEOPLE,
            "players": PEOPLE - {"visitor"}, "backends": {"host", "backend"}, "host": {"host"}}

# Who a route is for, by the first pattern that fits. It is written apart from the server's own table.
ACCESS = [(r"\w+ /host/.*", "host"),
          (r"\w+ /wars/(commands|matches/.*)", "backends"),
          (r"GET /(health|server|openapi.json|metrics|shares/.*|wars/calendar.ics)", "anyone"),
          (r"POST /(accounts|sessions|resets)", "anyone"),
          (r"\w+ /(me|events|news|records|odds|lab/.*|wars)", "callers"),
          (r"\w+ /(views/.*|commands.*|reports.*|world/ready)", "players"),
          (r"\w+ /(me/.*|sessions/current|shares|world.*|games.*)", "people")]

# A route that is for the caller gets as far as refusing this, and so the walk changes nothing.
NONSENSE = b"[]"


def operations():
    for path, methods in openapi()["paths"].items():
        for method, operation in methods.items():
            name = f"{method.upper()} {path.removeprefix('/api/v1')}"
            access = next(access for pattern, access in ACCESS if re.fullmatch(pattern, name))
            yield method.upper(), path, operation, access


class Access(Case):
    def walk(self, server, callers, has_realm):
        callers = {**callers, "stranger": server.stranger, "visitor": server.register("Vera"), "host": server.host,
                   "backend": Client(server, server.host.post("host/keys", {"name": "game"})["key"])}
        walked = [row for row in operations() if row[2].get("x-realm", has_realm) == has_realm]
        self.assertGreater(len(walked), 40)
        for method, path, operation, access in walked:
            self.assertEqual(operation["x-access"], access, path)
            for role, client in callers.items():
                if operation["operationId"] == "end_session" and role in PEOPLE:
                    login = {"name": client.account["name"], "password": PASSWORD}
                    client = Client(server, client.post("sessions", login)["token"])
                with self.subTest(method=method, path=path, role=role):
                    body = NONSENSE if "requestBody" in operation else None
                    reply = client.send(method, re.sub("{.*}", "999", path), body)
                    if role in ADMITTED[access]:
                        self.assertIn(reply.status, (200, 400, 404, 409))
                        self.assertNotIn("no such route", str(reply.body))
                    else:
                        self.assertEqual(reply.status, 401 if role == "stranger" else 403)

    def test_every_route_of_a_world(self):
        server, [_, player, rival] = open_world(self, ["Hilda", "Ada", "Bob"])
        found_guild("reds", [player])
        found_guild("blues", [rival])
        self.walk(server, {"player": player, "rival": rival}, True)

    def test_every_route_of_a_war_service(self):
        server = self.serve({"realm": False})
        server.claim()
        self.walk(server, {}, False)

    def test_neither_another_guild_nor_the_host_sees_or_commands_what_is_a_players_own(self):
        server, players = open_world(self, ["Hilda", "Ada", "Bob"])
        host, ada, bob = players
        found_guild("reds", [ada])
        found_guild("blues", [bob])
        ada.command("deposit", amount=7)
        end_turns(players)
        ada.command("arena", territory=territory_of(ada, "orders"))
        game, city, stack = own_game(ada), ada.view("home")["cities"][0]["city"], first_stack(ada)
        secrets = {f"views/city?city={city}": b'"granary"', f"views/stack?stack={stack['stack']}": b'"rehome"',
                   f"views/unit?unit={stack['units'][0]['unit']}": b'"shop"'}

        def seen_by(client):
            return [secret in client.send("GET", path).bytes for path, secret in secrets.items()]

        self.assertEqual(seen_by(ada), [True] * 3)
        self.assertEqual(len(ada.news("deposited")), 1)

        for other in bob, host:
            self.assertEqual(seen_by(other), [False] * 3)
            self.assertEqual(other.news("deposited"), [])
            self.assertNotIn("bank", other.get("wars?parts=guilds")["guilds"][0])
            self.assertEqual(other.view("home", player=ada.player)["player"], other.player)
            for path in f"home?Player={ada.player}", "books", "books?player=null", "home?Call=realm_save":
                self.assertIn(other.send("GET", f"views/{path}").status, (400, 403, 409), path)
            self.assertNotIn(b'"bank":7', other.send("GET", "views/war?host=true").bytes)
            other.get(f"wars?player={ada.player}", status=403)
            self.assertIsNone(other.get(game)["view"]["seat"])
            other.get(f"{game}/options", status=403)
            before, fight = server.host.get("host/books"), other.get(game)["game"]["fight"]
            for command in [{"command": "hold", "stack": stack["stack"]},
                            {"command": "control", "player": ada.player, "bot": "any"},
                            {"command": "pay", "guild": "reds", "player": other.player, "amount": 7},
                            {"command": "set_owner", "territory": territory_of(ada, "orders"), "guild": "blues"},
                            {"command": "finish", "fight": fight, "result": {"winner": "away"}}]:
                self.assertIn(other.send("POST", "commands", command).status, (400, 409), command)
            self.assertEqual(server.host.get("host/books"), before)
