"""What players do, for the tests to share."""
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
