"""What players do, for the tests to share."""
import math

from hosting import wait_for


def board_of(client, path):
    return client.get(path)["game"]


def make_move(client, path, game):
    """Plays what a bot would."""
    client.post(f"{path}/orders", {"step": game["step"], **client.get(f"{path}/suggestion")})


def play_out(clients, path, moves=None):
    """Each client moves when it must, until the game is over or, after so many `moves`, they leave it to the bots."""
    by_account = {client.account["id"]: client for client in clients}

    def at_rest():
        game = board_of(clients[0], path)
        return game if not game["live"] or any(seat["pending"] and not seat["away"] for seat in game["seats"]) else None

    while (game := wait_for(at_rest))["live"]:
        if moves is not None and (moves := moves - 1) < 0:
            for client in clients:
                client.send("PUT", f"{path}/away", {"away": True})
            continue
        for seat in game["seats"]:
            if seat["pending"]:
                make_move(by_account[seat["account"]], path, game)
    return game


def open_world(case, names, pace="evening", bots=0, realm=None, **config):
    """A small world that has begun, and its players. The first is the host. The minute after a start is over."""
    server = case.serve({"realm": {"players": 8, "start_gold": 100000, **(realm or {})}, **config})
    players = [server.claim(names[0]), *map(server.register, names[1:])]
    server.pass_time(60)
    for player in players:
        player.put("world/membership", {})
    server.host.post("host/world", {"pace": pace, "bots": bots})
    return server, players


def say_ready(players, turn):
    for player in players:
        player.put("world/ready", {"turn": turn, "ready": True})


def await_turn(player, turn):
    wait_for(lambda: player.turn() >= turn)


def end_turns(players, count=1):
    first = players[0].turn()
    for turn in range(first, first + count):
        say_ready(players, turn)
        await_turn(players[0], turn + 1)


def turn_until(players, condition):
    while not (found := condition()):
        assert players[0].turn() < 30, "it never happened"
        end_turns(players)
    return found


def found_guild(guild, members):
    members[0].command("found", guild=guild, open=True)
    for member in members[1:]:
        member.command("apply", guild=guild)


def territory_of(player, mode):
    territories = player.get("wars?parts=territories")["territories"]
    return next(place["id"] for place in territories if place["rank"] == 1 and place["mode"] == mode)


def own_game(player):
    """The path of the live game that the player is in, once there is one."""
    return f"games/{wait_for(lambda: [game for game in player.get('games')['live'] if game['seat']])[0]['id']}"


def first_stack(player):
    """The strongest."""
    return max(player.view("home")["stacks"], key=lambda stack: stack["threat"])


def bank_of(player):
    wars = player.get("wars?parts=you,guilds")
    return next(guild["bank"] for guild in wars["guilds"] if guild["id"] == wars["you"]["guild"])


def nearest_lair(player):
    at = first_stack(player)["at"]
    return min(player.view("map")["lairs"], key=lambda lair: math.dist(lair["at"], at))


def march_on_a_lair(players):
    """The first of them does. Returns their reports, once the bots have fought it."""
    players[0].command("move", stack=first_stack(players[0])["stack"], to=nearest_lair(players[0])["at"])
    return turn_until(players, lambda: players[0].get("reports")["reports"])


def assert_balanced(case, host):
    books = host.get("host/books")["books"]
    case.assertEqual({name: books[name]["balanced"] for name in ("people", "figures", "gold")},
                     {"people": True, "figures": True, "gold": True})
