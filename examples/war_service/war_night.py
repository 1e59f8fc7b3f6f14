"""A game's backend, playing one war night through the war service. Its "game" is a roll of the dice.

    fray serve --config examples/war_service/server.yaml --db wars.db --clock 2027-03-22T12:00:00Z
    python3 examples/war_service/war_night.py 'http://127.0.0.1:8080/#host=...'

A real backend is given its API key, and waits for the real clock. This one makes a key, and moves time on.
"""
import json
import random
import secrets
import sys
import time
import urllib.error
import urllib.request
from datetime import datetime
from typing import Any

GUILDS = {"reds": ["ann", "abe"], "blues": ["bea", "bo"], "greens": ["cy"]}
PRIZE = 200


class Api:
    def __init__(self, url: str, token: str = "") -> None:
        self.url, self.token = url, token

    def ask(self, path: str, body: object = None) -> Any:
        """Every attempt has the same key, so a command that is sent twice is applied once."""
        headers = {"Authorization": f"Bearer {self.token}", "Idempotency-Key": secrets.token_hex(16)}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.url}/api/v1/{path}", data, headers)
        for _ in range(10):
            try:
                with urllib.request.urlopen(request) as reply:
                    return json.load(reply)
            except urllib.error.HTTPError as refusal:
                if refusal.code < 429:
                    sys.exit(f"{path}: {json.load(refusal)['detail']}")
            except OSError:
                pass
            time.sleep(1)
        sys.exit("the server does not answer")

    def command(self, name: str, by: str | None = None, **keys: object) -> Any:
        """A player's if `by` names one, and else the game's own."""
        command: dict[str, object] = {"command": name, **keys}
        return self.ask("wars/commands", {"command": command, "player": by} if by else {"command": command})["news"]


def sign_up(game: Api, territory: str) -> None:
    for guild, (leader, *members) in GUILDS.items():
        game.command("enrol", players=[leader, *members])
        game.command("found", by=leader, guild=guild, open=True)
        for member in members:
            game.command("apply", by=member, guild=guild)
        for player in leader, *members:
            game.command("sign_up", by=player, territory=territory)


def move_time_to(host: Api, moment: str) -> None:
    now, then = (datetime.fromisoformat(text) for text in (host.ask("server")["now"], moment))
    host.ask("host/clock", {"seconds": int((then - now).total_seconds())})


def play(game: Api, match: Any) -> None:
    """Only one of several game servers can claim a match, and its result counts once."""
    game.command("begin", match=match["match"])
    winner = random.choice(["home", "away"])
    rewards = [{"player": player["id"], "gold": PRIZE} for player in match[winner]["players"]]
    game.command("report", match=match["match"], winner=winner, rewards=rewards)
    home, away, won = (match[side]["name"] for side in ("home", "away", winner))
    print(f"Round {match['round']}: {home} against {away}, won by {won}")


def main(host_link: str) -> None:
    url, code = host_link.split("/#host=")
    account = {"name": "Host", "password": secrets.token_hex(16), "code": code}
    host = Api(url, Api(url).ask("accounts", account)["token"])
    game = Api(url, host.ask("host/keys", {"name": "my game"})["key"])

    war = game.ask("wars?parts=territories")
    territory = next(place["id"] for place in war["territories"] if place["rank"] == 1)
    sign_up(game, territory)
    move_time_to(host, war["starts"])
    while due := game.ask("wars?parts=matches")["matches"]:
        for match in due:
            play(game, match)

    places = game.ask("wars?parts=territories")["territories"]
    owner = next(place["owner"] for place in places if place["id"] == territory)
    bonuses = game.ask(f"wars?parts=you&player={GUILDS[owner][0]}")["you"]["peace"]
    print(f"{owner} own {territory}, and their members' bonuses are {bonuses}")

    # Later, someone else wins gold there. The reward's id keeps it from being taxed twice.
    rival = next(players[0] for guild, players in GUILDS.items() if guild != owner)
    [paid] = game.command("reward", id="bounty-1", territory=territory, player=rival, gold=PRIZE)
    print(f"{rival} keeps {paid['purse']} of {PRIZE} gold, and {paid['guild']} take {paid['tax']} in tax")


if __name__ == "__main__":
    main(sys.argv[1])
